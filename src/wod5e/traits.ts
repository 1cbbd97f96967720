/** Reads a sheet's numbers, and knows each trait both by wod5e's path and by our id. */
import { fieldsAt, flagOf, keyAmong, keysOf, listAt, textOf } from "../import/fields";
import { disciplineName, isSpecialty, natureOf } from "../import/sources/wod5e/names";
import { labelOf, lastPart } from "../import/words";
import type { Stats } from "../rules/character/character";
import { findBuiltIn, newId } from "../rules/character/names";
import { blankExtras, RATINGS, type ActorStats } from "../rules/character/stats";
import { ATTRIBUTES, CATEGORIES, SKILLS } from "../rules/character/traits";
import { ACTOR_VERSION } from "../rules/format";
import type { BoxedTrack } from "../rules/health/damage-types";
import { RULESETS } from "../rules/rulesets";
import { recordOf } from "../rules/values";
import { isSpc, itemsOfType, kindOf, numberAt, valueAt, type Sheet, type SheetItem } from "./sheet";

/** The groups that hold traits of a sheet's own. Cards compare headings, so they are not translated. */
const HEADINGS = new Map([
  ["attributes", "Attributes"],
  ["disciplines", "Disciplines"],
  ["renown", "Renown"],
  ["gifts", "Gifts"],
  ["edges", "Edges"],
]);

/** For each type of power, the group that it belongs to, and its field that says to which. */
const FAMILIES = new Map([
  ["power", ["disciplines", "discipline"]],
  ["gift", ["gifts", "giftType"]],
  ["edgepool", ["edges", "edge"]],
  ["perk", ["edges", "edge"]],
]);

export const BLOOD_WORDS = {
  bloodPotency: "WOD5E.VTM.BloodPotency",
  bloodSurge: "WOD5E.VTM.BloodSurge",
  humanity: "WOD5E.VTM.Humanity",
};
const OWN_ATTRIBUTES = Object.values(RULESETS.opposed.attributes).flat();

/** A sheet's stats, and the way between its paths and their ids. */
export interface Traits {
  stats: Stats;
  ids: Map<string, string>;
}

/** The path of a power's Discipline, Gift or Edge, or empty. */
export function familyOf({ type, system }: SheetItem): string {
  const [group, field = ""] = FAMILIES.get(type) ?? [];
  return group ? `${group}.${textOf(system[field])}` : "";
}

/** Attributes come first, as the keys of a pool are random and give no order. */
export function poolPaths({ system }: SheetItem): string[] {
  const paths = listAt(system, "dicepool").map(({ path }) => textOf(path));
  const isAttribute = (path: string): number => Number(path.startsWith("attributes."));
  return paths.filter(Boolean).sort((a, b) => isAttribute(b) - isAttribute(a));
}

export function sizeOfTrack(system: Sheet["system"], track: BoxedTrack): number {
  return Math.max(1, numberAt(system, `${track}.max`));
}

function dotsAt(sheet: Sheet, path: string): number {
  if (!isSpc(sheet) || !path.startsWith("skills."))
    return numberAt(sheet.system, `${path}.value`, path.startsWith("attributes.") ? 1 : 0);
  const pool = fieldsAt(sheet.system, "exceptionaldicepools", lastPart(path));
  return flagOf(pool.active) ? numberAt(pool, "value") : 0;
}

/** Every attribute and skill, and whatever else has dots or is named by an item. */
function pathsOn(sheet: Sheet): string[] {
  const pathsIn = (group: string, stored = group): string[] =>
    keysOf(fieldsAt(sheet.system, stored)).map((key) => `${group}.${key}`);
  const builtIn = [
    ...OWN_ATTRIBUTES.map((key) => `attributes.${key}`),
    ...SKILLS.map((key) => `skills.${key.toLowerCase()}`),
  ];
  const others = isSpc(sheet)
    ? pathsIn("skills", "exceptionaldicepools")
    : [...pathsIn("attributes"), ...pathsIn("skills")];
  // Every actor stores Renown, and only a werewolf's sheet shows it.
  const renown = sheet.type === "werewolf" ? pathsIn("renown") : [];
  const held = [...pathsIn("disciplines"), ...renown].filter((path) => dotsAt(sheet, path) > 0);
  const named = sheet.items.flatMap((item) => [familyOf(item), ...poolPaths(item)]);
  return [...new Set([...builtIn, ...others, ...held, ...named])].filter(Boolean);
}

