/**
 * Everything that the rules derive from what an actor stores, in one shape for characters and NPCs.
 */
import { staminaSoaks } from "../health/damage";
import { WEAPON_TYPES, type WeaponType } from "../health/damage-types";
import type { WoundLog } from "../health/log";
import { foldWounds, type Tracks } from "../health/wounds";
import { MAX_STAT, MAX_TARGET, MIN_TARGET, STANDARD_TARGET } from "../limits";
import { withConditions, type Condition } from "../powers/conditions";
import type { PowerStats } from "../powers/power-stats";
import { readPower, type StoredPower } from "../powers/stored-power";
import type { PresetStats } from "../presets/preset-stats";
import { RULESETS } from "../rulesets";
import type { Rules } from "../rulesets/choices";
import type { Penalty } from "../rulesets/ruleset";
import { clamp, isOneOf, recordOf, sumOf } from "../values";
import { camelCase, WILLPOWER } from "./names";
import {
  RATINGS,
  type ArmorStats,
  type CharacterStats,
  type ForeignSheet,
  type Named,
  type NpcStats,
  type Rating,
  type Sorted,
  type WeaponStats,
} from "./stats";
import { ATTRIBUTES, categoryOf, SKILLS, TRAITS } from "./traits";

/** An actor's items, by type. */
export interface Gear {
  weapons: (WeaponStats & Named)[];
  armor: (ArmorStats & Named)[];
  powers: (StoredPower & Named)[];
  presets?: (PresetStats & Named)[];
}

/** What an actor of either type stores. */
export type Stats = CharacterStats | NpcStats;

/** An actor as the rules see it: its stats and gear, and all that follows from them. */
export interface Character extends Omit<Gear, "powers"> {
  presets: (PresetStats & Named)[];
  powers: (PowerStats & Named)[];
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
  /**
   * What the powers that are on do to the sheet. `stats` is without them, and formulas read that.
   */
  bonuses: Bonuses;
  /** The conditions that its powers can give, by the world's lists. */
  knownConditions(): readonly Condition[];
  foreign?: ForeignSheet;
}

/** What powers change about a sheet, as against a roll. */
export interface Bonuses {
  /** By the trait's key or id. */
  raises: Record<string, number>;
  health: number;
  willpower: number;
  initiative: number;
  actions: number;
  ignoresWounds: boolean;
}

export const NO_BONUSES: Bonuses = {
  raises: {},
  health: 0,
  willpower: 0,
  initiative: 0,
  actions: 0,
  ignoresWounds: false,
};

/** What a character takes from beyond its own sheet. */
export interface Surroundings {
  /** An unlinked token's own log, and its base actor's trackers. */
  stored?: WoundLog;
  baseValues?: Record<string, number>;
  knownConditions?: () => readonly Condition[];
}

const MIN_TO_HIT = 3;
const GRAPPLED_TO_HIT = -2;

export function isNpc(stats: Stats): stats is NpcStats {
  return "pools" in stats;
}

/**
 * Active Effects can push a stored number anywhere, so each is brought back into range as it is
 * read.
 */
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
  if (!isOneOf(TRAITS, trait))
    return whole(stats.ownSkills[trait]?.dots ?? stats.traits[trait]?.dots ?? 0);
  if (!isNpc(stats)) return isOneOf(ATTRIBUTES, trait) ? whole(stats.attributes[trait]) : 0;
  const pool = whole(stats.pools[categoryOf(trait)]);
  return isOneOf(ATTRIBUTES, trait) ? npcAttribute(pool) : pool;
}

/** With what powers have raised it by. */
export function raisedDots(
  { stats, bonuses }: Pick<Character, "stats" | "bonuses">,
  trait: string,
): number {
  return whole(dotsOf(stats, trait) + (bonuses.raises[trait] ?? 0));
}

function trackSizes(rules: Rules, stats: Stats, bonuses: Bonuses): Tracks["sizes"] {
  const dots = (trait: string): number => raisedDots({ stats, bonuses }, trait);
  const extra = isNpc(stats)
    ? {
        health: 0,
        levels: 0,
        willpower: 0,
        rating: Math.min(10, dots("composure") + dots("resolve")),
      }
    : {
        health: stats.health.bonus,
        levels: stats.health.levels,
        willpower: stats.willpower.bonus,
        rating: stats.willpower.rating,
      };
  const [health, willpower] = RULESETS[rules].trackSizes(dots, extra);
  const typed = isNpc(stats) ? stats : null;
  return {
    health: whole((typed?.health.size ?? health) + bonuses.health, 1),
    willpower: whole((typed?.willpower.size ?? willpower) + bonuses.willpower, 1),
  };
}

