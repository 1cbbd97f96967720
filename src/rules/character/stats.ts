/** What actors and items store under `system`. The data models in src/foundry/models enforce these shapes. */
import type { WeaponType } from "../health/damage-types";
import type { WoundLog } from "../health/log";
import type { Attribute, Category, Skill } from "./traits";

export const NATURES = ["mortal", "vampire", "supernatural"] as const;
/** What a character is, as far as damage and Hunger care. */
export type Nature = (typeof NATURES)[number];

export const RATINGS = ["hit", "entrance", "dominate"] as const;
/** To Hit, To Entrance or To Dominate. */
export type Rating = (typeof RATINGS)[number];

export const COSTS = ["none", "willpower", "rouse"] as const;
/** What invoking a power costs. */
export type Cost = (typeof COSTS)[number];

export const SAVED_DEFENCES = ["avoid", "fight", "grapple", "talk", "none"] as const;
/** How an NPC defends when the GM does not choose. */
export type SavedDefence = (typeof SAVED_DEFENCES)[number];

/** A skill that only this sheet has. */
export interface OwnSkill {
  name: string;
  dots: number;
  category: Category;
  combat: boolean;
}

/** A narrow field within one trait. */
export interface Specialty {
  name: string;
  /** An attribute's or a skill's key, or the id of one of the sheet's own skills. */
  trait: string;
}

/** What characters and NPCs both store. */
export interface ActorStats extends WoundLog {
  version: number;
  nature: Nature;
  /** A character's dots. For an NPC, a whole pool where it is exceptional, and 0 elsewhere. */
  skills: Record<Skill, number>;
  /** Keyed by an id of letters and digits. */
  ownSkills: Record<string, OwnSkill>;
  specialties: Record<string, Specialty>;
  /** `override` (2 to 10) replaces the formula; `bonus` is for Active Effects. */
  ratings: Record<Rating, { override: number | null; bonus: number }>;
  /** Plain text. */
  notes: string;
}

/** What a character stores. */
export interface CharacterStats extends ActorStats {
  attributes: Record<Attribute, number>;
  /** `bonus` adds boxes under `opposed`, and may be negative. */
  health: { bonus: number };
  /** `rating` (1 to 10) is the track's size under `resisted`. */
  willpower: { bonus: number; rating: number };
}

/** What an NPC stores: three pools in place of attributes. */
export interface NpcStats extends ActorStats {
  pools: Record<Category, number>;
  /** A typed `size` replaces the ruleset's formula. */
  health: { size: number | null };
  willpower: { size: number | null };
  defence: SavedDefence;
  /** Whether a GM's client answers with the saved defence unasked. */
  selfDefends: boolean;
}

/** What a weapon stores. */
export interface WeaponStats {
  version: number;
  attribute: Attribute;
  /** A skill's key, or the id of one of the owner's own skills. */
  skill: string;
  /** Dice added to the attack; may be negative. */
  accuracy: number;
  /** Points added to the margin under `opposed`; damage dice under `resisted`. */
  damage: number;
  type: WeaponType;
  /** Whether Strength joins the damage dice under `resisted`. */
  addsStrength: boolean;
  ranged: boolean;
  notes: string;
}

/** What a piece of armour stores. Each ruleset reads its own numbers. */
export interface ArmorStats {
  version: number;
  toHit: number;
  soak: number;
  points: number;
  worn: boolean;
  notes: string;
}

/** What a power stores. */
export interface PowerStats {
  version: number;
  /** Steps (-8 to 8) added to the owner's difficulty: negative is easier. */
  ownDifficulty: number;
  /** Steps (-8 to 8) added to the opponent's difficulty. */
  opponentDifficulty: number;
  dice: number;
  soak: number;
  advantage: boolean;
  cost: Cost;
  notes: string;
}
