import { declarationOf } from "../../contest/declare";
import { diceIn, poolSize } from "../../rules/dice/pool";
import { RULESETS } from "../../rules/rulesets";
import { diceText, joined, poolName, powerEffects, signed } from "../labels";
import type { SheetContext } from "./context";

export interface GearRow {
  id: string;
  name: string;
  detail: string;
  attacks?: boolean;
  /** For armour, whether it is worn. */
  toggle?: { on: boolean };
}

export interface GearList {
  type: "weapon" | "armor" | "power";
  heading: string;
  add: string;
  rows: GearRow[];
}

export function weaponRows({ t, character }: SheetContext): GearRow[] {
  const { conflicts } = RULESETS[character.rules];
  return character.weapons.map(({ id, name, attribute, skill, damage, type, addsStrength, ranged }): GearRow => {
    const { parts } = declarationOf(character, { traits: [attribute, skill], weapon: id });
    const size = poolSize(character.rules, [diceIn(parts)]);
    const rolled = addsStrength ? `${t("trait.strength")} ${signed(damage)}` : String(damage);
    const harm = `${conflicts ? signed(damage) : rolled} ${t(conflicts ? `edge.${type}` : `type.${type}`)}`;
    return {
      id,
      name,
      attacks: true,
      detail: joined([poolName(t, parts), diceText(t, size), harm, ranged && t("item.ranged")]),
    };
  });
}

export function gearLists(context: SheetContext): GearList[] {
  const { t, character } = context;
  const { conflicts, gmSetsDifficulty } = RULESETS[character.rules];
  const list = (type: GearList["type"], rows: GearRow[]): GearList => ({
    type,
    heading: t(`gear.${type}`),
    add: t(`add.${type}`),
    rows,
  });
  const armor = character.armor.map(({ id, name, toHit, soak, points, worn }): GearRow => {
    const numbers = conflicts
      ? [t("gear.points", { points })]
      : [`${t("rating.hit")} ${signed(toHit)}`, t("effect.soak", { dice: signed(soak) })];
    return { id, name, detail: joined(numbers), toggle: { on: worn } };
  });
  const powers = character.powers.map((power) => ({
    id: power.id,
    name: power.name,
    detail: powerEffects(t, power, !gmSetsDifficulty),
  }));
  return [list("weapon", weaponRows(context)), list("armor", armor), list("power", powers)];
}
