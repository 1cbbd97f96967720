/** Builds what a roll stores from what its roller chose. The dialog, commands and the API all come through here. */
import type { Character } from "../rules/character/character";
import type { Rating, WeaponStats } from "../rules/character/stats";
import { isSkill } from "../rules/character/traits";
import { dealDice } from "../rules/dice/pool";
import { STANDARD_TARGET } from "../rules/limits";
import { RULESETS } from "../rules/rulesets";
import type { HouseRules } from "../rules/rulesets/choices";
import { declarationOf, shortName, snapshotOf, type Choice, type Identity } from "./declare";
import type { Declaration, Opening } from "./opening";
import { poolOf } from "./results/pools";
import { initialState, splitsPool } from "./state";
import { staticScoring, type StaticRoll } from "./static-roll";

export const ROLL_KINDS = ["hit", "entrance", "dominate", "lie", "emotionalLie", "contest", "static"] as const;
/** What a roll is for, as the dialog and the API name it. */
export type RollKind = (typeof ROLL_KINDS)[number];

/** What each kind of roll is made against, and the pool that it starts from when none was picked. */
export const KINDS: Record<RollKind, { rating: Rating | null; lie?: true; traits: string[] }> = {
  hit: { rating: "hit", traits: ["strength", "brawl"] },
  entrance: { rating: "entrance", traits: ["charisma", "persuasion"] },
  dominate: { rating: "dominate", traits: ["manipulation", "persuasion"] },
  lie: { rating: "dominate", lie: true, traits: ["manipulation", "subterfuge"] },
  emotionalLie: { rating: "entrance", lie: true, traits: ["manipulation", "subterfuge"] },
  contest: { rating: null, traits: ["dexterity", "athletics"] },
  static: { rating: null, traits: ["wits"] },
};

/** Someone who could take part in a roll. */
export interface Contender {
  identity: Identity;
  character: Character;
}

/** The roller, and the state of the world that the roll is made in. */
export interface RollSetting extends Contender {
  house: HouseRules;
  gms: string[];
  isGm: boolean;
  /** `turnOf` is null when it is the roller's turn, and empty when it is a hidden combatant's. */
  combat: { round: string; turnOf: string | null } | null;
}

/** How a split pool, and its Hunger dice, are shared among the targets. */
export type Split = Pick<Opening, "shares" | "hungerShares">;

/** What a roller can choose. Whatever is left out takes its usual value. */
export interface RollChoices extends Partial<Choice> {
  kind: RollKind;
  /** Puts Willpower at stake in a social contest. */
  conflict?: boolean;
  difficulty?: number;
  needed?: number;
  goal?: number;
  title?: string;
  /** The traits that the defender is asked to roll. */
  asked?: readonly string[];
  split?: Split;
}

/** The choices that only some rolls have. */
export const CONDITIONAL_CHOICES = ["weapon", "effort", "conflict", "difficulty", "goal", "needed"] as const;

/** Which of those this kind of roll has, under these rules, for this user. */
export function choicesOpen(
  { character, isGm }: RollSetting,
  { kind, conflict }: RollChoices,
): Record<(typeof CONDITIONAL_CHOICES)[number], boolean> {
  const ruleset = RULESETS[character.rules];
  const { rating } = KINDS[kind];
  const social = rating !== null && rating !== "hit" && ruleset.canHarm("willpower", rating);
  const harms = kind === "hit" || (social && conflict === true);
  return {
    weapon: kind === "hit" && character.weapons.length > 0,
    effort: ruleset.willpowerBuys === "success",
    conflict: social,
    // A rating is the defender's, so only a GM can put a number in its place.
    difficulty: ruleset.hasDifficulties && (isGm || rating === null),
    goal: kind !== "static" && !harms,
    needed: kind === "static",
  };
}

/** The id of the weapon chosen, or else of the one that fits the traits best. Empty for bare hands. */
export function weaponFor({ weapons }: Character, { kind, weapon, traits = [] }: RollChoices): string {
  if (kind !== "hit") return "";
  const bySkill = weapons.filter(({ skill }) => skill !== "brawl" && traits.includes(skill));
  const fitting = bySkill.find(({ attribute }) => traits.includes(attribute)) ?? bySkill[0];
  return weapon ?? fitting?.id ?? "";
}

