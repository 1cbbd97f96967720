/** Everything that the rules derive from what an actor stores, in one shape for characters and NPCs. */
import type { WoundLog } from "../health/log";
import { foldWounds, type Tracks } from "../health/wounds";
import { MAX_STAT, MAX_TARGET, MIN_TARGET, STANDARD_TARGET } from "../limits";
import { RULESETS } from "../rulesets";
import type { Rules } from "../rulesets/choices";
import type { Penalty } from "../rulesets/ruleset";
import { clamp, isOneOf, recordOf, sumOf } from "../values";
import {
  RATINGS,
  type ArmorStats,
  type CharacterStats,
  type NpcStats,
  type PowerStats,
  type Rating,
  type WeaponStats,
} from "./stats";
import { ATTRIBUTES, categoryOf, SKILLS, TRAITS } from "./traits";

/** What an item has besides its numbers. */
export interface Named {
  id: string;
  name: string;
}

/** An actor's items, by type. */
export interface Gear {
  weapons: (WeaponStats & Named)[];
  armor: (ArmorStats & Named)[];
  powers: (PowerStats & Named)[];
}

/** What an actor of either type stores. */
export type Stats = CharacterStats | NpcStats;

/** An actor as the rules see it: its stats and gear, and all that follows from them. */
export interface Character extends Gear {
  rules: Rules;
  stats: Stats;
  ratings: Record<Rating, number>;
  protection: Pick<ArmorStats, "toHit" | "soak" | "points">;
  /** Its own wounds, which for an unlinked token are not all that `stats` holds. */
  log: WoundLog;
  tracks: Tracks;
  penalties: Penalty[];
  impaired: boolean;
  /** By its wounds alone; a status can also say so. */
  beaten: boolean;
  defeated: boolean;
  grappled: boolean;
}

const MIN_TO_HIT = 3;
const GRAPPLED_TO_HIT = -2;

export function isNpc(stats: Stats): stats is NpcStats {
  return "pools" in stats;
}

/** Active Effects can push a stored number anywhere, so each is brought back into range as it is read. */
export function whole(value: number, min = 0, max = MAX_STAT): number {
  return clamp(Math.trunc(value) || 0, min, max);
}

/** Where a rule needs an NPC's attribute, it is half that category's pool, rounded up. */
export function npcAttribute(pool: number): number {
  return Math.ceil(pool / 2);
}

/** Before armour, a grapple and the limits of a die. */
export function baseToHit(dexterity: number): number {
  return dexterity + 4;
}

export function dotsOf(stats: Stats, trait: string): number {
  if (isOneOf(SKILLS, trait)) return whole(stats.skills[trait]);
  if (!isOneOf(TRAITS, trait)) return whole(stats.ownSkills[trait]?.dots ?? 0);
  if (!isNpc(stats)) return isOneOf(ATTRIBUTES, trait) ? whole(stats.attributes[trait]) : 0;
  const pool = whole(stats.pools[categoryOf(trait)]);
  return isOneOf(ATTRIBUTES, trait) ? npcAttribute(pool) : pool;
}

function trackSizes(rules: Rules, stats: Stats): Tracks["sizes"] {
  const dots = (trait: string): number => dotsOf(stats, trait);
  const extra = isNpc(stats)
    ? { health: 0, willpower: 0, rating: Math.min(10, dots("composure") + dots("resolve")) }
    : { health: stats.health.bonus, willpower: stats.willpower.bonus, rating: stats.willpower.rating };
  const [health, willpower] = RULESETS[rules].trackSizes(dots, extra);
  const typed = isNpc(stats) ? stats : null;
  return { health: whole(typed?.health.size ?? health, 1), willpower: whole(typed?.willpower.size ?? willpower, 1) };
}

/** An override replaces the formula. Effects and a grapple still count on top of it. */
function ratingOf(stats: Stats, rating: Rating, armor: number, grappled: boolean): number {
  const { override, bonus } = stats.ratings[rating];
  if (rating !== "hit") return whole((override ?? STANDARD_TARGET) + bonus, MIN_TARGET, MAX_TARGET);
  const base = override ?? baseToHit(dotsOf(stats, "dexterity")) + armor;
  const floor = override === MIN_TARGET ? MIN_TARGET : MIN_TO_HIT;
  return whole(base + bonus + (grappled ? GRAPPLED_TO_HIT : 0), floor, MAX_TARGET);
}

/** `statuses` are those that do not come from the tracks. */
export function deriveCharacter(
  rules: Rules,
  stats: Stats,
  gear: Gear,
  statuses: ReadonlySet<string>,
  log: WoundLog = stats,
): Character {
  const ruleset = RULESETS[rules];
  const worn = gear.armor.filter((armor) => armor.worn);
  const protection = recordOf(["toHit", "soak", "points"], (key) =>
    whole(sumOf(worn.map((armor) => armor[key])), key === "toHit" ? -MAX_STAT : 0),
  );
  const tracks = foldWounds({ rules, sizes: trackSizes(rules, stats) }, log);
  const penalties = ruleset.penalties(tracks.health, tracks.willpower);
  const beaten = ruleset.defeated(tracks.health);
  const grappled = tracks.grappled || statuses.has("grappled");
  return {
    ...gear,
    rules,
    stats,
    ratings: recordOf(RATINGS, (rating) => ratingOf(stats, rating, protection.toHit, grappled)),
    protection,
    log,
    tracks,
    penalties,
    impaired: penalties.some((penalty) => penalty.level === "impaired"),
    beaten,
    defeated: beaten || statuses.has("dead"),
    grappled,
  };
}

export function initiativeOf(character: Character): string {
  const penalty = sumOf(character.penalties.map(({ dice }) => dice));
  return RULESETS[character.rules].initiative((trait) => dotsOf(character.stats, trait), penalty);
}

export function isCombatSkill(stats: Stats, trait: string): boolean {
  return isOneOf(["brawl", "melee", "firearms", "deCarta"], trait) || (stats.ownSkills[trait]?.combat ?? false);
}

/** The names of the weapons and specialties that name a trait. */
export function usersOf({ weapons, stats }: Character, trait: string): string[] {
  const specialties = Object.values(stats.specialties).filter((specialty) => specialty.trait === trait);
  return [...weapons.filter(({ skill }) => skill === trait), ...specialties].map(({ name }) => name);
}
