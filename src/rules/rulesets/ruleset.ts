import type { Attribute, Category, Skill, Trait } from "../character/traits";
import type { Method } from "../dice/score";
import type { Stakes, Tie } from "../dice/sides";
import type { BoxedTrack, DamageType } from "../health/damage-types";
import type { Track } from "../health/tracks";
import type { HouseRules } from "./choices";

export const HEALTH_LEVELS = ["bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated"] as const;
export type HealthLevel = (typeof HEALTH_LEVELS)[number];

/** What a track does to its owner's pools. */
export interface Penalty {
  track: BoxedTrack;
  level: HealthLevel | "impaired";
  dice: number;
  categories: readonly Category[];
}

export type DotsOf = (trait: Trait) => number;

/** Everything in which the two rulesets differ. */
export interface Ruleset {
  attributes: Record<Category, readonly Attribute[]>;
  skills: Record<Category, readonly Skill[]>;
  minDice: number;
  specialtyDice: number;
  hungerDice: boolean;
  /** What a point of Willpower buys. */
  willpower: "reroll" | "success";
  /** Whether each side rolls at a difficulty that the GM rules on. If not, a step of difficulty is a die. */
  gmSetsDifficulty: boolean;
  /** Whether only the combatant who has the turn may attack. */
  aggressorHasTurn: boolean;
  /** Whether, with nothing at stake, the attacker's dice fall before the defender declares. */
  activeRollsFirst: boolean;
  /** Whether conflicts can hurt Willpower, and defenders can hit back. */
  conflicts: boolean;
  /** Dice lost for each earlier defence in a combat round. */
  repeatedDefenceDice: number;
  /** Lightest first. */
  damageTypes: readonly [DamageType, ...DamageType[]];
  readsAs: Record<DamageType, DamageType>;
  method(house: HouseRules): Method;
  usesRatings(house: HouseRules): boolean;
  rollsDamage(house: HouseRules): boolean;
  /** The tracks on which a box can be worsened. On the others it is spent or not. */
  overflowing: readonly BoxedTrack[];
  /** On a full track, the boxes that a further point worsens, in order, and what they become. */
  overflow(type: DamageType): { from: readonly DamageType[]; to: DamageType };
  trackSizes(dots: DotsOf, extra: { health: number; willpower: number; rating: number }): [number, number];
  penalties(health: Track, willpower: Track): Penalty[];
  defeated(health: Track): boolean;
  /** How many more points of Willpower can be spent. */
  spendable(willpower: Track): number;
  tie(stakes: Stakes, advantage: { side: "attacker" | "defender"; botched: boolean } | null): Tie;
  /** Whether this roll loses its side's total in an extended contest. */
  losesTotal(roll: { successes: number; botch: boolean }): boolean;
  initiative(dots: DotsOf, penalty: number): string;
}
