import { weaponChoices, type RollChoices } from "../../contest/choices";
import type { Choice } from "../../contest/declare";
import { attackFor } from "../../contest/open";
import { Declaration } from "../../contest/opening";
import type { Character } from "../../rules/character/character";
import type { Named, WeaponStats } from "../../rules/character/stats";
import { sizeOfPool } from "../../rules/dice/pool";
import { MAX_TRACKER } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import type { Fields } from "../forms/fields";
import type { Field } from "../forms/form-view";
import { diceText, joined, poolName, signed } from "../labels";
import type { SheetContext } from "./context";

/** One item's line on a sheet. */
export interface GearRow {
  id: string;
  name: string;
  detail: string;
  icon: string;
  /** For armour, whether it is worn. */
  toggle?: { on: boolean };
  /** For a plain thing, its count. */
  fields?: Field[];
}

/** An actor's items of one type. */
export interface GearList {
  type: "weapon" | "armor" | "gear";
  heading: string;
  add: string;
  rows: GearRow[];
}

export function damageText(
  { t, character }: SheetContext,
  { damage, type, addsStrength }: WeaponStats,
): string {
  if (RULESETS[character.rules].weaponAdds === "points") {
    return `${signed(damage)} ${t(`edge.${type}`)}`;
  }
  const strength = damage === 0 ? t("trait.strength") : `${t("trait.strength")} ${signed(damage)}`;
  const dice = addsStrength ? strength : String(damage);
  return `${dice} ${t(`type.${type}`)}`;
}

/** The pool that a weapon's button would roll now. */
export function weaponPool(
  { character, picked, extra }: SheetContext,
  weapon: WeaponStats & Named,
): Declaration {
  return attackFor(character, weaponChoices(character, weapon, { traits: picked, ...extra }));
}

export function fistChoices({ stats }: Character, picked: Choice): RollChoices {
  return weaponChoices({ stats }, { id: "", attribute: "strength", skill: "brawl" }, picked);
}

/** Not a path: how many there are of a plain thing. Its id follows. */
export const COUNT_FIELD = "count.";

function thingRows(fields: Fields, { t, things, icons }: SheetContext): GearRow[] {
  return things.map(({ id, name, count, notes }) => {
    const group = fields.group();
    fields.counter(COUNT_FIELD + id, t("gear.countOf", { name }), count, {
      min: 0,
      max: MAX_TRACKER,
    });
    return { id, name, icon: icons[id] ?? "", detail: notes, fields: group.fields };
  });
}
function weaponRows(context: SheetContext): GearRow[] {
  const { t, character, icons } = context;
  return character.weapons.map((weapon): GearRow => {
    const { id, name, ranged } = weapon;
    const pool = weaponPool(context, weapon);
    const detail = joined([
      poolName(t, pool.parts),
      diceText(t, sizeOfPool(character, pool)),
      damageText(context, weapon),
      ranged && t("item.ranged"),
    ]);
    return { id, name, icon: icons[id] ?? "", detail };
  });
}

export function gearLists(fields: Fields, context: SheetContext): GearList[] {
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
    return {
      id,
      name,
      icon: context.icons[id] ?? "",
      detail: joined(numbers),
      toggle: { on: worn },
    };
  });
  return [
    list("weapon", weaponRows(context)),
    list("armor", armor),
    list("gear", thingRows(fields, context)),
  ];
}
