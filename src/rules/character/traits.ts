import { isOneOf } from "../values";

export const CATEGORIES = ["physical", "social", "mental"] as const;
/** A column of the sheet, and one of an NPC's pools. */
export type Category = (typeof CATEGORIES)[number];

/** Every actor stores the traits of both rulesets, so changing a world's ruleset loses nothing. */
// prettier-ignore
export const ATTRIBUTES = [
  "strength", "dexterity", "stamina",
  "charisma", "manipulation", "composure", "appearance",
  "intelligence", "wits", "resolve", "perception",
] as const;
/** An attribute of either ruleset. */
export type Attribute = (typeof ATTRIBUTES)[number];

// prettier-ignore
export const SKILLS = [
  "academics", "alertness", "animalKen", "athletics", "awareness", "brawl", "craft", "deCarta", "dodge", "drive",
  "empathy", "enigmas", "etiquette", "expression", "finance", "firearms", "insight", "intimidation", "investigation",
  "larceny", "law", "leadership", "medicine", "melee", "occult", "performance", "persuasion", "politics", "science",
  "stealth", "streetwise", "subterfuge", "survival", "technology",
] as const;
/** A skill of either ruleset. */
export type Skill = (typeof SKILLS)[number];

/** The traits that have a translated name. An NPC rolls a category as if it were a trait. */
export const TRAITS = [...ATTRIBUTES, ...SKILLS, ...CATEGORIES] as const;
/** Anything rollable that every sheet has. */
export type Trait = (typeof TRAITS)[number];

/** True for a sheet's own skills too. */
export function isSkill(trait: string): boolean {
  return !isOneOf(ATTRIBUTES, trait) && !isOneOf(CATEGORIES, trait);
}

// prettier-ignore
const SOCIAL: readonly Trait[] = [
  "social", "charisma", "manipulation", "composure", "appearance", "animalKen", "empathy", "etiquette", "expression",
  "insight", "intimidation", "leadership", "performance", "persuasion", "streetwise", "subterfuge",
];
// prettier-ignore
const PHYSICAL: readonly Trait[] = [
  "physical", "strength", "dexterity", "stamina", "athletics", "brawl", "craft", "deCarta", "dodge", "drive",
  "firearms", "larceny", "melee", "stealth", "survival",
];

export function categoryOf(trait: Trait): Category {
  if (PHYSICAL.includes(trait)) return "physical";
  return SOCIAL.includes(trait) ? "social" : "mental";
}
