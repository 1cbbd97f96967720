import { MAX_DICE, MAX_TARGET, MIN_TARGET, STANDARD_TARGET } from "../limits";
import {
  checkChoice,
  checkFaces,
  checkFlag,
  checkInteger,
  checkObject,
  refuseArgument,
} from "../validate";
import { whatItDoes, withFaces, type Die, type SpecialKind } from "./die";
import { earningTens, LONGEST_CHAIN, tensEarnDice, withEarned } from "./tens-again";

export const METHODS = ["pairs", "classic", "anniversary", "plain"] as const;
/** A way to count successes. docs/rules.md describes each. */
export type Method = (typeof METHODS)[number];

/** All that decides what a pool's faces are worth. */
export interface Scoring {
  method: Method;
  /** The lowest face that succeeds; 6 if left out. */
  target?: number;
  /** Under `anniversary`, tens count 2. */
  specialty?: boolean;
  /** One more success, which ones cannot cancel. */
  willpower?: boolean;
  /**
   * Under `classic`, and under `anniversary` with a specialty, a 10 counts 1 and earns another die.
   */
  tensAgain?: boolean;
}

/** One die, and what it counted for. */
export interface ScoredDie {
  face: number;
  hunger: boolean;
  /** Set on a special die that is not a Hunger die. */
  kind?: SpecialKind;
  /** Set on a die that a 10 earned. */
  earned?: true;
  result: "success" | "cancelled" | "miss";
}

/** What a roll comes to, before it is compared with anything. */
export interface Score {
  successes: number;
  botch: boolean;
  /** A pair of tens under `pairs`. */
  critical: boolean;
  method: Method;
  /** The Hunger dice, then the others, then those that tens earned, each in the order given. */
  dice: ScoredDie[];
}

/** The label of a roll, once it is known to have won or lost. */
export type Outcome =
  "critical" | "messy" | "success" | "failure" | "totalFailure" | "bestial" | "botch";

/** How many dice showed a 1, reached the target, and showed a 10 (which also reached it). */
export interface Tally {
  ones: number;
  hits: number;
  tens: number;
  /** How many of the dice that tens earned reached the target. */
  again?: number;
}

/** What a tally comes to. */
export type Counted = Pick<Score, "successes" | "botch">;

/** Where tens earn dice, those dice stand in for a 10's second success. */
const COUNT: Record<Method, (tally: Tally, specialty: boolean, earns: boolean) => Counted> = {
  pairs: ({ hits, tens }) => ({ successes: hits + 2 * Math.floor(tens / 2), botch: false }),
  classic: ({ ones, hits, tens, again = 0 }, _specialty, earns) => ({
    successes: Math.max(0, hits - ones) + (earns ? again : Math.max(0, tens - ones)),
    botch: ones > hits,
  }),
  anniversary: ({ ones, hits, tens, again = 0 }, specialty, earns) => ({
    successes: Math.max(0, hits + (specialty && !earns ? tens : again) - ones),
    botch: ones > 0 && hits === 0,
  }),
  plain: ({ hits }) => ({ successes: hits, botch: false }),
};

export function tallyOf(faces: readonly number[], target: number): Tally {
  return {
    ones: faces.filter((face) => face === 1).length,
    hits: faces.filter((face) => face >= target).length,
    tens: faces.filter((face) => face === 10).length,
  };
}

/** The one place where faces become successes, for rolls and odds alike. */
export function countSuccesses(tally: Tally, scoring: Scoring): Counted {
  const counted = COUNT[scoring.method](tally, scoring.specialty ?? false, tensEarnDice(scoring));
  return scoring.willpower ? { successes: counted.successes + 1, botch: false } : counted;
}

export function checkScoring(name: string, scoring: Scoring): void {
  checkObject(name, scoring);
  checkChoice(`${name}.method`, scoring.method, METHODS);
  if (scoring.target !== undefined)
    checkInteger(`${name}.target`, scoring.target, MIN_TARGET, MAX_TARGET);
  checkFlag(`${name}.specialty`, scoring.specialty);
  checkFlag(`${name}.willpower`, scoring.willpower);
  checkFlag(`${name}.tensAgain`, scoring.tensAgain);
}

