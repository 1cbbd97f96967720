/**
 * The shape of a card's data. Whatever is read from a message is untrusted, and is parsed against
 * these first.
 */
import * as v from "valibot";
import { NATURES, RATINGS, UNROLLED_DICE } from "../rules/character/stats";
import { diceIn, PART_KINDS } from "../rules/dice/pool";
import { LONGEST_CHAIN } from "../rules/dice/tens-again";
import { CARD_VERSION } from "../rules/format";
import {
  BOXED_TRACKS,
  DAMAGE_TYPES,
  MARKED_TRACKS,
  SWITCHED_TRACKS,
  WEAPON_TYPES,
} from "../rules/health/damage-types";
import {
  MAX_DICE,
  MAX_FORMULA,
  MAX_HUNGER,
  MAX_NAME,
  MAX_POOL_TRAITS,
  MAX_POWER_ROWS,
  MAX_STAT,
  MAX_STEPS,
  MAX_TARGET,
  MAX_TRACKER,
  MIN_TARGET,
} from "../rules/limits";
import { MAX_CONDITION_DATA } from "../rules/powers/conditions";
import { MAX_ROUSE_DICE } from "../rules/powers/modifier-kinds";
import { TAKEN_TYPES, WHENS, WHOS } from "../rules/powers/power-stats";
import { PRICE_KINDS, rouseDiceIn } from "../rules/powers/prices";
import { PowerAnswer } from "../rules/powers/questions";
import { COSTS } from "../rules/powers/stored-power";
import { HOUSE_RULES, RULES } from "../rules/rulesets/choices";
import { recordOf } from "../rules/values";
import { integer, list, text } from "./bounded";
import { MAX_DEFENDERS, MAX_GOAL, MAX_PATH, MAX_POWERS } from "./limits";

export const Id = v.pipe(v.string(), v.regex(/^\w{1,32}$/));
export const UserIds = list(Id, 200);
export const Difficulty = integer(MIN_TARGET, MAX_TARGET);
export const Steps = integer(-MAX_STEPS, MAX_STEPS);

export const Faces = list(integer(1, 10), MAX_DICE);
/** The faces that tens earned, in the order in which `withEarned` deals them. */
export const EarnedFaces = v.optional(list(integer(1, 10), MAX_DICE * LONGEST_CHAIN));
const Stat = integer(0, MAX_STAT);

const SignedStat = integer(-MAX_STAT, MAX_STAT);
/** A tracker's id or a status's, with what a tracker is called. */
const KEY_AND_LABEL = {
  key: v.optional(text(MAX_NAME)),
  label: v.optional(text(MAX_NAME)),
};

const PriceShape = v.pipe(
  v.object({
    kind: v.picklist(PRICE_KINDS),
    amount: integer(1, MAX_TRACKER),
    ...KEY_AND_LABEL,
    dice: v.optional(integer(1, MAX_ROUSE_DICE)),
    forcedAt: v.optional(integer(0, MAX_HUNGER)),
  }),
  v.check(({ kind, amount }) => kind !== "rouse" || amount <= MAX_HUNGER),
);

const Amount = integer(-MAX_TRACKER, MAX_TRACKER);
export const ChangeShape = v.variant("track", [
  v.object({ track: v.picklist(MARKED_TRACKS), type: v.picklist(DAMAGE_TYPES), amount: Amount }),
  v.object({ track: v.literal("tracker"), amount: Amount, ...KEY_AND_LABEL }),
  v.object({
    track: v.picklist(SWITCHED_TRACKS),
    amount: Amount,
    ...KEY_AND_LABEL,
    data: v.optional(text(MAX_CONDITION_DATA)),
  }),
]);

const OutcomeShape = v.object({
  when: v.picklist(WHENS),
  who: v.picklist(WHOS),
  harm: ChangeShape,
  byMargin: v.optional(v.object({ formula: text(10 * MAX_FORMULA), min: Amount, max: Amount })),
  byNature: v.optional(v.literal(true)),
});

const PowerShape = v.object({
  id: Id,
  name: text(MAX_NAME),
  ownDifficulty: Steps,
  opponentDifficulty: Steps,
  dice: SignedStat,
  soak: Stat,
  advantage: v.boolean(),
  /** Older cards store one of the prices here. */
  cost: v.optional(v.picklist(COSTS)),
  dealt: v.optional(SignedStat),
  dealtAs: v.optional(v.picklist(WEAPON_TYPES)),
  unhalved: v.optional(v.literal(true)),
  ignoresArmor: v.optional(Stat),
  strength: v.optional(SignedStat),
  damageSuccesses: v.optional(Stat),
  soakOf: v.optional(v.object(recordOf(WEAPON_TYPES, () => SignedStat))),
  successes: v.optional(SignedStat),
  noDefence: v.optional(Stat),
  noReroll: v.optional(v.literal(true)),
  answer: v.optional(PowerAnswer),
  /** On a power that is resisted, the heading of the trait that it belongs to. */
  heading: v.optional(text(MAX_NAME)),
  taken: v.optional(
    list(v.object({ type: v.picklist(TAKEN_TYPES), value: SignedStat }), MAX_POWER_ROWS),
  ),
  prices: v.optional(list(PriceShape, 2 * MAX_POWER_ROWS)),
  outcomes: v.optional(list(OutcomeShape, MAX_POWER_ROWS + 1)),
  /**
   * Set on the power that an attack is made with. Its outcome takes the place of a weapon's damage.
   */
  attacks: v.optional(v.literal(true)),
  /** `on`: it was on already, and costs nothing. `starts`: this use switches it on. */
  lasting: v.optional(v.picklist(["on", "starts"])),
});
/** The numbers of a power that was invoked. */
export type Power = Omit<v.InferOutput<typeof PowerShape>, "cost">;

