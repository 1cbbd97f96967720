/** The names that a stat block can use, and what each means. */
import { compendiumItems } from "../../packs/catalogue";
import { GAME_PRESETS } from "../../packs/presets";
import { traitsMatching } from "../../rules/character/matching";
import { listedNames, plain } from "../../rules/character/names";
import type { Nature, Rating } from "../../rules/character/stats";
import { TRAITS, type Trait } from "../../rules/character/traits";
import type { BoxedTrack } from "../../rules/health/damage-types";
import { traitsOfHeading } from "../../rules/presets/preset-stats";
import { isOneOf } from "../../rules/values";
import type { ItemData, ReadOptions } from "../character";
import { nameKey } from "../words";

/** A name that a number follows. */
export type Rated =
  | { kind: "trait"; name: Trait }
  | { kind: "ownTrait"; name: string; heading: string; insteadOf?: string }
  | { kind: "tracker"; name: string; max: number | null; insteadOf?: string }
  | { kind: "size"; name: BoxedTrack }
  | { kind: "rating"; name: string; rating: Rating }
  | { kind: "hunger"; name: "hunger" };

/** What a name stands for. A list's `heading` is where the names go that we do not know. */
export type Meaning =
  | Rated
  | { kind: "pools"; name: "pools" }
  | { kind: "list"; name: string; heading: string }
  | { kind: "field"; name: string; isLong: boolean }
  | { kind: "nature"; name: string; nature: Nature }
  | { kind: "item"; name: string; item: ItemData };

export const SKILLS_HEADING = "Skills";
export const POWERS_HEADING = "Powers";
export const PATHS_HEADING = "Paths";
export const DIFFICULTY = "General Difficulty";

/** The labels of lists, by the heading that they give. */
const LISTS = {
  "": "Attributes, Secondary Attributes, Standard Dice Pools, Standard Pools, Dice Pools, Pools, Stats, Physical, Social, Mental, Equipment, Gear, Weapons, Weapon, Armor, Armour, Trait, Traits, Dots, Value, Rating",
  [SKILLS_HEADING]:
    "Skills, Abilities, Talents, Knowledges, Exceptional Dice Pools, Exceptional Pools, Exceptional",
  [POWERS_HEADING]: "Powers, Rituals",
  Advantages: "Advantages, Backgrounds, Merits",
  Flaws: "Flaws",
  Disciplines: "Disciplines",
  [PATHS_HEADING]:
    "Paths, Thaumaturgical Paths, Thaumaturgy Paths, Necromantic Paths, Necromancy Paths",
  Virtues: "Virtues",
  Arts: "Arts",
  Realms: "Realms",
};
const SHORT_FIELDS = `Name, Clan, Generation, Sire, Predator, Sect, Embraced, Apparent Age, Player, Nature, Demeanor, Kith, Seeming, Court, House, Total XP, Spent XP, ${DIFFICULTY}`;
const LONG_FIELDS = "Concept, Ambition, Desire, Convictions, Touchstones, Chronicle";
const NATURES: Record<string, Nature> = {
  Vampire: "vampire",
  Kindred: "vampire",
  Ghoul: "mortal",
  Mortal: "mortal",
  Human: "mortal",
};
const OTHER_SPELLINGS = {
  crafts: "craft",
  revolver: "pistol",
  handgun: "pistol",
  baseballbat: "club",
  hp: "health",
  experience: "xp",
  healthlevels: "health",
  wp: "willpower",
  bp: "bloodpotency",
  gen: "generation",
  predatortype: "predator",
  generaldifficulties: "generaldifficulty",
  difficulty: "generaldifficulty",
};
/** A changeling's Arts and Realms are such common words that only their list's label tells. */
const ALWAYS_KNOWN = ["Disciplines", "Blood", "Virtues"];
const MIN_PREFIX = 3;
const DESCRIBED_GEAR = /^(?:(?:armed with|carries|wears) )?(?:an? )?(?:(?!the )\S+ )?(\S+)$/i;

function ratedByPresets(): Rated[] {
  return Object.values(GAME_PRESETS).flatMap(({ system }) => [
    ...Object.values(system.headings)
      .filter(({ name }) => ALWAYS_KNOWN.includes(name))
      .flatMap((row) =>
        traitsOfHeading(row).map(({ name }): Rated => ({
          kind: "ownTrait",
          name,
          heading: row.name,
        })),
      ),
    ...Object.values(system.trackers).map(({ name, max }): Rated => ({
      kind: "tracker",
      name,
      max,
    })),
  ]);
}

function labels(): Meaning[] {
  const fields = (names: string, isLong: boolean): Meaning[] =>
    listedNames(names).map((name) => ({ kind: "field", name, isLong }));
  return [
    ...Object.entries(LISTS).flatMap(([heading, names]) =>
      listedNames(names).map((name): Meaning => ({ kind: "list", name, heading })),
    ),
    ...fields(SHORT_FIELDS, false),
    ...fields(LONG_FIELDS, true),
  ];
}