/**
 * `classic` ones take the highest dice. `anniversary` ones take single successes, so the lowest
 * dice go first.
 */
function cancelledDice(method: Method, hits: ScoredDie[], ones: number): ScoredDie[] {
  if (method === "classic")
    return hits
      .filter(({ earned }) => !earned)
      .toSorted((a, b) => b.face - a.face)
      .slice(0, ones);
  return method === "anniversary" ? hits.toSorted((a, b) => a.face - b.face).slice(0, ones) : [];
}

/** A die that a 10 earned stays on the table if that 10 is cancelled, and no longer counts. */
function scoredEarned(pool: readonly Die[], scoring: Scoring, target: number): ScoredDie[] {
  const earning = earningTens(pool, scoring);
  return pool.flatMap((die) =>
    die.earned.map((face): ScoredDie => {
      const ifHit = earning.includes(die) ? "success" : "cancelled";
      return { face, hunger: false, earned: true, result: face >= target ? ifHit : "miss" };
    }),
  );
}

export function scorePool(pool: readonly Die[], scoring: Scoring): Score {
  const { method, target = STANDARD_TARGET } = scoring;
  const first = pool.map(({ face, kind }): ScoredDie => ({
    face,
    hunger: kind === "hunger",
    ...(kind !== "hunger" && kind !== "ordinary" && { kind }),
    result: face >= target ? "success" : "miss",
  }));
  const earned = scoredEarned(pool, scoring, target);
  const isHit = ({ result }: ScoredDie): boolean => result === "success";
  const faces = pool.map(({ face }) => face);
  const { ones, hits, tens } = tallyOf(faces, target);
  const tally = { ones, hits, tens, again: earned.filter(isHit).length };
  const dice = [...first, ...earned];
  for (const die of cancelledDice(method, dice.filter(isHit), tally.ones)) die.result = "cancelled";
  const { successes, botch } = countSuccesses(tally, scoring);
  return { successes, botch, critical: method === "pairs" && tally.tens >= 2, method, dice };
}

/**
 * `again` are the faces that tens earned: a die for each 10, and then one for each of those that is
 * a 10. Any that nothing earned does not count.
 */
export function scoreDice(
  roll: Scoring & { faces: number[]; hunger?: number[]; again?: number[] },
): Score {
  checkScoring("roll", roll);
  const { faces, hunger = [], again = [] } = roll;
  checkFaces("roll.faces", faces);
  checkFaces("roll.hunger", hunger);
  checkFaces("roll.again", again, MAX_DICE * LONGEST_CHAIN);
  const size = faces.length + hunger.length;
  if (size > MAX_DICE)
    refuseArgument("roll.faces with roll.hunger", `at most ${MAX_DICE} dice`, size);
  const { dice } = withEarned(
    withFaces([], [...hunger, ...faces], { hunger: hunger.length }),
    roll,
    again,
  );
  return scorePool(dice, roll);
}

export function kindOf({ hunger, kind }: ScoredDie): Die["kind"] {
  return hunger ? "hunger" : (kind ?? "ordinary");
}

/** A roll's label waits for the verdict: a winner is never labelled a failure. */
export function outcomeOf(score: Counted & Partial<Score>, won: boolean): Outcome {
  checkObject("score", score);
  checkInteger("score.successes", score.successes, 0);
  checkFlag("score.botch", score.botch);
  if (typeof won !== "boolean") refuseArgument("won", "true or false", won);
  const { dice = [], method = "pairs" } = score;
  if (!Array.isArray(dice)) refuseArgument("score.dice", "the list that scoreDice gave", dice);
  const effects = dice.map((die) => whatItDoes({ face: die.face, kind: kindOf(die) }));
  if (won && score.critical)
    return effects.find(({ onCritical }) => onCritical)?.onCritical ?? "critical";
  if (won) return "success";
  if (score.botch) return "botch";
  const usual = method === "pairs" && score.successes === 0 ? "totalFailure" : "failure";
  return effects.find(({ onLoss }) => onLoss)?.onLoss ?? usual;
}