/** A weapon's pool, with any traits picked on the sheet in place of its own. */
export function withPicked({ attribute, skill }: WeaponStats, picked: readonly string[]): readonly string[] {
  const [only, ...more] = picked;
  if (only === undefined) return [attribute, skill];
  if (more.length > 0) return picked;
  return isSkill(only) ? [attribute, only] : [only, skill];
}

/** The traits chosen, or else the weapon's, or else those that are usual for this kind of roll. */
export function traitsFor(character: Character, choices: RollChoices): readonly string[] {
  if (choices.traits?.length) return choices.traits;
  const id = weaponFor(character, choices);
  const weapon = character.weapons.find((each) => each.id === id);
  return weapon ? [weapon.attribute, weapon.skill] : KINDS[choices.kind].traits;
}

export function attackFor(character: Character, choices: RollChoices): Declaration {
  return declarationOf(character, {
    ...choices,
    traits: traitsFor(character, choices),
    weapon: weaponFor(character, choices),
  });
}

function harmsOf({ kind, conflict }: RollChoices): Opening["harms"] {
  if (kind === "hit") return "health";
  return conflict ? "willpower" : null;
}

/** Who has the turn, under rules where that holds an attacker up. */
export function othersTurn({ character, combat }: RollSetting): string | null {
  return RULESETS[character.rules].aggressorHasTurn ? (combat?.turnOf ?? null) : null;
}

/** The attacker's pool, with the powers that they have invoked. */
export function attackSize(opening: Opening): number {
  const state = initialState(opening);
  return poolOf(state, state.attacker);
}

/** Deals the dice round the targets in turn, or by `shares` where those are given, with the Hunger dice first. */
export function evenSplit(opening: Opening, shares?: number[]): Split {
  const size = attackSize(opening);
  const targets = opening.defenders.length;
  const countsIn = (dealt: number[]): number[] =>
    opening.defenders.map((_, slot) => dealt.filter((each) => each === slot).length);
  const split = { shares: shares ?? countsIn(dealDice(size, targets)) };
  const hunger = Math.min(opening.attack.hunger, size);
  return hunger > 0 ? { ...split, hungerShares: countsIn(dealDice(hunger, targets, split.shares)) } : split;
}

export function openingFor(setting: RollSetting, choices: RollChoices, defenders: readonly Contender[]): Opening {
  const { identity, character, combat } = setting;
  const { rating, lie = false } = KINDS[choices.kind];
  // A GM who rolls out of turn has given their own permission.
  const turnOf = setting.isGm ? null : othersTurn(setting);
  const opening: Opening = {
    rules: character.rules,
    house: setting.house,
    gms: setting.gms,
    title: choices.title ?? "",
    rating,
    lie,
    harms: harmsOf(choices),
    difficulty: choices.difficulty ?? null,
    goal: choices.goal ?? null,
    combatRound: combat?.round ?? null,
    turnOf: turnOf === null ? null : shortName(turnOf),
    asked: [...(choices.asked ?? [])],
    shares: [],
    rolledDiceStand: true,
    attacker: snapshotOf(identity, character, null),
    attack: attackFor(character, choices),
    defenders: defenders.map((defender) => snapshotOf(defender.identity, defender.character, rating)),
  };
  if (!splitsPool(initialState(opening))) return opening;
  return { ...opening, ...(choices.split ?? evenSplit(opening)) };
}

export function rollerOf({ actor, token, hidden }: Identity): Pick<StaticRoll, "actor" | "hiddenToken"> {
  return hidden && token ? { actor, hiddenToken: token } : { actor };
}

export function staticRollFor({ identity, character, house }: RollSetting, choices: RollChoices): StaticRoll {
  const { rules } = character;
  const { difficulty = STANDARD_TARGET, needed = 1, title = "" } = choices;
  const declaration = attackFor(character, choices);
  return {
    rules,
    ...staticScoring(rules, house, declaration, difficulty),
    needed,
    title,
    ...rollerOf(identity),
    declaration,
  };
}
