import type { Nature } from "../character/stats";
import type { HouseRules } from "../rulesets/choices";
import type { BoxedTrack, WeaponType } from "./damage-types";
import type { Harm } from "./log";

/** What a weapon, or a bare hand, brings to a hit. */
export interface Blow {
  damage: number;
  type: WeaponType;
  addsStrength: boolean;
}

export const BARE_HANDS: Blow = { damage: 0, type: "bashing", addsStrength: true };

/** What a victim has against a hit. */
export interface Victim {
  nature: Nature;
  stamina: number;
  /** Armour's points (`opposed`) and soak dice (`resisted`). */
  points: number;
  soak: number;
  /** What invoked powers add to either. */
  powerSoak: number;
}

/** A blow that has landed. */
export interface Hit {
  house: HouseRules;
  track: BoxedTrack;
  /** The net successes, which a tie leaves at 0. */
  margin: number;
  /** What the verdict deals: the margin, and at least 1. */
  dealt: number;
  blow: Blow;
  /** The dealer's. */
  strength: number;
  victim: Victim;
}

/** One number for a damage roll and one for the soak against it: their dice, or their successes. */
export interface DamageAndSoak {
  damage: number;
  soak: number;
}

/** One line of a wound's working. */
export interface DamageStep {
  rule: "margin" | "weapon" | "armor" | "halved" | "rolled" | "soaked";
  value: number;
}

/** Harm with the steps that led to it, so that a card can show its working. */
export interface Damage {
  harm: Harm;
  steps: DamageStep[];
}

/** The first step, and each other that changed anything. */
export function shownSteps(steps: DamageStep[]): DamageStep[] {
  return steps.filter((step, index) => index === 0 || step.value !== 0);
}