/** Of presets, only those that fill a field, as a clan does. A condition is no part of anyone. */
function isNameable(item: ItemData): boolean {
  if (item.type === "preset") return item.system.fills !== "";
  return item.type !== "power" || item.system.duration !== "condition";
}

/** The first of a name counts. */
function byName<T extends { name: string }>(all: readonly T[]): Map<string, T> {
  const named = new Map(all.toReversed().map((each) => [nameKey(each.name), each]));
  for (const [other, usual] of Object.entries(OTHER_SPELLINGS)) {
    const meant = named.get(usual);
    if (meant && !named.has(other)) named.set(other, meant);
  }
  named.delete("");
  return named;
}

function onlyOne<T>(found: readonly T[]): T | undefined {
  return new Set(found).size === 1 ? found[0] : undefined;
}

/** Looks names up, for one world and one language. */
export class Meanings {
  readonly #options: ReadOptions;
  readonly #spellings: Map<string, string[]>;
  readonly #rated: Map<string, Rated>;
  readonly #labels = byName(labels());
  readonly #things: Map<string, Meaning>;

  constructor(options: ReadOptions) {
    const { traitNames = {}, items = [], rules = "opposed" } = options;
    this.#options = options;
    this.#spellings = new Map(TRAITS.map((key) => [key, [key, traitNames[key] ?? key].map(plain)]));
    this.#rated = byName<Rated>([
      ...TRAITS.map((name): Rated => ({ kind: "trait", name })),
      ...ratedByPresets(),
      { kind: "ownTrait", name: "Conviction", heading: "Virtues", insteadOf: "Conscience" },
      { kind: "ownTrait", name: "Instinct", heading: "Virtues", insteadOf: "Self-Control" },
      { kind: "size", name: "health" },
      { kind: "size", name: "willpower" },
      { kind: "hunger", name: "hunger" },
      { kind: "rating", name: "To Hit", rating: "hit" },
      { kind: "rating", name: "To Entrance", rating: "entrance" },
      { kind: "rating", name: "To Dominate", rating: "dominate" },
    ]);
    for (const name of TRAITS)
      this.#rated.set(plain(traitNames[name] ?? name), { kind: "trait", name });
    this.#things = byName<Meaning>([
      ...Object.entries(NATURES).map(([name, nature]): Meaning => ({
        kind: "nature",
        name,
        nature,
      })),
      ...[...items, ...compendiumItems(rules)]
        .filter(isNameable)
        .map((item): Meaning => ({ kind: "item", name: item.name, item })),
    ]);
  }

  /** A list's or a field's label. */
  label(name: string): Meaning | undefined {
    return this.#labels.get(plain(name));
  }

  /** What the whole name means before a number. */
  rated(name: string): Rated | undefined {
    if (/^path of /i.test(name)) return { kind: "tracker", name, max: 10, insteadOf: "Humanity" };
    return this.#rated.get(plain(name));
  }

  /** The same for the start of a name, as a command reads it. */
  ratedFrom(start: string): Rated | undefined {
    const wanted = plain(start);
    if (wanted.length < MIN_PREFIX) return undefined;
    const spellings = (trait: string): string[] => this.#spellings.get(trait) ?? [];
    const usual = traitsMatching(start, this.#options.rules ?? "opposed", spellings);
    const [name] = usual;
    if (isOneOf(TRAITS, name)) return usual.length === 1 ? { kind: "trait", name } : undefined;
    return onlyOne([...this.#rated].filter(([key]) => key.startsWith(wanted)).map(([, is]) => is));
  }

  /** An item, a clan or a nature, by its whole name. */
  thing(name: string): Meaning | undefined {
    return this.#things.get(nameKey(name.replace(/^clan /i, "")));
  }

  /** A weapon or armour with a word to describe it: "light pistol", "armed with a Kevlar vest". */
  gearIn(words: string): Meaning | undefined {
    const [, last = ""] = DESCRIBED_GEAR.exec(words) ?? [];
    const found = this.gearFrom(last);
    return found?.name.toLowerCase().endsWith(last.toLowerCase()) ? found : undefined;
  }

  /** A weapon or armour by the start of its name, or by its last word: "shot", "vest". */
  gearFrom(part: string): Meaning | undefined {
    const wanted = nameKey(part);
    if (wanted.length < MIN_PREFIX) return undefined;
    const fitting = [...this.#things].filter(([key, meaning]) => {
      if (meaning.kind !== "item" || !isOneOf(["weapon", "armor"], meaning.item.type)) return false;
      return key.startsWith(wanted) || meaning.name.toLowerCase().endsWith(` ${wanted}`);
    });
    return onlyOne(fitting.map(([, meaning]) => meaning));
  }
}
