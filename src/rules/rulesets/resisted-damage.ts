/** Damage under `resisted`. */
import type { Nature } from "../character/stats";
import { shownSteps, type Blow, type Damage, type Victim } from "../health/damage";
import type { WeaponType } from "../health/damage-types";
import { MAX_DICE } from "../limits";
import { clamp } from "../values";

/** The weapon's dice, and one more for each net success after the first. */
export function damageDice(blow: Blow, strength: number, margin: number): number {
  const dice = blow.damage + (blow.addsStrength ? strength : 0) + Math.max(0, margin - 1);
  return clamp(dice, 1, MAX_DICE);
}

export function soakDice(type: WeaponType, victim: Victim): number {
  let dice = victim.powerSoak;
  if (type !== "aggravated") dice += victim.soak;
  const hardy = victim.nature !== "mortal";
  if (type === "bashing" || (type === "lethal" && hardy)) dice += victim.stamina;
  return Math.min(MAX_DICE, dice);
}

export function soakedDamage(type: WeaponType, rolled: number, soaked: number, nature: Nature): Damage {
  const through = Math.max(0, rolled - soaked);
  const amount = type === "bashing" && nature === "vampire" ? Math.floor(through / 2) : through;
  return {
    harm: { track: "health", type, amount },
    steps: shownSteps([
      { rule: "rolled", value: rolled },
      { rule: "soaked", value: soaked },
      { rule: "halved", value: through - amount },
    ]),
  };
}

/** For the house rule that has no damage roll. */
export function marginDamage(type: WeaponType, dealt: number): Damage {
  return { harm: { track: "health", type, amount: dealt }, steps: [{ rule: "margin", value: dealt }] };
}
