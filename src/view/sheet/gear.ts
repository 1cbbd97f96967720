import { declarationOf } from "../../contest/declare";
import { withPicked } from "../../contest/open";
import type { WeaponStats } from "../../rules/character/stats";
import { diceIn, poolSize } from "../../rules/dice/pool";
import { RULESETS } from "../../rules/rulesets";
import { diceText, joined, poolName, powerEffects, signed } from "../labels";
import type { SheetContext } from "./context";

/** One item's line on a sheet. */
export interface GearRow {
  id: string;
  name: string;
  detail: string;
  attacks?: boolean;
  /** For armour, whether it is worn. */
  toggle?: { on: boolean };
}

/** An actor's items of one type. */
export interface GearList {
  type: "weapon" | "armor" | "power";
  heading: string;
  add: string;
  rows: GearRow[];
}

function damageText({ t, character }: SheetContext, { damage, type, addsStrength }: WeaponStats): string {
  if (RULESETS[character.rules].weaponAdds === "points") return `${signed(damage)} ${t(`edge.${type}`)}`;
  const dice = addsStrength ? `${t("trait.strength")} ${signed(damage)}` : String(damage);
  return `${dice} ${t(`type.${type}`)}`;
}

export function weaponRows(context: SheetContext): GearRow[] {
  const { t, character } = context;
  return character.weapons.map((weapon): GearRow => {
    const { id, name, ranged } = weapon;
    const { parts } = declarationOf(character, { traits: withPicked(weapon, context.picked), weapon: id });
    const size = poolSize(character.rules, [diceIn(parts)]);
    const detail = joined([
      poolName(t, parts),
      diceText(t, size),
      damageText(context, weapon),
      ranged && t("item.ranged"),
    ]);
    return { id, name, attacks: true, detail };
  });
}

export function gearLists(context: SheetContext): GearList[] {
  const { t, character } = context;
  const ruleset = RULESETS[character.rules];
  const list = (type: GearList["type"], rows: GearRow[]): GearList => ({
    type,
    heading: t(`gear.${type}`),
    add: t(`add.${type}`),
    rows,
  });
  const armor = character.armor.map(({ id, name, toHit, soak, points, worn }): GearRow => {
    const texts = {
      toHit: `${t("rating.hit")} ${signed(toHit)}`,
      soak: t("effect.soak", { dice: signed(soak) }),
      points: t("gear.points", { points }),
    };
    const numbers = ruleset.armorStats.map((stat) => texts[stat]);
    return { id, name, detail: joined(numbers), toggle: { on: worn } };
  });
  const powers = character.powers.map((power) => ({
    id: power.id,
    name: power.name,
    detail: powerEffects(t, power, ruleset),
  }));
  return [list("weapon", weaponRows(context)), list("armor", armor), list("power", powers)];
}
