/** The fields of an item's sheet. Each is named by the path that it saves to. */
import type { ArmorStats, GearStats, WeaponStats } from "../../rules/character/stats";
import { ATTRIBUTES, SKILLS } from "../../rules/character/traits";
import { WEAPON_TYPES } from "../../rules/health/damage-types";
import { MAX_NAME, MAX_STAT, MAX_TRACKER } from "../../rules/limits";
import type { PowerStats } from "../../rules/powers/power-stats";
import type { PresetStats } from "../../rules/presets/preset-stats";
import type { Fields } from "../forms/fields";
import { optionsOf, type Field } from "../forms/form-view";
import { traitLabel } from "../forms/pool-fields";
import { weaponTypeName } from "../power-labels";
import { powerSentence } from "../power-text";
import { powerLists, powerSheetFields } from "./power-sheet";
import { presetFields, presetLists } from "./preset-sheet";
import type { RowList } from "./row-list";
import type { ItemContext } from "./written-fields";

/** What an item of any type stores. */
export type ItemStats = WeaponStats | ArmorStats | PowerStats | GearStats | PresetStats;

const STAT = { min: 0, max: MAX_STAT };
const SIGNED_STAT = { min: -MAX_STAT, max: MAX_STAT };

function weaponFields(
  fields: Fields,
  weapon: WeaponStats,
  { ruleset, owner: character }: ItemContext,
): void {
  const { t } = fields;
  const owner = character?.stats ?? null;
  const skills = new Set([...SKILLS, ...Object.keys(owner?.ownSkills ?? {}), weapon.skill]);
  const types = optionsOf(WEAPON_TYPES, (type) => weaponTypeName(t, ruleset, type));
  fields.select(
    "system.attribute",
    t("item.attribute"),
    weapon.attribute,
    optionsOf(ATTRIBUTES, (each) => t(`trait.${each}`)),
  );
  fields.select(
    "system.skill",
    t("item.skill"),
    weapon.skill,
    optionsOf([...skills], (each) => traitLabel(t, owner, each)),
  );
  fields.number("system.accuracy", t("item.accuracy"), weapon.accuracy, SIGNED_STAT);
  fields.select("system.type", t("item.type"), weapon.type, types);
  fields.number("system.damage", t("form.damage"), weapon.damage, {
    ...STAT,
    hint: t(`item.damageIn.${ruleset.weaponAdds}`),
    wide: true,
  });
  if (ruleset.weaponAdds === "dice") {
    fields.check("system.addsStrength", t("item.addsStrength"), weapon.addsStrength);
  }
  fields.check("system.ranged", t("item.ranged"), weapon.ranged);
}

function armorFields(fields: Fields, armor: ArmorStats, { ruleset }: ItemContext): void {
  const { t } = fields;
  for (const stat of ruleset.armorStats) {
    fields.number(
      `system.${stat}`,
      t(`item.${stat}`),
      armor[stat],
      stat === "toHit" ? SIGNED_STAT : STAT,
    );
  }
  fields.check("system.worn", t("item.worn"), armor.worn);
}

/** All that templates/item-sheet.hbs draws. */
export interface ItemSheetView {
  name: Field[];
  /** What a power will do. */
  sentence: string;
  fields: Field[];
  lists: RowList[];
  /** How its formulas are written. */
  hint: string;
  notes: Field[];
}

type Body = Partial<Pick<ItemSheetView, "sentence" | "lists" | "hint">>;

function bodyFields(fields: Fields, stats: ItemStats, context: ItemContext): Body {
  const { t } = fields;
  if ("duration" in stats) {
    const ofPower = { ...context, power: stats };
    powerSheetFields(fields, ofPower);
    const sentence = powerSentence({ t, ...ofPower });
    return { sentence, lists: powerLists(fields, ofPower), hint: t("item.formulaHint") };
  }
  if ("prices" in stats) {
    presetFields(fields, stats, context.knownItems ?? []);
    return { lists: presetLists(fields, stats), hint: t("preset.hint") };
  }
  if ("attribute" in stats) weaponFields(fields, stats, context);
  else if ("worn" in stats) armorFields(fields, stats, context);
  else fields.counter("system.count", t("gear.count"), stats.count, { min: 0, max: MAX_TRACKER });
  return {};
}

/**
 * It shows only the fields that mean something under the world's rules. The others keep their
 * values.
 */
export function viewItemSheet(
  fields: Fields,
  name: string,
  stats: ItemStats,
  context: ItemContext,
): ItemSheetView {
  const header = fields.group();
  fields.text("name", fields.t("sheet.name"), name, { max: MAX_NAME, required: true });
  const body = fields.group();
  const { sentence = "", lists = [], hint = "" } = bodyFields(fields, stats, context);
  const notes = fields.group();
  fields.notes("system.notes", fields.t("sheet.notes"), stats.notes);
  return { name: header.fields, sentence, hint, fields: body.fields, lists, notes: notes.fields };
}
