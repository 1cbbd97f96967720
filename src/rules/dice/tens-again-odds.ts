/** A pool's odds where each 10 starts a chain of earned dice. */
import { STANDARD_TARGET } from "../limits";
import { sumOf } from "../values";
import type { Die } from "./die";
import {
  forEachRolls,
  knownTally,
  NEGLIGIBLE,
  withGains,
  withoutTail,
  type OddsPool,
  type PoolOdds,
} from "./odds-terms";
import { countSuccesses } from "./score";
import { earnsAnother, LONGEST_CHAIN, tensLost } from "./tens-again";

/** The chance of each number of successes from one earned die and all that it earns in turn. */
function chainOdds(target: number): Float64Array {
  const [lowHit, miss] = [(10 - target) / 10, (target - 1) / 10];
  const chances = new Float64Array(LONGEST_CHAIN + 1);
  for (let tens = 0; tens < LONGEST_CHAIN; tens++) {
    chances[tens] = (chances[tens] ?? 0) + 0.1 ** tens * miss;
    chances[tens + 1] = 0.1 ** tens * (tens + 1 < LONGEST_CHAIN ? lowHit : lowHit + 0.1);
  }
  return chances;
}

/**
 * Adds the chains' successes to the first roll's. `byChains[n]` holds the chances of the rolls that
 * earn n dice.
 */
function withChains(byChains: readonly Float64Array[], chain: Float64Array): Float64Array {
  let sum: Float64Array = new Float64Array(0);
  // As in Horner's rule: each pass gives one more chain to all that has been added so far.
  for (const chances of byChains.toReversed()) {
    sum = withGains(withoutTail(sum), chain, chances.length);
    for (let score = 0; score < chances.length; score++)
      sum[score] = (sum[score] ?? 0) + (chances[score] ?? 0);
  }
  return sum;
}

/** What the tens that have fallen come to, once the first `lost` of them earn nothing. */
function knownChains(
  fallen: readonly Die[],
  target: number,
  lost: number,
): { hits: number; open: number; lostBeyond: number } {
  const tens = fallen.filter(({ face }) => face === 10);
  const earning = tens.slice(lost);
  return {
    hits: earning.flatMap(({ earned }) => earned).filter((face) => face >= target).length,
    open: earning.filter(earnsAnother).length,
    lostBeyond: Math.max(0, lost - tens.length),
  };
}

/** One object shape, whatever the caller passed, keeps the inner loop fast. */
function scoringOf({
  method,
  specialty = false,
  willpower = false,
}: OddsPool): Required<Pick<OddsPool, "method" | "specialty" | "willpower" | "tensAgain">> {
  return { method, specialty, willpower, tensAgain: true };
}

export function oddsWithChains(pool: OddsPool, fallen: readonly Die[]): PoolOdds {
  const { size, target = STANDARD_TARGET } = pool;
  const scoring = scoringOf(pool);
  const known = knownTally(fallen, target);
  // Ones can take a first roll below 0, from where earned dice bring it back. So scores are kept
  // this much too high until the end.
  const raised = size + known.ones;
  const length = raised + size + fallen.length * (LONGEST_CHAIN + 1) + 2;
  const byChains = Array.from({ length: size + known.tens + 1 }, () => new Float64Array(length));
  const chainsByOnes = Array.from({ length: size + 1 }, (_, ones) =>
    knownChains(fallen, target, tensLost(pool, known.ones + ones)),
  );
  let botch = 0;
  forEachRolls(size, target, (rolls) => {
    const chains = chainsByOnes[rolls.ones];
    if (!chains || rolls.chance < NEGLIGIBLE) return;
    const chances = byChains[chains.open + Math.max(0, rolls.tens - chains.lostBeyond)];
    if (!chances) return;
    const [ones, again] = [known.ones + rolls.ones, chains.hits + raised];
    botch += rolls.addTo(chances, (hits) =>
      countSuccesses({ ones, hits: known.hits + hits, tens: 0, again }, scoring),
    );
  });
  return {
    successes: lowered(withChains(byChains, chainOdds(target)), raised, Number(scoring.willpower)),
    botch,
  };
}

/**
 * Takes `raised` off every score, none going below `least`, and drops the tail that is all but
 * impossible.
 */
function lowered(chances: Float64Array, raised: number, least: number): number[] {
  const kept = withoutTail(chances).subarray(raised + least + 1);
  return [
    ...Array<number>(least).fill(0),
    sumOf([...chances.subarray(0, raised + least + 1)]),
    ...kept,
  ];
}