function addTrait(sheet: Sheet, stats: ActorStats, taken: string[], path: string): string {
  const [group = "", key = ""] = path.split(".");
  const english = disciplineName(key);
  const id = newId(taken, /^\d/.test(english) ? `own ${english}` : english);
  const trait = { name: sheet.nameOf(path) ?? english, dots: dotsAt(sheet, path) };
  if (group === "skills") {
    const category = keyAmong(CATEGORIES, valueAt(sheet.system, `${path}.type`)) ?? "physical";
    stats.ownSkills[id] = { ...trait, category, combat: false };
  } else {
    const heading = HEADINGS.get(group) ?? labelOf(group);
    stats.traits[id] = { ...trait, heading, note: "", sort: taken.length };
  }
  return id;
}

function addBlood(sheet: Sheet, stats: ActorStats): void {
  if (kindOf(sheet) !== "vampire") return;
  const { system, type } = sheet;
  const dots = numberAt(system, "blood.potency");
  stats.traits.bloodPotency = {
    name: sheet.translated(BLOOD_WORDS.bloodPotency) ?? "Blood Potency",
    heading: "Blood",
    dots,
    note: "",
    sort: Infinity,
  };
  // An SPC's sheet shows none. Nothing changes it here: it is there to be rolled.
  if (type === "vampire")
    stats.trackers.humanity = {
      name: sheet.translated(BLOOD_WORDS.humanity) ?? "Humanity",
      start: numberAt(system, "humanity.value"),
      max: 10,
      sort: 0,
    };
}

function addSpecialties({ system }: Sheet, stats: ActorStats, ids: Traits["ids"]): void {
  for (const key of keysOf(fieldsAt(system, "skills"))) {
    const trait = ids.get(`skills.${key}`);
    listAt(system, "skills", key, "bonuses").forEach((bonus, place) => {
      if (trait && isSpecialty(bonus, key))
        stats.specialties[`${trait}_${place}`] = { name: textOf(bonus.source), trait };
    });
  }
}

/** wod5e's sizes are typed by hand, so each is stored as what it adds to the formula. */
function withTracks(sheet: Sheet, stats: ActorStats): Stats {
  const [health, willpower] = [
    sizeOfTrack(sheet.system, "health"),
    sizeOfTrack(sheet.system, "willpower"),
  ];
  if (isSpc(sheet)) {
    const pools = recordOf(CATEGORIES, (key) =>
      numberAt(sheet.system, `standarddicepools.${key}.value`),
    );
    return {
      ...stats,
      pools,
      health: { size: health },
      willpower: { size: willpower },
      defence: "avoid",
      selfDefends: false,
    };
  }
  const attributes = recordOf(ATTRIBUTES, (key) => dotsAt(sheet, `attributes.${key}`));
  const [usualHealth, usualWillpower] = RULESETS.opposed.trackSizes(
    (trait) => dotsAt(sheet, `attributes.${trait}`),
    { health: 0, levels: 0, willpower: 0, rating: 0 },
  );
  return {
    ...stats,
    attributes,
    health: { bonus: health - usualHealth, levels: 0 },
    willpower: { bonus: willpower - usualWillpower, rating: 1 },
  };
}

export function readTraits(sheet: Sheet): Traits {
  const kind = kindOf(sheet);
  const stats: ActorStats = {
    ...blankExtras(),
    version: ACTOR_VERSION,
    // Blades and bullets do to a werewolf what they do to a vampire, and it has no Hunger.
    nature: kind === "werewolf" ? "vampire" : (natureOf(kind) ?? "mortal"),
    usesHunger: kind === "vampire",
    skills: recordOf(SKILLS, (key) => dotsAt(sheet, `skills.${key.toLowerCase()}`)),
    ownSkills: {},
    specialties: {},
    ratings: recordOf(RATINGS, () => ({ override: null, bonus: 0 })),
    notes: "",
    wounds: {},
    undone: {},
  };
  const ids = new Map<string, string>();
  for (const path of pathsOn(sheet)) {
    const builtIn = /^(attributes|skills)\./.test(path) ? findBuiltIn(lastPart(path)) : undefined;
    ids.set(path, builtIn ?? addTrait(sheet, stats, [...ids.values()], path));
  }
  addBlood(sheet, stats);
  addSpecialties(sheet, stats, ids);
  return { stats: withTracks(sheet, stats), ids };
}

export function powerItems(sheet: Sheet): SheetItem[] {
  return itemsOfType(sheet, ...FAMILIES.keys(), "customRoll");
}
