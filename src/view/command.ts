/** Reads "dex + melee vs dex + dodge", as typed in chat or in a journal link. */
import type { Character } from "../rules/character/character";
import { CATEGORIES, TRAITS } from "../rules/character/traits";
import { RULESETS } from "../rules/rulesets";
import { ROLL_KINDS, type RollKind } from "./forms/roll-request";
import { traitName, type Translate } from "./labels";

export const MAX_COMMAND = 300;

export interface Command {
  kind: RollKind;
  traits: string[];
  asked: string[];
  /** Values for the roll dialog's fields. */
  typed: Record<string, string>;
}

/** Its message is for the user, and names the word at fault. */
export class UnreadCommand extends Error {}

function plain(word: string): string {
  return word
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A whole name wins over a prefix, and the ruleset's own traits over the other's. */
function matchesOf(t: Translate, character: Character, word: string): string[] {
  const { stats } = character;
  const { attributes, skills } = RULESETS[character.rules];
  const own = Object.keys(stats.ownSkills);
  const spellings = (trait: string): string[] =>
    [traitName(t, stats, trait), own.includes(trait) ? "" : trait].map(plain);
  const wanted = plain(word);
  const starting = (traits: readonly string[]): string[] =>
    traits.filter((trait) => spellings(trait).some((name) => name.startsWith(wanted)));
  const matches = [
    [...own, ...TRAITS].filter((trait) => spellings(trait).includes(wanted)).slice(0, 1),
    starting(CATEGORIES.flatMap((category) => attributes[category])),
    starting([...own, ...CATEGORIES.flatMap((category) => skills[category])]),
    starting(TRAITS),
  ].find((found) => found.length > 0);
  return wanted === "" ? [] : (matches ?? []);
}

function readTrait(t: Translate, character: Character, word: string): string {
  const [trait, ...rivals] = matchesOf(t, character, word);
  if (trait === undefined) throw new UnreadCommand(t("command.unknown", { word }));
  if (rivals.length === 0) return trait;
  const choices = [trait, ...rivals].map((each) => traitName(t, character.stats, each)).join(", ");
  throw new UnreadCommand(t("command.ambiguous", { word, choices }));
}

function readPool(t: Translate, character: Character, text: string): { traits: string[]; modifier: number } {
  const pool = { traits: [] as string[], modifier: 0 };
  const terms = text
    .replace(/[-−]\s*(?=\d)/g, "+-")
    .split(/[+,]/)
    .map((term) => term.trim())
    .filter(Boolean)
    .flatMap((term) => (matchesOf(t, character, term).length > 0 ? term : term.split(/\s+/)));
  for (const term of terms) {
    if (/^-?\d+$/.test(term)) pool.modifier += Number(term);
    else if (pool.traits.length === 2) throw new UnreadCommand(t("command.tooMany", { word: term }));
    else pool.traits.push(readTrait(t, character, term));
  }
  if (pool.traits.length === 0) throw new UnreadCommand(t("command.empty"));
  return pool;
}

const SKILL_KINDS: Partial<Record<string, RollKind>> = {
  brawl: "hit",
  melee: "hit",
  firearms: "hit",
  deCarta: "hit",
  subterfuge: "lie",
};

/** The kind of contest that a pool's skill suggests. */
export function impliedKind({ stats }: Character, traits: readonly string[]): RollKind {
  return (
    traits.map((trait) => (stats.ownSkills[trait]?.combat ? "hit" : SKILL_KINDS[trait])).find(Boolean) ?? "contest"
  );
}

const FIELD_WORDS = { difficulty: "diff(?:iculty)?|dc", needed: "need(?:ed|s)?", goal: "goal" };

export function readCommand(t: Translate, character: Character, name: "contest" | "pool", text: string): Command {
  if (text.length > MAX_COMMAND) throw new UnreadCommand(t("error.tooLong", { max: MAX_COMMAND }));
  const typed: Record<string, string> = {};
  let rest = ` ${text} `;
  const take = (pattern: string): string | undefined => {
    const match = new RegExp(`\\s${pattern}(?=\\s)`, "i").exec(rest);
    if (match) rest = rest.replace(match[0], " ");
    return match?.[1];
  };
  for (const [field, words] of Object.entries(FIELD_WORDS)) {
    const value = take(`(?:${words})\\s*=?\\s*(\\d+)`);
    if (value !== undefined) typed[field] = value;
  }
  const stated = take("(?:to\\s+)?(hit|entrance|dominate|lie)")?.toLowerCase();
  const [ours = "", theirs, extra] = rest.split(/\s(?:vs?\.?|versus|against)(?=\s)/i);
  const surplus = extra ?? (name === "pool" ? theirs : undefined);
  if (surplus !== undefined) throw new UnreadCommand(t("command.tooMany", { word: surplus.trim() }));
  const { traits, modifier } = readPool(t, character, ours);
  const asked = theirs === undefined ? { traits: [], modifier: 0 } : readPool(t, character, theirs);
  if (asked.modifier !== 0) throw new UnreadCommand(t("command.defenderModifier", { word: asked.modifier }));

  const kind = ROLL_KINDS.find((each) => each === stated) ?? (typed.goal ? "contest" : impliedKind(character, traits));
  // With no die target to set, a static roll's difficulty is the number of successes that it needs.
  if (name === "pool" && typed.difficulty && !typed.needed && !RULESETS[character.rules].hasDifficulties) {
    typed.needed = typed.difficulty;
    delete typed.difficulty;
  }
  return {
    kind: name === "pool" ? "static" : kind,
    traits,
    asked: asked.traits,
    typed: { ...typed, modifier: String(modifier) },
  };
}
