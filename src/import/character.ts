/** A character as read from a file, and the report on how it was read. */
import type { ArmorStats, Nature, OwnSkill, Rating, Specialty, WeaponStats } from "../rules/character/stats";
import type { Attribute, Category, Skill, Trait } from "../rules/character/traits";
import type { BoxedTrack, DamageType } from "../rules/health/damage-types";
import type { Wound } from "../rules/health/log";

/** The tool that wrote a file. */
export type Source = "progeny" | "wod5e" | "wod20";

/** A field of a weapon or of armour that the report can name. */
export type ItemStat = Exclude<keyof WeaponStats | keyof ArmorStats, "version" | "notes">;

/** What a line of the report is about. Every `name` is the file's own text; all else is a code to translate. */
export type Subject =
  | { code: "name" | "nature" | "hunger" }
  | { code: "trait"; trait: Trait }
  | { code: "rating"; rating: Rating }
  | { code: "size"; track: BoxedTrack }
  | { code: "wound"; track: BoxedTrack; type: DamageType }
  | { code: "ownSkill" | "specialty" | "weapon" | "armor"; name: string }
  | { code: "itemStat"; name: string; stat: ItemStat };

/**
 * One line of the report. A specialty's value is its trait's key (or own skill's name), a weapon's its damage, and
 * armour's its protection.
 */
export type Entry = Subject & { value: number | string | boolean };

/** Something in the file that has no field here, as a label and plain text. The text may be empty. */
export interface Unplaced {
  label: string;
  text: string;
}

/** What was taken from the file, what was filled in or changed, and what found no place. */
export interface Report {
  mapped: Entry[];
  defaults: Entry[];
  /** Numbers brought within our limits. */
  clamped: (Entry & { found: number })[];
  /** Also written to the notes. */
  unplaced: Unplaced[];
}

/** A weapon or a piece of armour, in the shape that Foundry creates an item from. */
export type ItemData =
  { name: string; type: "weapon"; system: WeaponStats } | { name: string; type: "armor"; system: ArmorStats };

/** A character as read from a file, before a world's ruleset is applied to it. */
export interface ImportedCharacter {
  source: Source;
  name: string;
  nature: Nature;
  attributes: Record<Attribute, number>;
  /** Dots, or an NPC's whole pools. */
  skills: Record<Skill, number>;
  /** The skills that the file has a row for, even at no dots. */
  listedSkills: Skill[];
  ownSkills: Record<string, OwnSkill>;
  specialties: Specialty[];
  /** Only an NPC has pools. */
  pools: Record<Category, number> | null;
  /** Boxes in each track, where the file says. */
  sizes: Record<BoxedTrack, number | null>;
  wounds: Pick<Wound, "track" | "type" | "amount">[];
  items: ItemData[];
  /** What holds under either ruleset; `previewOf` adds the rest. */
  report: Report;
}
