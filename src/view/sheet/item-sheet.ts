/** The fields of an item's sheet. Each is named by the path that it saves to. */
import { MAX_NAME, MAX_STEPS } from "../../contest/limits";
import type { Stats } from "../../rules/character/character";
import { COSTS, type ArmorStats, type PowerStats, type WeaponStats } from "../../rules/character/stats";
import { ATTRIBUTES, SKILLS } from "../../rules/character/traits";
import { WEAPON_TYPES } from "../../rules/health/damage-types";
import { MAX_STAT } from "../../rules/limits";
import { optionsOf, type Field, type Fields } from "../forms/fields";
import { traitLabel } from "../forms/pool-fields";

/** What an item of any type stores. */
export type ItemStats = WeaponStats | ArmorStats | PowerStats;

const STAT = { min: 0, max: MAX_STAT };
const SIGNED_STAT = { min: -MAX_STAT, max: MAX_STAT };
const STEPS = { min: -MAX_STEPS, max: MAX_STEPS };

function weaponFields(fields: Fields, weapon: WeaponStats, owner: Stats | null): void {
  const { t } = fields;
  const skills = new Set([...SKILLS, ...Object.keys(owner?.ownSkills ?? {}), weapon.skill]);
  const types = optionsOf(WEAPON_TYPES, (type) => `${t(`type.${type}`)} / ${t(`edge.${type}`)}`);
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
  fields.number("system.damage", t("form.damage"), weapon.damage, { ...STAT, hint: t("item.damageHint"), wide: true });
  fields.check("system.addsStrength", t("item.addsStrength"), weapon.addsStrength);
  fields.check("system.ranged", t("item.ranged"), weapon.ranged);
}

function armorFields(fields: Fields, armor: ArmorStats): void {
  const { t } = fields;
  fields.number("system.toHit", t("item.toHit"), armor.toHit, { ...SIGNED_STAT, hint: t("ruleset.resisted") });
  fields.number("system.soak", t("item.soak"), armor.soak, { ...STAT, hint: t("ruleset.resisted") });
  fields.number("system.points", t("item.points"), armor.points, { ...STAT, hint: t("ruleset.opposed") });
  fields.check("system.worn", t("item.worn"), armor.worn);
}

function powerFields(fields: Fields, power: PowerStats): void {
  const { t } = fields;
  fields.number("system.ownDifficulty", t("item.ownDifficulty"), power.ownDifficulty, {
    ...STEPS,
    hint: t("item.ownHint"),
  });
  fields.number("system.opponentDifficulty", t("item.opponentDifficulty"), power.opponentDifficulty, {
    ...STEPS,
    hint: t("item.opponentHint"),
  });
  fields.number("system.dice", t("form.extraDice"), power.dice, SIGNED_STAT);
  fields.number("system.soak", t("item.soak"), power.soak, STAT);
  fields.select(
    "system.cost",
    t("item.cost"),
    power.cost,
    optionsOf(COSTS, (cost) => t(`cost.${cost}`)),
  );
  fields.check("system.advantage", t("item.advantage"), power.advantage);
}

export function viewItemSheet(
  fields: Fields,
  name: string,
  stats: ItemStats,
  owner: Stats | null,
): { name: Field[]; fields: Field[] } {
  const header = fields.group();
  fields.text("name", fields.t("sheet.name"), name, { max: MAX_NAME, required: true });
  const body = fields.group();
  if ("attribute" in stats) weaponFields(fields, stats, owner);
  else if ("worn" in stats) armorFields(fields, stats);
  else powerFields(fields, stats);
  fields.notes("system.notes", fields.t("tab.notes"), stats.notes);
  return { name: header.fields, fields: body.fields };
}
