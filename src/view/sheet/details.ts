/** The typed fields of an actor's sheet. Each field is named by the path that it saves to. */
import { dotsOf, isNpc, ownSoak } from "../../rules/character/character";
import {
  NATURES,
  RATINGS,
  SAVED_DEFENCES,
  STAMINA_SOAKS,
  type CharacterStats,
  type NpcStats,
} from "../../rules/character/stats";
import { CATEGORIES, SKILLS } from "../../rules/character/traits";
import { staminaSoaks } from "../../rules/health/damage";
import { BOXED_TRACKS, WEAPON_TYPES } from "../../rules/health/damage-types";
import { MAX_DOTS, MAX_STAT, MAX_TARGET, MIN_TARGET } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import type { TrackField } from "../../rules/rulesets/ruleset";
import { isOneOf } from "../../rules/values";
import type { Fields } from "../forms/fields";
import { optionsOf, type Field, type Group } from "../forms/form-view";
import { skillsIn } from "../forms/pool-fields";
import { diceText, joined, traitName } from "../labels";
import type { SheetContext } from "./context";
import { pathOf, traitView, type TraitView } from "./traits";

/** Not a path: picking a skill here makes it exceptional. */
export const ADD_SKILL = "addSkill";

function npcFields(fields: Fields, source: NpcStats): void {
  const { t } = fields;
  const range = { min: 1, max: MAX_STAT, placeholder: t("sheet.automatic") };
  for (const track of BOXED_TRACKS) {
    const label = t("sheet.boxes", { track: t(`track.${track}`) });
    fields.counter(`system.${track}.size`, label, source[track].size, range);
  }
  const defences = optionsOf(SAVED_DEFENCES, (saved) => t(`saved.${saved}`));
  fields.select("system.defence", t("sheet.savedDefence"), source.defence, defences);
  fields.check("system.selfDefends", t("sheet.selfDefends"), source.selfDefends);
}

function trackField(fields: Fields, source: CharacterStats, path: TrackField): void {
  const { t } = fields;
  if (path === "willpower.rating") {
    fields.counter(`system.${path}`, t("track.willpower"), source.willpower.rating, {
      min: 1,
      max: MAX_DOTS,
    });
    return;
  }
  if (path === "health.levels") {
    fields.counter(`system.${path}`, t("sheet.extraLevels"), source.health.levels, {
      min: 0,
      max: MAX_STAT,
    });
    return;
  }
  const track = path === "health.bonus" ? "health" : "willpower";
  const label = t("sheet.bonus", { track: t(`track.${track}`) });
  fields.number(`system.${path}`, label, source[track].bonus, { min: -MAX_STAT, max: MAX_STAT });
}

export function settingsGroup(fields: Fields, { t, source, character }: SheetContext): Group {
  const group = fields.group();
  const range = { min: MIN_TARGET, max: MAX_TARGET, placeholder: t("sheet.automatic") };
  for (const rating of RATINGS) {
    const { override } = source.ratings[rating];
    fields.counter(`system.ratings.${rating}.override`, t(`rating.${rating}`), override, range);
  }
  const natures = optionsOf(NATURES, (nature) => t(`nature.${nature}`));
  fields.select("system.nature", t("sheet.nature"), source.nature, natures);
  if (source.nature === "vampire") {
    fields.check("system.usesHunger", t("sheet.usesHunger"), source.usesHunger);
  }
  if (isNpc(source)) npcFields(fields, source);
  else for (const path of RULESETS[character.rules].trackFields) trackField(fields, source, path);
  return group;
}

/** An NPC's pools, and the menu that adds an exceptional one. */
export interface NpcPools {
  pools: (TraitView & { fields: Field[] })[];
  add: Field[];
}

export function npcPools(fields: Fields, context: SheetContext, source: NpcStats): NpcPools {
  const { t, character } = context;
  const skills = CATEGORIES.flatMap((category) => skillsIn(t, character, category));
  const ordinary = (skill: string): boolean =>
    isOneOf(SKILLS, skill) && dotsOf(source, skill) === 0;
  const pools = [...CATEGORIES, ...skills.filter((skill) => !ordinary(skill))].map((key) => {
    const trait = traitView(context, key);
    const group = fields.group();
    fields.counter(pathOf(source, key), trait.label, dotsOf(source, key), {
      min: 0,
      max: MAX_STAT,
    });
    return { ...trait, fields: group.fields };
  });
  const add = fields.group();
  const options = optionsOf(skills.filter(ordinary), (skill) => traitName(t, source, skill));
  fields.select(ADD_SKILL, t("add.exceptional"), "", [
    { value: "", label: t("add.exceptional") },
    ...options,
  ]);
  return { pools, add: add.fields };
}

/** None under rules that have no soak roll. */
export function soakRows(
  fields: Fields,
  { t, source, character }: SheetContext,
): { label: string; fields: Field[] }[] {
  if (!RULESETS[character.rules].soaks) return [];
  return WEAPON_TYPES.map((type) => {
    const group = fields.group();
    const name = t(`type.${type}`);
    const byNature = t(staminaSoaks(source.nature, type) ? "soak.yes" : "soak.no");
    const options = optionsOf(STAMINA_SOAKS, (each) => t(`soak.${each}`, { usual: byNature }));
    fields.select(
      `system.soak.${type}.stamina`,
      t("soak.stamina", { type: name }),
      source.soak[type].stamina,
      options,
    );
    fields.number(
      `system.soak.${type}.bonus`,
      t("soak.bonus", { type: name }),
      source.soak[type].bonus,
      {
        min: -MAX_STAT,
        max: MAX_STAT,
      },
    );
    return {
      label: joined([name, diceText(t, ownSoak(character.stats)[type])]),
      fields: group.fields,
    };
  });
}