/** An override replaces the formula. Effects and a grapple still count on top of it. */
function ratingOf(
  sheet: Pick<Character, "stats" | "bonuses">,
  rating: Rating,
  armor: number,
  grappled: boolean,
): number {
  const { override, bonus } = sheet.stats.ratings[rating];
  if (rating !== "hit") return whole((override ?? STANDARD_TARGET) + bonus, MIN_TARGET, MAX_TARGET);
  const base = override ?? baseToHit(raisedDots(sheet, "dexterity")) + armor;
  const floor = override === MIN_TARGET ? MIN_TARGET : MIN_TO_HIT;
  return whole(base + bonus + (grappled ? GRAPPLED_TO_HIT : 0), floor, MAX_TARGET);
}

/** `statuses` are those that do not come from the tracks. derive.ts works out the bonuses. */
export function characterWith(
  bonuses: Bonuses,
  rules: Rules,
  stats: Stats,
  gear: Gear,
  statuses: ReadonlySet<string>,
  { stored = stats, baseValues, knownConditions = () => [] }: Surroundings,
): Character {
  const ruleset = RULESETS[rules];
  const worn = gear.armor.filter((armor) => armor.worn);
  const protection = recordOf(["toHit", "soak", "points"], (key) =>
    whole(sumOf(worn.map((armor) => armor[key])), key === "toHit" ? -MAX_STAT : 0),
  );
  const terms = {
    rules,
    sizes: trackSizes(rules, stats, bonuses),
    trackers: stats.trackers,
    baseValues,
  };
  const log = { wounds: stored.wounds, undone: stored.undone, cuts: stored.cuts ?? {} };
  const tracks = foldWounds(terms, log);
  const penalties = ruleset.penalties(tracks.health, tracks.willpower);
  const beaten = ruleset.defeated(tracks.health);
  const grappled = tracks.statuses.includes("grappled") || statuses.has("grappled");
  return {
    weapons: gear.weapons,
    armor: gear.armor,
    presets: gear.presets ?? [],
    powers: withConditions(gear.powers, tracks).map(readPower),
    rules,
    stats,
    bonuses,
    knownConditions,
    ratings: recordOf(RATINGS, (rating) =>
      ratingOf({ stats, bonuses }, rating, protection.toHit, grappled),
    ),
    protection,
    log,
    tracks,
    penalties,
    impaired: penalties.some((penalty) => penalty.level === "impaired"),
    beaten,
    defeated: beaten || statuses.has("dead") || tracks.statuses.includes("dead"),
    grappled,
  };
}

export function initiativeOf(character: Character): string {
  const { rules, penalties, bonuses } = character;
  const penalty = bonuses.ignoresWounds ? 0 : sumOf(penalties.map(({ dice }) => dice));
  return RULESETS[rules].initiative(
    (trait) => raisedDots(character, trait),
    penalty,
    bonuses.initiative,
  );
}

export function isCombatSkill(stats: Stats, trait: string): boolean {
  return (
    isOneOf(["brawl", "melee", "firearms", "deCarta"], trait) ||
    (stats.ownSkills[trait]?.combat ?? false)
  );
}

export function hasHunger({ nature, usesHunger }: Stats): boolean {
  return nature === "vampire" && usesHunger;
}

/** What a trait, a tracker or Willpower adds to a pool. */
export function valueOf({ stats, tracks, rules }: Character, id: string): number {
  if (id === WILLPOWER) return RULESETS[rules].willpowerDice(tracks.willpower);
  return Object.hasOwn(tracks.values, id) ? (tracks.values[id] ?? 0) : dotsOf(stats, id);
}

export function soaksWithStamina({ soak, nature }: Stats, type: WeaponType): boolean {
  const { stamina } = soak[type];
  return stamina === "byNature" ? staminaSoaks(nature, type) : stamina === "yes";
}

/** The dice that soak each type of damage, before armour and powers. */
export function ownSoak(stats: Stats): Record<WeaponType, number> {
  return recordOf(WEAPON_TYPES, (type) =>
    whole((soaksWithStamina(stats, type) ? dotsOf(stats, "stamina") : 0) + stats.soak[type].bonus),
  );
}

/** Every trait and tracker, under its name in camelCase, and under its id where that is free. */
export function ownValues(character: Character): Record<string, number> {
  const entries = [character.stats.traits, character.stats.trackers].flatMap((each) =>
    Object.entries<Sorted>(each),
  );
  const byId = entries.map(([id]): [string, number] => [id, valueOf(character, id)]);
  const byName = entries.map(([id, { name }]): [string, number] => [
    camelCase(name),
    valueOf(character, id),
  ]);
  return Object.fromEntries([...byId, ...byName]);
}
