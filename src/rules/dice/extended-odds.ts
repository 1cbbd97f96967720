import type { Ruleset } from "../rulesets/ruleset";
import { recordOf, sumOf } from "../values";
import { withGains, withoutTail, type PoolOdds } from "./odds-terms";
import { SIDES, type Side } from "./sides";

/**
 * The odds of a whole extended contest. Until one side reaches the goal, neither total depends on
 * the other, so each is followed by itself, round by round, and the two are compared only where a
 * round ends the contest.
 */

/**
 * One side of an extended contest: what it has, what it is rolling now, and what it will roll from
 * then on.
 */
export interface Runner {
  total: number;
  now: PoolOdds;
  later: PoolOdds;
}

/** Who wins if both reach the goal with equal totals. With neither, they play on. */
export type LevelGoesTo = Side | "neither";

/** The chance that each side wins. What is left of 1 is a contest that never ends. */
export type ExtendedOdds = Record<Side, number>;

/** A chance that is too small to change any figure that is shown. */
const TOLERANCE = 1e-9;
/** By then the odds of a further round have long stopped changing. */
const MOST_ROUNDS = 600;

/** What one roll does to a total: the chance of each gain, and of losing it all. */
interface Step {
  gains: Float64Array;
  lost: number;
}

function stepOf(ruleset: Ruleset, { successes, botch }: PoolOdds): Step {
  const blank = (successes[0] ?? 0) - botch;
  const lost = botch + (ruleset.losesTotal({ successes: 0, botch: false }) ? blank : 0);
  const gains = Float64Array.from(successes);
  gains[0] = Math.max(0, (successes[0] ?? 0) - lost);
  return { gains: withoutTail(gains), lost };
}

function chanceIn(totals: Float64Array): number {
  let sum = 0;
  for (const chance of totals) sum += chance;
  return sum;
}

/** The chance of each total after one more roll. */
function afterRoll(totals: Float64Array, { gains, lost }: Step): Float64Array {
  const after = withGains(totals, gains);
  after[0] = (after[0] ?? 0) + chanceIn(totals) * lost;
  return after;
}

/** The chance that `ours` is at the goal or past it, and ahead of `theirs`. */
function chanceAhead(ours: Float64Array, theirs: Float64Array, goal: number): number {
  let ahead = 0;
  let theyHaveLess = chanceIn(theirs.subarray(0, goal));
  for (let total = goal; total < ours.length; total++) {
    ahead += (ours[total] ?? 0) * theyHaveLess;
    theyHaveLess += theirs[total] ?? 0;
  }
  return ahead;
}

/** How one round, or several, can end the contest. */
type Ends = Record<LevelGoesTo, number>;

function endsOf(totals: Record<Side, Float64Array>, goal: number, level: LevelGoesTo): Ends {
  const { attacker, defender } = totals;
  const ends = {
    attacker: chanceAhead(attacker, defender, goal),
    defender: chanceAhead(defender, attacker, goal),
    neither: 0,
  };
  for (let total = goal; total < attacker.length; total++)
    ends[level] += (attacker[total] ?? 0) * (defender[total] ?? 0);
  return ends;
}

const ENDS = ["attacker", "defender", "neither"] as const;

function sharesOf(ends: Ends): Ends {
  const ended = sumOf(Object.values(ends));
  return recordOf(ENDS, (end) => (ended > 0 ? ends[end] / ended : 0));
}

/** Whether each side can win in this round, and is as likely to as in the one before. */
function repeats(before: Ends, now: Ends): boolean {
  return SIDES.every((side) => Math.abs(now[side] - before[side]) < TOLERANCE * now[side]);
}

/** Whether this round can end the contest, and in the same proportions as the one before. */
function dividesAlike(before: Ends, now: Ends): boolean {
  const [earlier, shares] = [sharesOf(before), sharesOf(now)];
  return (
    ENDS.some((end) => now[end] > 0) &&
    ENDS.every((end) => Math.abs(shares[end] - earlier[end]) < TOLERANCE)
  );
}
/** The terms of an extended contest. A power's advantage lasts only for the round in play. */
export interface ExtendedTerms {
  ruleset: Ruleset;
  goal: number;
  level: Record<"now" | "later", LevelGoesTo>;
}

/** Plays until someone reaches the goal. */
function firstToGoal({ ruleset, goal, level }: ExtendedTerms, runners: Record<Side, Runner>): Ends {
  const sum: Ends = { attacker: 0, defender: 0, neither: 0 };
  let open = recordOf(SIDES, (side): Float64Array =>
    new Float64Array(runners[side].total + 1).fill(1, runners[side].total),
  );
  const steps = recordOf(SIDES, (side) => ({
    now: stepOf(ruleset, runners[side].now),
    later: stepOf(ruleset, runners[side].later),
  }));
  let last: Ends = { ...sum };
  let undecided = 1;
  for (let round = 0; round < MOST_ROUNDS && undecided > TOLERANCE; round++) {
    const when = round === 0 ? "now" : "later";
    const totals = recordOf(SIDES, (side) => afterRoll(open[side], steps[side][when]));
    const ends = endsOf(totals, goal, level[when]);
    for (const end of ENDS) sum[end] += ends[end];
    const before = last;
    last = recordOf(ENDS, (end) => ends[end] / undecided);
    open = recordOf(SIDES, (side) => totals[side].subarray(0, goal));
    undecided = chanceIn(open.attacker) * chanceIn(open.defender);
    // A side that gains one success at a time needs as many rounds as the goal before it can win at
    // all.
    if (repeats(before, last) || (round > goal && dividesAlike(before, last))) break;
  }
  const shares = sharesOf(last);
  // Every later round divides what is left as the last one did.
  return recordOf(ENDS, (end) => sum[end] + undecided * shares[end]);
}

export function extendedOdds(terms: ExtendedTerms, runners: Record<Side, Runner>): ExtendedOdds {
  const first = firstToGoal(terms, runners);
  if (first.neither === 0) return { attacker: first.attacker, defender: first.defender };

  // From level totals at the goal they play on, and may come to be level again any number of times.
  const level = { now: terms.level.later, later: terms.level.later };
  const fromLevel = recordOf(SIDES, (side) => ({
    total: terms.goal,
    now: runners[side].later,
    later: runners[side].later,
  }));
  const again = firstToGoal({ ...terms, level }, fromLevel);
  const decided = again.attacker + again.defender;
  return recordOf(
    SIDES,
    (side) => first[side] + (decided > 0 ? (first.neither * again[side]) / decided : 0),
  );
}