export const Power = v.pipe(
  PowerShape,
  v.transform(({ cost = "none", ...power }): Power => {
    if (cost === "none") return power;
    return { ...power, prices: [{ kind: cost, amount: 1 }, ...(power.prices ?? [])] };
  }),
);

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
  /** Its soak dice by type of damage, where they are not its nature's. */
  ownSoak: v.optional(v.object(recordOf(WEAPON_TYPES, () => Stat))),
  /** The powers that are on and guard it, for when it declares no defence of its own. */
  guards: v.optional(list(Power, MAX_POWERS)),
});
/** A participant as they were when they joined the contest. */
export type ActorSnapshot = v.InferOutput<typeof ActorSnapshot>;

/** A power that a side has invoked. The GM may have struck it out. */
export interface Invoked extends Power {
  struck: boolean;
  /** Set where this card switched it on, and its owner switched it off before the dice fell. */
  wentOff?: true;
  /** The faces of its Rouse checks, once rolled. */
  rouses: number[];
}

export const PoolPart = v.object({
  kind: v.picklist(PART_KINDS),
  name: text(MAX_NAME),
  dice: integer(-MAX_DICE, MAX_DICE),
});

/** What one side brings to the roll. */
export const Declaration = v.object({
  parts: v.pipe(
    list(PoolPart, 32),
    v.check((parts) => diceIn(parts) <= MAX_DICE),
  ),
  hunger: integer(0, MAX_HUNGER),
  nightmare: v.optional(integer(0, MAX_DICE)),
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
  /** Set where the roller chose to leave Hunger dice out. */
  noHunger: v.optional(v.literal(true)),
  /** Set on a pool that Willpower cannot reroll. */
  noReroll: v.optional(v.literal(true)),
  /** The powers that are on, and that the roller left out. */
  without: v.optional(list(Id, MAX_POWERS)),
  /** How often the roller had dodged before in this combat round. */
  dodges: v.optional(Stat),
  /** The special dice that the roller's own game would add, and this one leaves out. */
  unrolled: v.optional(v.picklist(UNROLLED_DICE)),
  /** The armour's points, in place of the snapshot's. */
  points: v.optional(Stat),
  /** Willpower spent for a success. */
  effort: v.boolean(),
});
/** One side's pool, weapon and powers. */
export type Declaration = v.InferOutput<typeof Declaration>;

const Needed = integer(1, MAX_DICE);

const RequestedRoll = v.object({
  /** A power's name, in place of traits. Each roller uses their own. */
  power: v.optional(text(MAX_NAME)),
  dice: v.optional(integer(-MAX_DICE, MAX_DICE)),
  hunger: v.optional(v.boolean()),
  /** Players learn neither the difficulty nor who passed, until the GM reveals them. */
  secret: v.optional(v.literal(true)),
  /** The GM rolls for all as soon as it is posted. */
  atOnce: v.optional(v.literal(true)),
  /** What each roller must meet, where their powers differ in that. */
  each: v.optional(list(v.object({ needed: Needed, difficulty: Difficulty }), MAX_DEFENDERS)),
});

/** What the GM asks to be rolled, besides traits. */
export type RequestedRoll = v.InferOutput<typeof RequestedRoll>;

export const StoredOpening = v.object({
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
  /** The traits that the defender is asked to roll, by key or by name. */
  asked: list(text(MAX_NAME), MAX_POOL_TRAITS),
  /** How a split pool is shared out; empty for round in turn. */
  shares: list(integer(1, MAX_DICE), MAX_DEFENDERS),
  /** How many dice of each share are Hunger dice; left out for round in turn. */
  hungerShares: v.optional(list(integer(0, MAX_HUNGER), MAX_DEFENDERS)),
  /** Older cards lack this. On them a power can take away a die that has been rolled. */
  rolledDiceStand: v.optional(v.literal(true)),
  /** The format that it was made in. Cards before format 3 name none: see `isBeforeFormat3`. */
  format: v.optional(integer(3, CARD_VERSION)),
  /** The attacker's dice do not fall as the card is posted, so that others can assist. */
  waitsForHelp: v.optional(v.literal(true)),
  /** The first dice of a roll with no opponent, which are posted with it. */
  rolled: v.optional(v.object({ faces: Faces, again: EarnedFaces, rouses: Faces })),
  attacker: ActorSnapshot,
  attack: Declaration,
  defenders: list(ActorSnapshot, MAX_DEFENDERS),
  /** Set where nobody opposes the roll. The `defenders` are then only its targets. */
  task: v.optional(
    v.object({
      needed: Needed,
      /** A power with no pool just happens. */
      noDice: v.optional(v.literal(true)),
      /**
       * Set where the GM asks for the roll. The `defenders` then make it, with the `asked` traits,
       * and nobody attacks.
       */
      request: v.optional(RequestedRoll),
    }),
  ),
});
/** All that a card stores: the attack, its targets and the rules in force. */
export type StoredOpening = v.InferOutput<typeof StoredOpening>;

export function parseOpening(data: unknown): StoredOpening | null {
  const parsed = v.safeParse(StoredOpening, data, { abortEarly: true });
  return parsed.success && (parsed.output.task || parsed.output.defenders.length > 0)
    ? parsed.output
    : null;
}

/** How many dice its Rouse checks take. */
export function rousesOf({ prices = [] }: Pick<Power, "prices">): number {
  return rouseDiceIn(prices);
}
