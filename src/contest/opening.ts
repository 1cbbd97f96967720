/** The shape of a card's data. Whatever is read from a message is untrusted, and is parsed against these first. */
import * as v from "valibot";
import { COSTS, NATURES, RATINGS } from "../rules/character/stats";
import { diceIn, PART_KINDS } from "../rules/dice/pool";
import { BOXED_TRACKS, WEAPON_TYPES } from "../rules/health/damage-types";
import { MAX_DICE, MAX_HUNGER, MAX_STAT, MAX_TARGET, MIN_TARGET } from "../rules/limits";
import { HOUSE_RULES, RULES } from "../rules/rulesets/choices";
import { recordOf } from "../rules/values";
import { MAX_DEFENDERS, MAX_GOAL, MAX_NAME, MAX_PATH, MAX_POWERS, MAX_STEPS } from "./limits";

export function integer(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function text(max: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(max));
}

/** The length is checked first, so that a huge list is refused without being read. */
export function list<T>(item: v.GenericSchema<T>, max: number, min = 0): v.GenericSchema<T[]> {
  const fits = (value: unknown): boolean => Array.isArray(value) && value.length >= min && value.length <= max;
  return v.pipe(v.custom<T[]>(fits), v.array(item));
}

export const Id = v.pipe(v.string(), v.regex(/^\w{1,32}$/));
export const UserIds = list(Id, 200);
export const Difficulty = integer(MIN_TARGET, MAX_TARGET);
export const Steps = integer(-MAX_STEPS, MAX_STEPS);
const Stat = integer(0, MAX_STAT);

/** A participant, fixed by UUID, with the few numbers that the contest needs. */
export const ActorSnapshot = v.object({
  actor: text(MAX_PATH),
  token: v.nullable(text(MAX_PATH)),
  name: text(MAX_NAME),
  img: text(MAX_PATH),
  hidden: v.boolean(),
  /** Players only: a GM may always act. */
  owners: UserIds,
  nature: v.picklist(NATURES),
  strength: Stat,
  stamina: Stat,
  points: Stat,
  soak: Stat,
  /** Whichever of the three ratings this contest is against. */
  rating: Difficulty,
  defeated: v.boolean(),
});
/** A participant as they were when they joined the contest. */
export type ActorSnapshot = v.InferOutput<typeof ActorSnapshot>;

export const Power = v.object({
  id: Id,
  name: text(MAX_NAME),
  ownDifficulty: Steps,
  opponentDifficulty: Steps,
  dice: integer(-MAX_STAT, MAX_STAT),
  soak: Stat,
  advantage: v.boolean(),
  cost: v.picklist(COSTS),
});
/** The numbers of a power that was invoked. */
export type Power = v.InferOutput<typeof Power>;

/** A power that a side has invoked. The GM may have struck it out. */
export interface Invoked extends Power {
  struck: boolean;
  /** The face of its Rouse check, once rolled. */
  rouse: number | null;
}

export const PoolPart = v.object({
  kind: v.picklist(PART_KINDS),
  name: text(MAX_NAME),
  dice: integer(-MAX_DICE, MAX_DICE),
});

/** What one side brings to the roll. */
export const Declaration = v.object({
  parts: v.pipe(
    list(PoolPart, 10),
    v.check((parts) => diceIn(parts) <= MAX_DICE),
  ),
  hunger: integer(0, MAX_HUNGER),
  weapon: v.nullable(
    v.object({
      name: text(MAX_NAME),
      damage: Stat,
      type: v.picklist(WEAPON_TYPES),
      addsStrength: v.boolean(),
      ranged: v.boolean(),
    }),
  ),
  powers: v.pipe(
    list(Power, MAX_POWERS),
    v.check((powers) => new Set(powers.map((power) => power.id)).size === powers.length),
  ),
  /** Willpower spent for a success. */
  effort: v.boolean(),
});
/** One side's pool, weapon and powers. */
export type Declaration = v.InferOutput<typeof Declaration>;

export const Opening = v.object({
  rules: v.picklist(RULES),
  /** A house rule that is newer than the card was off. */
  house: v.object(recordOf(HOUSE_RULES, () => v.optional(v.boolean(), false))),
  gms: UserIds,
  title: text(MAX_NAME),
  rating: v.nullable(v.picklist(RATINGS)),
  lie: v.boolean(),
  harms: v.nullable(v.picklist(BOXED_TRACKS)),
  /** The attacker's difficulty, where the GM has named one in place of the rating. */
  difficulty: v.nullable(Difficulty),
  /** The successes that win an extended contest. */
  goal: v.nullable(integer(1, MAX_GOAL)),
  /** Names the combat and its round, so that repeated defences can be counted. */
  combatRound: v.nullable(text(MAX_NAME)),
  /** Who had the turn, if the attacker did not. */
  turnOf: v.nullable(text(MAX_NAME)),
  /** The traits that the defender is asked to roll. */
  asked: list(Id, 2),
  /** How a split pool is shared out; empty for round in turn. */
  shares: list(integer(1, MAX_DICE), MAX_DEFENDERS),
  /** How many dice of each share are Hunger dice; left out for round in turn. */
  hungerShares: v.optional(list(integer(0, MAX_HUNGER), MAX_DEFENDERS)),
  /** Older cards lack this. On them a power can take away a die that has been rolled. */
  rolledDiceStand: v.optional(v.literal(true)),
  attacker: ActorSnapshot,
  attack: Declaration,
  defenders: list(ActorSnapshot, MAX_DEFENDERS, 1),
});
/** All that a card stores: the attack, its targets and the rules in force. */
export type Opening = v.InferOutput<typeof Opening>;

export function parseOpening(data: unknown): Opening | null {
  const parsed = v.safeParse(Opening, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
