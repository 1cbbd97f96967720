import type { Nature } from "../character/stats";
import { MAX_DICE } from "../limits";
import { clamp } from "../values";
import type { WeaponType } from "./damage-types";
import type { Harm } from "./log";

export interface Blow {
  damage: number;
  type: WeaponType;
  addsStrength: boolean;
}

export const BARE_HANDS: Blow = { damage: 0, type: "bashing", addsStrength: true };

export interface Victim {
  nature: Nature;
  stamina: number;
  /** Armour's points (`opposed`) and soak dice (`resisted`). */
  points: number;
  soak: number;
  /** What invoked powers add to either. */
  powerSoak: number;
}

export interface DamageStep {
  rule: "margin" | "weapon" | "armor" | "halved" | "rolled" | "soaked";
  value: number;
}

/** Harm with the steps that led to it, so that a card can show its working. */
export interface Damage {
  harm: Harm;
  steps: DamageStep[];
}

function shown(steps: DamageStep[]): DamageStep[] {
  return steps.filter((step, index) => index === 0 || step.value !== 0);
}

/** `opposed`: the margin plus the weapon. Armour blunts blades and bullets, and halving comes last. */
export function conflictDamage(
  track: Harm["track"],
  dealt: number,
  blow: Blow,
  victim: Victim,
  halving: boolean,
): Damage {
  const total = dealt + blow.damage;
  const pierces = blow.type === "lethal" && victim.nature !== "vampire";
  const blunted = pierces ? Math.min(total, victim.points + victim.powerSoak) : 0;
  const aggravated = pierces || blow.type === "aggravated" ? total - blunted : 0;
  const superficial = halving ? Math.ceil((total - aggravated) / 2) : total - aggravated;
  const amount = aggravated + superficial;
  return {
    harm: aggravated
      ? { track, type: "aggravated", amount, softened: superficial }
      : { track, type: "superficial", amount },
    steps: shown([
      { rule: "margin", value: dealt },
      { rule: "weapon", value: blow.damage },
      { rule: "armor", value: blunted },
      { rule: "halved", value: total - amount },
    ]),
  };
}

/** `resisted`: the weapon's dice, and one more for each net success after the first. */
export function damageDice(blow: Blow, strength: number, margin: number): number {
  const dice = blow.damage + (blow.addsStrength ? strength : 0) + Math.max(0, margin - 1);
  return clamp(dice, 1, MAX_DICE);
}

export function soakDice(type: WeaponType, victim: Victim): number {
  const stamina = type === "bashing" || (type === "lethal" && victim.nature !== "mortal") ? victim.stamina : 0;
  return Math.min(MAX_DICE, stamina + (type === "aggravated" ? 0 : victim.soak) + victim.powerSoak);
}

export function soakedDamage(type: WeaponType, rolled: number, soaked: number, nature: Nature): Damage {
  const through = Math.max(0, rolled - soaked);
  const amount = type === "bashing" && nature === "vampire" ? Math.floor(through / 2) : through;
  return {
    harm: { track: "health", type, amount },
    steps: shown([
      { rule: "rolled", value: rolled },
      { rule: "soaked", value: soaked },
      { rule: "halved", value: through - amount },
    ]),
  };
}

/** `resisted` with the house rule that has no damage roll. */
export function marginDamage(type: WeaponType, dealt: number): Damage {
  return { harm: { track: "health", type, amount: dealt }, steps: [{ rule: "margin", value: dealt }] };
}
