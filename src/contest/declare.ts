/** Turns a live character and a user's choices into what a card stores. */
import { dotsOf, ownSoak, whole, type Character } from "../rules/character/character";
import { knownTraits, WILLPOWER } from "../rules/character/names";
import type { Named, Rating } from "../rules/character/stats";
import type { Circumstance } from "../rules/dice/circumstances";
import { SPECIAL_KINDS, type SpecialKind } from "../rules/dice/die";
import { isTrait, rollsWillpower, traitParts, type Part } from "../rules/dice/pool";
import { specialDiceFor } from "../rules/dice/special-dice";
import { BARE_HANDS } from "../rules/health/damage";
import { MAX_STAT, STANDARD_TARGET } from "../rules/limits";
import type { PowerStats } from "../rules/powers/power-stats";
import { ONE_WILLPOWER, type Price } from "../rules/powers/prices";
import type { PowerAnswer } from "../rules/powers/questions";
import { headingOf, type PlannedRoll } from "../rules/powers/scopes";
import { namesInFormulas } from "../rules/powers/users";
import { RULESETS } from "../rules/rulesets";
import type { Stance } from "../rules/rulesets/defences";
import { definedIn, isOneOf, present, recordOf } from "../rules/values";
import { guardsOf, isIdle, powersFor, type Situation } from "./declared-powers";
import { MAX_PATH, MAX_POWERS, shortName } from "./limits";
import type { ActorSnapshot, Declaration } from "./opening";
import { NO_DEFENCE } from "./participant";
import type { RoundAction, ShareChoice } from "./round-actions";

/** Who a character is in the world: what the rules do not know. */
export type Identity = Pick<
  ActorSnapshot,
  "actor" | "token" | "name" | "img" | "hidden" | "owners"
>;

/** Ids name the character's own weapon, specialty and powers. */
export interface Choice extends ShareChoice {
  traits: readonly string[];
  /** The names of the traits that were asked for, and that the sheet lacks. */
  missing?: readonly string[];
  /** A bare number of dice, beside the traits or in place of them. */
  dice?: number;
  /** False leaves Hunger dice out. */
  hunger?: boolean;
  /** Whether the roll strikes a blow, with the weapon or else with bare hands. */
  strikes?: boolean;
  /** Keeps the lasting powers that could not matter off the card. */
  situation?: Situation;
  weapon?: string;
  specialty?: string;
  modifier?: number;
  circumstances?: readonly Circumstance[];
  powers?: readonly string[];
  /** To the powers' questions, by each power's id. */
  answers?: Record<string, PowerAnswer>;
  /** The powers that are on, apply only sometimes, and do not this time. */
  without?: readonly string[];
  effort?: boolean;
}

export function isSamePool(a: Choice, b: Choice): boolean {
  return a.traits.toSorted().join() === b.traits.toSorted().join() && a.dice === b.dice;
}

export function snapshotOf(
  identity: Identity,
  character: Character,
  rating: Rating | null,
): ActorSnapshot {
  const { stats, protection } = character;
  const snapshot: ActorSnapshot = {
    ...identity,
    name: shortName(identity.name),
    img: identity.img.length > MAX_PATH ? "" : identity.img,
    nature: stats.nature,
    strength: dotsOf(stats, "strength"),
    stamina: dotsOf(stats, "stamina"),
    points: protection.points,
    soak: protection.soak,
    rating: rating ? character.ratings[rating] : STANDARD_TARGET,
    defeated: character.defeated,
  };
  const setsSoak = Object.values(stats.soak).some(
    ({ stamina, bonus }) => stamina !== "byNature" || bonus !== 0,
  );
  if (setsSoak) snapshot.ownSoak = ownSoak(stats);
  const guards = guardsOf(character);
  if (guards.length > 0) snapshot.guards = guards;
  return snapshot;
}

/** The power whose pool this is, if any. */
function rolledPower({ powers }: Character, choice: Choice): (PowerStats & Named) | undefined {
  return powers.find(({ id, pool }) => pool !== "" && choice.powers?.includes(id));
}

function headingsIn(character: Character, choice: Choice): string[] {
  const power = rolledPower(character, choice);
  return present([
    ...choice.traits.map((trait) => character.stats.traits[trait]?.heading),
    power && headingOf(character, power),
  ]);
}

/** A declaration always stores its Hunger dice, and the other kinds where it has any. */
export function specialDiceIn(
  character: Character,
  { headings }: PlannedRoll,
): Pick<Declaration, SpecialKind> {
  const counts = recordOf(
    SPECIAL_KINDS,
    (kind) => specialDiceFor(character, kind, headings) || undefined,
  );
  return { hunger: 0, ...definedIn(counts) };
}

function roleIn({ situation, strikes }: Choice): PlannedRoll["role"] {
  if (!situation?.opposed) return null;
  return situation.meets && !strikes ? "defending" : "attacking";
}

function isShot(attack: { ranged?: boolean } | null | undefined): boolean {
  return attack?.ranged === true;
}
function isCheck(character: Character, choice: Choice): boolean {
  if (choice.traits.length > 0 || !rolledPower(character, choice)) return false;
  return !allowsReroll(character, choice);
}

export function plannedRoll(character: Character, choice: Choice, dodges = 0): PlannedRoll {
  const { traits, strikes, circumstances = [], without = [] } = choice;
  const { inFight = false, against = null, meets } = choice.situation ?? {};
  const weapon = character.weapons.find(({ id }) => id === choice.weapon);
  const power = rolledPower(character, choice);
  // Fists, claws and knuckles are all fought with bare hands.
  const blow = {
    ...(weapon ?? BARE_HANDS),
    armed: weapon !== undefined && weapon.skill !== "brawl",
  };
  return {
    traits,
    blow: strikes ? blow : null,
    inFight,
    role: roleIn(choice),
    against,
    ranged: isShot(strikes ? weapon : meets),
    headings: headingsIn(character, choice),
    resists: meets?.heading ?? "",
    circumstances,
    power: power?.id,
    level: power?.level,
    isCheck: isCheck(character, choice),
    dodges,
    without,
  };
}

