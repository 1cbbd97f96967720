/** Attributes, skills and specialties, as every source has them. */
import { ATTRIBUTES, SKILLS, type Attribute, type Category, type Skill } from "../rules/character/traits";
import { MAX_DOTS, MAX_STAT } from "../rules/limits";
import type { ImportedCharacter } from "./character";
import { byDefault, mapNumber } from "./draft";
import { bare, drop, fieldsAt, flagOf, keyAmong, keysOf, numberIn, slotAt, type Fields, type Slot } from "./fields";
import { oneLine } from "./plain-text";
import { labelOf } from "./unplaced";

/** Own skills or specialties past this many are left for the notes: no sheet could show them. */
const MAX_ROWS = 100;
const MAX_SKILL_NAME = 100;

/** Stands in for an attribute of the other ruleset. Willpower is split so that Composure + Resolve gives it back. */
function standIn({ attributes, sizes }: ImportedCharacter, attribute: Attribute): number {
  const half = Math.min(MAX_DOTS, (sizes.willpower ?? 0) / 2);
  const dots: Partial<Record<Attribute, number>> = {
    appearance: attributes.charisma,
    perception: attributes.wits,
    composure: Math.ceil(half),
    resolve: Math.floor(half),
  };
  return dots[attribute] || 1;
}

/** Call this after Willpower's size is read. */
export function readAttributes(draft: ImportedCharacter, fields: Fields): void {
  const keys = new Map(keysOf(fields).map((key) => [bare(key), key]));
  for (const trait of ATTRIBUTES) {
    const key = keys.get(trait) ?? trait;
    const slot = slotAt(fields, key);
    // WoD20 keeps the attributes that a sheet does not use, hidden, at their starting dot.
    const hidden = flagOf(fieldsAt(fields, key).isvisible) === false;
    if (hidden && numberIn(slot) === 1) drop(...slot);
    const subject = { code: "trait", trait } as const;
    draft.attributes[trait] = mapNumber(draft, subject, slot) ?? byDefault(draft, subject, standIn(draft, trait));
  }
}

export function skillNamed(name: unknown): Skill | undefined {
  return bare(name) === "crafts" ? "craft" : keyAmong(SKILLS, name);
}

/** The key of one of our skills or the id of an own skill, which is added at no dots if it is new. */
export function skillKey(draft: ImportedCharacter, name: string, category: Category = "mental"): string | undefined {
  const standard = skillNamed(name);
  if (standard) return standard;

  const wanted = bare(oneLine(name));
  const own = Object.entries(draft.ownSkills);
  for (const [id, skill] of own) {
    if (bare(skill.name) === wanted) return id;
  }

  if (!wanted || name.length > MAX_SKILL_NAME || own.length >= MAX_ROWS) return undefined;
  const id = `imported${own.length + 1}`;
  draft.ownSkills[id] = { name: labelOf(oneLine(name)), dots: 0, category, combat: false };
  return id;
}

/** Whether the file's sheet shows a row for the skill: it has dots, or has none and is not hidden. */
function isListed(slot: Slot): boolean {
  const dots = numberIn(slot);
  if (dots === undefined) return false;
  const [fields] = slot;
  return dots !== 0 || flagOf(fields.isvisible) !== false;
}

/** Where a file has a skill twice, the first with dots counts and the other is left for the notes. */
export function readSkill(draft: ImportedCharacter, name: string, slot: Slot, category?: Category): void {
  const max = draft.pools ? MAX_STAT : MAX_DOTS;
  const trait = skillNamed(name);
  if (trait) {
    if (isListed(slot) && !draft.listedSkills.includes(trait)) draft.listedSkills.push(trait);
    if (draft.skills[trait] === 0) draft.skills[trait] = mapNumber(draft, { code: "trait", trait }, slot, max) ?? 0;
    return;
  }

  if (!numberIn(slot)) return;
  const id = skillKey(draft, name, category);
  const own = id ? draft.ownSkills[id] : undefined;
  if (own?.dots === 0) own.dots = mapNumber(draft, { code: "ownSkill", name: own.name }, slot, max) ?? 0;
}

export function readSkills(draft: ImportedCharacter, fields: Fields): void {
  for (const key of keysOf(fields)) readSkill(draft, key, slotAt(fields, key));
}

/** Returns whether the specialty found a place. */
export function addSpecialty(draft: ImportedCharacter, traitName: string, typed: string): boolean {
  const name = oneLine(typed);
  if (!name) return false;
  const trait = keyAmong(ATTRIBUTES, traitName) ?? skillKey(draft, traitName);
  if (!trait) return false;
  if (draft.specialties.some((other) => other.trait === trait && other.name === name)) return true;
  if (draft.specialties.length >= MAX_ROWS) return false;
  draft.specialties.push({ name, trait });
  draft.report.mapped.push({ code: "specialty", name, value: draft.ownSkills[trait]?.name ?? trait });
  return true;
}
