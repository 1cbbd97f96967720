import { dotsOf, isNpc, valueOf, type Character, type Stats } from "../character/character";
import { isExtra, ownName, WILLPOWER } from "../character/names";
import { ATTRIBUTES, categoryOf, isSkill, TRAITS, type Category } from "../character/traits";
import { MAX_DICE, MAX_TARGET, MIN_TARGET } from "../limits";
import { RULESETS } from "../rulesets";
import type { Rules } from "../rulesets/choices";
import type { Penalty } from "../rulesets/ruleset";
import { clamp, isOneOf, sumOf } from "../values";

/**
 * `trait` and `penalty` are named by a key, so that each viewer reads them in their own language.
 */
export const PART_KINDS = [
  "trait",
  "ownSkill",
  "ownTrait",
  "dice",
  "specialty",
  "weapon",
  "penalty",
  "repeated",
  "modifier",
  "circumstance",
  "missing",
  "share",
  "extraAction",
] as const;

/** One thing that adds dice to a pool or takes them away. */
export interface Part {
  kind: (typeof PART_KINDS)[number];
  name: string;
  dice: number;
}

export function isTrait(stats: Stats, trait: string): boolean {
  return isOneOf(TRAITS, trait) || Object.hasOwn(stats.ownSkills, trait) || isExtra(stats, trait);
}

/**
 * A pool is physical, social or mental by its first attribute, or else by its skill. With neither
 * it is none of them.
 */
export function poolCategory(stats: Stats, traits: readonly string[]): Category | null {
  const usual = traits.filter((trait) => !isExtra(stats, trait));
  const leading = usual.find((trait) => !isSkill(trait)) ?? usual[0];
  if (leading === undefined) return null;
  return isOneOf(TRAITS, leading)
    ? categoryOf(leading)
    : (stats.ownSkills[leading]?.category ?? "physical");
}

function traitPart(character: Character, trait: string): Part {
  const { stats } = character;
  const dice = Math.min(MAX_DICE, valueOf(character, trait));
  if (isOneOf(TRAITS, trait) || trait === WILLPOWER) return { kind: "trait", name: trait, dice };
  return {
    kind: isExtra(stats, trait) ? "ownTrait" : "ownSkill",
    name: ownName(stats, trait) ?? "",
    dice,
  };
}

/**
 * An NPC rolls one number for its attributes and skills: an exceptional skill if it has the one
 * asked for, or else the category's pool. A lone attribute beside a trait of its own is only an
 * attribute.
 */
function rolledTraits(stats: Stats, traits: readonly string[]): readonly string[] {
  const known = traits.filter((trait) => isTrait(stats, trait));
  if (!isNpc(stats)) return known;
  const extras = known.filter((trait) => isExtra(stats, trait));
  const usual = known.filter((trait) => !isExtra(stats, trait));
  const category = poolCategory(stats, usual);
  if (
    category === null ||
    (extras.length > 0 && usual.length === 1 && isOneOf(ATTRIBUTES, usual[0]))
  )
    return known;
  return [usual.find((trait) => isSkill(trait) && dotsOf(stats, trait) > 0) ?? category, ...extras];
}

/** The wound penalties that fall on a pool of these traits. */
export function penaltiesOn({ stats, penalties }: Character, traits: readonly string[]): Penalty[] {
  const category = poolCategory(stats, traits);
  return penalties.filter(
    ({ dice, categories }) => dice !== 0 && category && categories.includes(category),
  );
}

/** The same, as parts of the pool. */
export function penaltyParts(character: Character, traits: readonly string[]): Part[] {
  const penalties = penaltiesOn(character, traits);
  return penalties.map(({ level, dice }) => ({ kind: "penalty", name: level, dice }));
}

/** The traits' dice, and the wound penalties that fall on them. */
export function traitParts(character: Character, traits: readonly string[]): Part[] {
  return [
    ...rolledTraits(character.stats, traits).map((trait) => traitPart(character, trait)),
    ...penaltyParts(character, traits),
  ];
}

/** Such a pool has no Hunger dice, and no reroll. */
export function rollsWillpower(parts: readonly Part[]): boolean {
  return parts.some(({ kind, name }) => kind === "trait" && name === WILLPOWER);
}

export function diceIn(parts: readonly { dice: number }[]): number {
  return sumOf(parts.map((part) => part.dice));
}

/**
 * What powers add to their owner's pool. Where there is no difficulty to lower, each step is a die.
 */
export function powerDice(
  rules: Rules,
  powers: readonly { dice: number; ownDifficulty: number }[],
): number {
  const steps = RULESETS[rules].hasDifficulties
    ? 0
    : sumOf(powers.map((power) => power.ownDifficulty));
  return diceIn(powers) - steps;
}

/** Everything is added up first and clamped once, so the order of the parts never matters. */
export function poolSize(rules: Rules, dice: readonly number[]): number {
  return clamp(sumOf(dice), RULESETS[rules].minDice, MAX_DICE);
}

export function dieTarget(steps: readonly number[]): number {
  return clamp(sumOf(steps), MIN_TARGET, MAX_TARGET);
}

export function rouseFails(face: number): boolean {
  return face <= 5;
}

/**
 * Deals dice round the targets in turn, passing over those who have their share. Gives each die's
 * target. The Hunger dice come first, so `hungerShares` are handed out before the deal begins.
 */
export function dealDice(
  size: number,
  targets: number,
  shares: readonly number[] = [],
  hungerShares: readonly number[] = [],
): number[] {
  const dealt = hungerShares
    .slice(0, targets)
    .flatMap((share, target) => Array<number>(share).fill(target));
  const wanted = Array.from(
    { length: targets },
    (_, target) => (shares[target] ?? 0) - (hungerShares[target] ?? 0),
  );
  for (let turn = 0; dealt.length < size && targets > 0; turn++) {
    const target = turn % targets;
    const share = wanted[target] ?? 0;
    if (share <= 0 && wanted.some((other) => other > 0)) continue;
    wanted[target] = share - 1;
    dealt.push(target);
  }
  return dealt.slice(0, size);
}

/** Of a pool as it is declared, before the GM, helpers or an opponent have had a say. */
export function sizeOfPool(
  { rules }: Pick<Character, "rules">,
  { parts, powers }: { parts: readonly Part[]; powers: Parameters<typeof powerDice>[1] },
): number {
  return poolSize(rules, [diceIn(parts), powerDice(rules, powers)]);
}
