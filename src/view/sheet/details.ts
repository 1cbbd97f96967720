/** The typed fields of an actor's sheet. Each field is named by the path that it saves to. */
import { MAX_NAME } from "../../contest/limits";
import { dotsOf, isNpc } from "../../rules/character/character";
import { NATURES, RATINGS, SAVED_DEFENCES, type CharacterStats, type NpcStats } from "../../rules/character/stats";
import { CATEGORIES, SKILLS } from "../../rules/character/traits";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
import { MAX_DOTS, MAX_STAT, MAX_TARGET, MIN_TARGET } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import type { TrackField } from "../../rules/rulesets/ruleset";
import { isOneOf } from "../../rules/values";
import { optionsOf, type Field, type Fields, type Group } from "../forms/fields";
import { skillsIn, traitLabel } from "../forms/pool-fields";
import { traitName } from "../labels";
import type { SheetContext } from "./context";
import { pathOf, traitView, type TraitView } from "./traits";

/** Not a path: picking a skill here makes it exceptional. */
export const ADD_SKILL = "addSkill";

function npcFields(fields: Fields, source: NpcStats): void {
  const { t } = fields;
  const range = { min: 1, max: MAX_STAT, placeholder: t("sheet.automatic") };
  for (const track of BOXED_TRACKS) {
    const label = t("sheet.boxes", { track: t(`track.${track}`) });
    fields.optionalNumber(`system.${track}.size`, label, source[track].size, range);
  }
  const defences = optionsOf(SAVED_DEFENCES, (saved) => t(`saved.${saved}`));
  fields.select("system.defence", t("sheet.savedDefence"), source.defence, defences);
  fields.check("system.selfDefends", t("sheet.selfDefends"), source.selfDefends);
}

function trackField(fields: Fields, source: CharacterStats, path: TrackField): void {
  const { t } = fields;
  if (path === "willpower.rating") {
    fields.number(`system.${path}`, t("track.willpower"), source.willpower.rating, { min: 1, max: MAX_DOTS });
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
    fields.optionalNumber(`system.ratings.${rating}.override`, t(`rating.${rating}`), override, range);
  }
  const natures = optionsOf(NATURES, (nature) => t(`nature.${nature}`));
  fields.select("system.nature", t("sheet.nature"), source.nature, natures);
  if (isNpc(source)) npcFields(fields, source);
  else for (const path of RULESETS[character.rules].trackFields) trackField(fields, source, path);
  return group;
}

export const ENTRY_LISTS = ["ownSkills", "specialties"] as const;

/** A list on the Details tab that the user adds to. */
export interface EntryList {
  kind: (typeof ENTRY_LISTS)[number];
  heading: string;
  add: string;
  rows: { id: string; name: string; fields: Field[] }[];
}

export function entryLists(fields: Fields, { t, source, character }: SheetContext): EntryList[] {
  const skills = Object.entries(source.ownSkills).map(([id, skill]) => {
    const group = fields.group();
    const path = `system.ownSkills.${id}`;
    fields.text(`${path}.name`, t("sheet.name"), skill.name, { max: MAX_NAME, required: true });
    fields.select(
      `${path}.category`,
      t("sheet.category"),
      skill.category,
      optionsOf(CATEGORIES, (each) => t(`trait.${each}`)),
    );
    fields.check(`${path}.combat`, t("sheet.combatSkill"), skill.combat);
    return { id, name: skill.name, fields: group.fields };
  });
  const { attributes } = RULESETS[character.rules];
  const traits = CATEGORIES.flatMap((category) => [...attributes[category], ...skillsIn(t, character, category)]);
  const specialties = Object.entries(source.specialties).map(([id, { name, trait }]) => {
    const group = fields.group();
    const options = optionsOf([...new Set([...traits, trait])], (each) => traitLabel(t, source, each));
    fields.text(`system.specialties.${id}.name`, t("sheet.name"), name, { max: MAX_NAME, required: true });
    fields.select(`system.specialties.${id}.trait`, t("sheet.trait"), trait, options);
    return { id, name, fields: group.fields };
  });
  return [
    { kind: "specialties", heading: t("sheet.specialties"), add: t("add.specialty"), rows: specialties },
    { kind: "ownSkills", heading: t("sheet.ownSkills"), add: t("add.skill"), rows: skills },
  ];
}

/** An NPC's pools, and the menu that adds an exceptional one. */
export interface NpcPools {
  pools: (TraitView & { fields: Field[] })[];
  add: Field[];
}

export function npcPools(fields: Fields, context: SheetContext, source: NpcStats): NpcPools {
  const { t, character } = context;
  const skills = CATEGORIES.flatMap((category) => skillsIn(t, character, category));
  const ordinary = (skill: string): boolean => isOneOf(SKILLS, skill) && dotsOf(source, skill) === 0;
  const pools = [...CATEGORIES, ...skills.filter((skill) => !ordinary(skill))].map((key) => {
    const trait = traitView(context, key);
    const group = fields.group();
    fields.number(pathOf(key), trait.label, dotsOf(source, key), { min: 0, max: MAX_STAT });
    return { ...trait, fields: group.fields };
  });
  const add = fields.group();
  const options = optionsOf(skills.filter(ordinary), (skill) => traitName(t, source, skill));
  fields.select(ADD_SKILL, t("add.exceptional"), "", [{ value: "", label: t("add.exceptional") }, ...options]);
  return { pools, add: add.fields };
}
