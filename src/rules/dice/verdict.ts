import { RULESETS } from "../rulesets";
import { RULES, type Rules } from "../rulesets/choices";
import { checkChoice, checkFlag, checkInteger, checkObject } from "../validate";
import { SIDES, STAKES, type Side, type Stakes, type Tie } from "./sides";

export interface Verdict extends Omit<Tie, "reason"> {
  /** The rule that decided it. */
  reason: Tie["reason"] | "moreSuccesses";
  /** What each side deals, before weapons. */
  dealt: Record<Side, number>;
}

export interface Total {
  successes: number;
  botch?: boolean;
}

export interface Contest extends Record<Side, Total> {
  rules: Rules;
  stakes: Stakes;
  advantage?: Side;
}

function checkContest(contest: Contest): void {
  checkObject("contest", contest);
  checkChoice("contest.rules", contest.rules, RULES);
  checkChoice("contest.stakes", contest.stakes, STAKES);
  if (contest.advantage !== undefined) checkChoice("contest.advantage", contest.advantage, SIDES);
  for (const side of SIDES) {
    checkObject(`contest.${side}`, contest[side]);
    checkInteger(`contest.${side}.successes`, contest[side].successes, 0);
    checkFlag(`contest.${side}.botch`, contest[side].botch);
  }
}

export function resolveContest(contest: Contest): Verdict {
  checkContest(contest);
  const { stakes, advantage } = contest;
  const ruleset = RULESETS[contest.rules];
  const successes = (side: Side): number => (contest[side].botch ? 0 : contest[side].successes);
  const lead = successes("attacker") - successes("defender");
  const result: Omit<Verdict, "dealt"> =
    lead === 0
      ? ruleset.tie(stakes, advantage ? { side: advantage, botched: contest[advantage].botch ?? false } : null)
      : { winner: lead > 0 ? "attacker" : "defender", margin: Math.abs(lead), reason: "moreSuccesses" };

  const deals = (side: Side, armed: boolean): number => (armed && won(result, side) ? Math.max(1, result.margin) : 0);
  return {
    ...result,
    dealt: {
      attacker: deals("attacker", stakes !== "none"),
      defender: deals("defender", stakes === "twoSided" && ruleset.conflicts),
    },
  };
}

export function won(verdict: Pick<Verdict, "winner">, side: Side): boolean {
  return verdict.winner === side || verdict.winner === "both";
}
