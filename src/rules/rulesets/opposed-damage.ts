/** Damage under `opposed`. */
import { shownSteps, type Blow, type Damage, type Victim } from "../health/damage";
import type { Harm } from "../health/log";

/** The margin plus the weapon. Armour blunts blades and bullets, and halving comes last. */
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
    steps: shownSteps([
      { rule: "margin", value: dealt },
      { rule: "weapon", value: blow.damage },
      { rule: "armor", value: blunted },
      { rule: "halved", value: total - amount },
    ]),
  };
}
