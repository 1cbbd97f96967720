/** What both ways of working out a pool's odds are written in. */
import type { Die } from "./die";
import { tallyOf, type Counted, type Scoring, type Tally } from "./score";

/** A pool that has yet to be rolled. */
export interface OddsPool extends Scoring {
  /** The number of dice, 0 to 100. */
  size: number;
}

/** The chances of all that a pool can score. */
export interface PoolOdds {
  /**
   * The chance of exactly each number of successes, up to the most the pool can score, or with
   * `tensAgain` all but ever does. A botch counts under 0.
   */
  successes: number[];
  botch: number;
}

/** `chance ** n / n!` for each n: what n dice of one kind contribute to a multinomial term. */
function weights(chance: number, size: number): Float64Array {
  const terms = new Float64Array(size + 1);
  for (let count = 0, term = 1; count <= size; term *= chance / ++count) terms[count] = term;
  return terms;
}

function factorial(count: number): number {
  let product = 1;
  for (let factor = 2; factor <= count; factor++) product *= factor;
  return product;
}

/** A chance that is too small to change any figure that is shown, however many are added up. */
export const NEGLIGIBLE = 1e-18;

/** All the rolls of a pool that show this many ones and tens. */
export interface Rolls {
  ones: number;
  tens: number;
  chance: number;
  /**
   * Adds their chances to those of each score, and gives the chance of a botch among them. `count`
   * scores one by its hits, tens included.
   */
  addTo(chances: Float64Array, count: (hits: number) => Counted): number;
}

/** Visits every way that a pool can fall, by its ones and tens. */
export function forEachRolls(size: number, target: number, visit: (rolls: Rolls) => void): void {
  const oneOrTen = weights(0.1, size);
  const neither = weights(0.8, size);
  const lowHit = weights((10 - target) / 10, size);
  const highMiss = weights((target - 2) / 10, size);
  const orderings = factorial(size);
  for (let ones = 0; ones <= size; ones++) {
    for (let tens = 0; ones + tens <= size; tens++) {
      const shared = orderings * (oneOrTen[ones] ?? 0) * (oneOrTen[tens] ?? 0);
      const rest = size - ones - tens;
      const addTo: Rolls["addTo"] = (chances, count) => {
        // Under every method each further low hit is worth one success once the ones are paid for,
        // and never causes a botch. So scoring both ends of the range scores all of it.
        const worst = count(tens);
        const best = count(tens + rest);
        let botched = worst.botch;
        let botch = 0;
        for (let low = 0; low <= rest; low++) {
          const chance = shared * (lowHit[low] ?? 0) * (highMiss[rest - low] ?? 0);
          const successes = Math.max(worst.successes, best.successes - (rest - low));
          chances[successes] = (chances[successes] ?? 0) + chance;
          botched &&= best.botch || count(tens + low).botch;
          if (botched) botch += chance;
        }
        return botch;
      };
      visit({ ones, tens, chance: shared * (neither[rest] ?? 0), addTo });
    }
  }
}

/** Drops the high scores that are all but impossible. */
export function withoutTail(chances: Float64Array): Float64Array {
  let length = chances.length;
  while (length > 0 && (chances[length - 1] ?? 0) <= NEGLIGIBLE) length--;
  return chances.subarray(0, length);
}

/** The chance of each sum of a score and a gain. It is at least `least` long. */
export function withGains(scores: Float64Array, gains: Float64Array, least = 0): Float64Array {
  const sums = new Float64Array(Math.max(least, scores.length + gains.length));
  for (let score = 0; score < scores.length; score++) {
    const chance = scores[score] ?? 0;
    if (chance === 0) continue;
    for (let gain = 0; gain < gains.length; gain++)
      sums[score + gain] = (sums[score + gain] ?? 0) + chance * (gains[gain] ?? 0);
  }
  return sums;
}

/** What the dice that have fallen show. */
export function knownTally(fallen: readonly Die[], target: number): Tally {
  return tallyOf(
    fallen.map(({ face }) => face),
    target,
  );
}
