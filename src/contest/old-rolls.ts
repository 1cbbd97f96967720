/**
 * Releases 1 and 2 posted a roll made alone as a plain message, with its terms in the roll's
 * options. It reads as a card.
 */
import * as v from "valibot";
import { METHODS } from "../rules/dice/score";
import { MAX_DICE, MAX_NAME } from "../rules/limits";
import { RULESETS } from "../rules/rulesets";
import { HOUSE_RULES, RULES } from "../rules/rulesets/choices";
import { recordOf, sumOf } from "../rules/values";
import { MAX_PATH, MAX_REROLLED } from "./limits";
import { Declaration, Difficulty, Faces, rousesOf } from "./opening";
import { integer, list, text } from "./bounded";
import { rouseDeclaration } from "./participant";
import { NOBODY, type RollOpening } from "./read-opening";

/** Stands for the format's version, which such a message does not name. */
export const OLD_ROLL = 0;

const OldRoll = v.object({
  /** Hunger dice, other dice, then Rouse checks. */
  faces: list(integer(1, 10), 2 * MAX_DICE),
  /** The message's speaker and its author. */
  name: v.string(),
  author: v.string(),
  staticRoll: v.object({
    rules: v.picklist(RULES),
    method: v.picklist(METHODS),
    /** With what the powers did to it. */
    target: Difficulty,
    needed: integer(1, MAX_DICE),
    amended: v.optional(v.boolean(), false),
    title: text(MAX_NAME),
    actor: text(MAX_PATH),
    hiddenToken: v.optional(text(MAX_PATH)),
    declaration: Declaration,
    rouse: v.optional(v.boolean(), false),
    reroll: v.optional(
      v.object({ picks: list(integer(0, MAX_DICE - 1), MAX_REROLLED), faces: Faces }),
    ),
  }),
});

export function openingOfOldRoll(data: unknown): RollOpening | null {
  const parsed = v.safeParse(OldRoll, data, { abortEarly: true });
  if (!parsed.success) return null;
  const { faces, name, author, staticRoll } = parsed.output;
  const {
    rules,
    method,
    target,
    needed,
    title,
    actor,
    hiddenToken = null,
    rouse,
    reroll,
    amended,
  } = staticRoll;
  const attack = rouse ? rouseDeclaration() : staticRoll.declaration;
  const steps = RULESETS[rules].hasDifficulties
    ? attack.powers.map((power) => power.ownDifficulty)
    : [];
  const size = faces.length - sumOf(attack.powers.map(rousesOf));
  return {
    kind: "roll",
    rules,
    house: { ...recordOf(HOUSE_RULES, () => false), anniversary: method === "anniversary" },
    gms: [],
    title,
    needed,
    difficulty: target - sumOf(steps),
    goal: null,
    attacker: {
      ...NOBODY,
      actor,
      name,
      owners: [author],
      token: hiddenToken,
      hidden: hiddenToken !== null,
    },
    attack,
    targets: [],
    noDice: rouse,
    rolled: { faces: faces.slice(0, size), rouses: faces.slice(size) },
    old: { reroll, amended },
  };
}
