/** Exact odds: every tally that a pool can show is weighed, then scored as a roll would be. */
import { MAX_DICE, STANDARD_TARGET } from "../limits";
import { checkInteger } from "../validate";
import type { Die } from "./die";
import { forEachRolls, knownTally, type OddsPool, type PoolOdds } from "./odds-terms";
import { checkScoring, countSuccesses, type Counted } from "./score";
import { tensEarnDice } from "./tens-again";
import { oddsWithChains } from "./tens-again-odds";

export type { OddsPool, PoolOdds };

/** The chances that the first pool scores more successes than the second, as many, and fewer. */
export interface ComparedOdds {
  more: number;
  equal: number;
  fewer: number;
}

function plainOdds(pool: OddsPool, fallen: readonly Die[]): PoolOdds {
  const { method, size, target = STANDARD_TARGET, specialty = false, willpower = false } = pool;
  const known = knownTally(fallen, target);
  // One object shape, whatever the caller passed, keeps the inner loop fast.
  const scoring = { method, specialty, willpower };
  const count = (ones: number, hits: number, tens: number): Counted =>
    countSuccesses(
      { ones: known.ones + ones, hits: known.hits + hits, tens: known.tens + tens },
      scoring,
    );
  const chances = new Float64Array(count(0, size, size).successes + 1);
  let botch = 0;
  forEachRolls(size, target, (rolls) => {
    botch += rolls.addTo(chances, (hits) => count(rolls.ones, hits, rolls.tens));
  });
  return { successes: Array.from(chances), botch };
}

/** `fallen` are dice that the pool has besides its `size`, and has already rolled. */
export function oddsAfter(pool: OddsPool, fallen: readonly Die[]): PoolOdds {
  return tensEarnDice(pool) ? oddsWithChains(pool, fallen) : plainOdds(pool, fallen);
}
function oddsOf(name: string, pool: OddsPool): PoolOdds {
  checkScoring(name, pool);
  checkInteger(`${name}.size`, pool.size, 0, MAX_DICE);
  return oddsAfter(pool, []);
}

export function poolOdds(pool: OddsPool): PoolOdds {
  return oddsOf("pool", pool);
}

export function compareOdds(a: OddsPool, b: OddsPool): ComparedOdds {
  const first = oddsOf("a", a).successes;
  const second = oddsOf("b", b).successes;
  let [more, equal, fewer] = [0, 0, 0];
  // Each is summed by itself: taking one from 1 would leave rounding dust where the true chance is
  // 0.
  for (let ours = 0; ours < first.length; ours++) {
    for (let theirs = 0; theirs < second.length; theirs++) {
      const chance = (first[ours] ?? 0) * (second[theirs] ?? 0);
      if (ours > theirs) more += chance;
      else if (ours === theirs) equal += chance;
      else fewer += chance;
    }
  }
  // Rounding can carry a near certainty just past 1.
  return { more: Math.min(1, more), equal: Math.min(1, equal), fewer: Math.min(1, fewer) };
}