/**
 * Willpower rerolls a pool that rests on an attribute, a skill or a trait. A bare number stands for
 * one.
 */
function allowsReroll(character: Character, choice: Choice): boolean {
  const { stats } = character;
  const read =
    choice.dice === undefined
      ? []
      : knownTraits(stats, namesInFormulas(rolledPower(character, choice)?.pool ?? ""));
  const restsOn = [...choice.traits, ...read];
  return (
    restsOn.length === 0 ||
    restsOn.some((id) => id !== WILLPOWER && !Object.hasOwn(stats.trackers, id))
  );
}

const DODGING: Stance[] = ["dodge", "cover", "other"];

export function dodgesAmong(earlier: readonly RoundAction[]): number {
  return whole(earlier.filter(({ stance }) => isOneOf(DODGING, stance)).length);
}

function partsOf(character: Character, choice: Choice, earlierDefences: number): Part[] {
  const ruleset = RULESETS[character.rules];
  const weapon = character.weapons.find(({ id }) => id === choice.weapon);
  const { name = "", accuracy = 0 } = weapon ?? {};
  const specialty = Object.entries(character.stats.specialties).find(
    ([id]) => id === choice.specialty,
  )?.[1];
  // A weapon knows a skill of the sheet's own by its id, so one that was deleted has no name left.
  const lacksSkill = weapon && !isTrait(character.stats, weapon.skill);
  const missing = [...(choice.missing ?? []), ...(lacksSkill ? [""] : [])];
  const extras: Part[] = [
    { kind: "weapon", name, dice: whole(accuracy, -MAX_STAT) },
    { kind: "repeated", name: "", dice: -whole(earlierDefences * ruleset.repeatedDefenceDice) },
    { kind: "modifier", name: "", dice: choice.modifier ?? 0 },
    ...(choice.circumstances ?? []).map((each): Part => ({
      kind: "circumstance",
      name: each.name,
      dice: each.dice,
    })),
  ];
  return [
    ...traitParts(character, choice.traits),
    ...(choice.dice === undefined ? [] : [{ kind: "dice" as const, name: "", dice: choice.dice }]),
    ...(specialty
      ? [{ kind: "specialty" as const, name: specialty.name, dice: ruleset.specialtyDice }]
      : []),
    ...extras.filter((part) => part.dice !== 0),
    ...missing.map((each): Part => ({ kind: "missing", name: each, dice: 0 })),
  ];
}

/** Where the dialog asks which armour is worn, the answer counts for the roll that it is about. */
function ofForeignSheet({
  foreign,
  armor,
  protection,
}: Character): Pick<Declaration, "unrolled" | "points"> {
  if (!foreign) return {};
  return definedIn({
    unrolled: foreign.unrolled,
    points: armor.length > 0 ? protection.points : undefined,
  });
}
/** For a defence, `earlier` is what the character has done in this combat round. */
export function declarationOf(
  character: Character,
  choice: Choice,
  earlier: readonly RoundAction[] = [],
): Declaration {
  const ruleset = RULESETS[character.rules];
  const weapon = character.weapons.find(({ id }) => id === choice.weapon);
  const parts = partsOf(character, choice, earlier.filter(({ stance }) => stance !== null).length);
  const dodges = dodgesAmong(earlier);
  const roll = plannedRoll(character, choice, dodges);
  const { without = [] } = choice;
  return {
    parts: parts.map((part) => ({ ...part, name: shortName(part.name) })),
    ...specialDiceIn(character, roll),
    ...((choice.hunger === false || rollsWillpower(parts)) && { hunger: 0 }),
    ...(choice.hunger === false && { noHunger: true }),
    ...(!allowsReroll(character, choice) && { noReroll: true }),
    ...(dodges > 0 && { dodges }),
    ...ofForeignSheet(character),
    ...(without.length > 0 && { without: without.slice(0, MAX_POWERS) }),
    weapon: weapon
      ? {
          name: shortName(weapon.name),
          damage: whole(weapon.damage),
          type: weapon.type,
          addsStrength: weapon.addsStrength,
          ranged: weapon.ranged,
        }
      : null,
    powers: powersFor(character, choice.powers ?? [], roll, choice.situation, choice.answers),
    effort: (choice.effort ?? false) && ruleset.willpowerBuys === "success",
  };
}

/** The use of a power that rolls nothing, which no power that is on can change. */
export function withoutPool({ powers }: Declaration): Declaration {
  return { ...NO_DEFENCE, powers: powers.filter(({ lasting }) => lasting !== "on") };
}
/** A pool that is only a number of dice, with nothing behind it. */
export function bareDice(dice: number): Declaration {
  return { ...NO_DEFENCE, parts: [{ kind: "modifier", name: "", dice }] };
}

export function pricesOf({ powers, effort }: Pick<Declaration, "powers" | "effort">): Price[] {
  const prices = powers.flatMap((power) => power.prices ?? []);
  return effort ? [...prices, ONE_WILLPOWER] : prices;
}

/**
 * The names of the powers that were chosen, and that this roll leaves out because they could not
 * affect it.
 */
export function idlePowers(character: Character, choice: Choice): string[] {
  const roll = plannedRoll(character, choice);
  const chosen = character.powers.filter(({ id }) => choice.powers?.includes(id));
  return chosen
    .filter((power) => isIdle(character, power, roll, choice.situation))
    .map(({ name }) => name);
}
