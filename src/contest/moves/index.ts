/** Everything that can follow an opening. Row 0 is the attacker's, and each defender has a row from 1 on. */
import * as v from "valibot";
import { SIDES } from "../../rules/dice/sides";
import { MAX_DICE } from "../../rules/limits";
import { STANCES } from "../../rules/rulesets/defences";
import { recordOf } from "../../rules/values";
import { MAX_DEFENDERS, MAX_MOVES, MAX_NAME, MAX_NARRATION, MAX_POWERS, MAX_REROLLED, MAX_ROWS } from "../limits";
import { ActorSnapshot, Declaration, Difficulty, Id, integer, list, Power, Steps, text, UserIds } from "../opening";

export const FACTORS = ["environmental", "societal", "mental"] as const;

const RowNumber = integer(0, MAX_ROWS - 1);
const Round = integer(0, MAX_MOVES);
const ExtraDice = integer(-MAX_DICE, MAX_DICE);
const Faces = list(integer(1, 10), MAX_DICE);

/** The GM's say on one side's roll. A set difficulty is final. */
const Ruling = v.object({
  factors: list(v.object({ kind: v.picklist(FACTORS), label: text(MAX_NAME), steps: Steps }), FACTORS.length),
  difficulty: v.nullable(Difficulty),
  dice: ExtraDice,
});
export type Ruling = v.InferOutput<typeof Ruling>;

const Advantage = v.picklist([...SIDES, "neither"]);
const FactorChange = v.object({ steps: v.optional(Steps), label: v.optional(text(MAX_NAME)) });

const RulingChange = v.object({
  ...recordOf(FACTORS, () => v.optional(FactorChange)),
  difficulty: v.optional(v.nullable(Difficulty)),
});
/** What the GM changed of one side's ruling. A difficulty of null takes a set one away. */
export type RulingChange = v.InferOutput<typeof RulingChange>;

const RowChange = v.object({
  row: RowNumber,
  attacker: v.optional(RulingChange),
  defender: v.optional(RulingChange),
  defenderDice: v.optional(ExtraDice),
  advantage: v.optional(Advantage),
});
/** What the GM changed where the attacker meets one defender. */
export type RowChange = v.InferOutput<typeof RowChange>;

const Answer = v.object({ row: RowNumber, stance: v.picklist(STANCES), declaration: Declaration });
export type Answer = v.InferOutput<typeof Answer>;

/** `basis` is the move that declared the pool, so dice rolled for a declaration that lost never count. */
const Throw = v.object({ row: RowNumber, basis: text(MAX_NAME), faces: Faces, rouses: Faces });
export type Throw = v.InferOutput<typeof Throw>;

const damageDice = { row: RowNumber, faces: Faces, soak: Faces };

const Move = v.variant("kind", [
  v.object({ kind: v.literal("defend"), answers: list(Answer, MAX_DEFENDERS, 1) }),
  v.object({ kind: v.literal("invoke"), row: RowNumber, powers: list(Power, MAX_POWERS), effort: v.boolean() }),
  v.object({ kind: v.literal("roll"), round: Round, throws: list(Throw, MAX_ROWS, 1) }),
  v.object({
    kind: v.literal("reroll"),
    row: RowNumber,
    round: Round,
    picks: list(integer(0, MAX_DICE - 1), MAX_REROLLED, 1),
    faces: Faces,
  }),
  v.object({ kind: v.literal("damage"), ...damageDice }),
  v.object({ kind: v.literal("next"), round: Round }),
  v.object({
    kind: v.literal("retarget"),
    row: RowNumber,
    party: ActorSnapshot,
    /** The attack keeps what the GM ruled on it, and the target must be new. Older moves lack this, and do neither. */
    keepsRuling: v.optional(v.literal(true)),
  }),
  v.object({ kind: v.literal("cancel") }),
  /** Takes a cancellation back. */
  v.object({ kind: v.literal("reopen") }),
  v.object({
    kind: v.literal("rule"),
    rows: list(RowNumber, MAX_DEFENDERS, 1),
    attacker: v.optional(Ruling),
    defender: v.optional(Ruling),
    advantage: v.optional(Advantage),
  }),
  /** Where `rule` replaces a side's whole ruling, this holds only what was changed. */
  v.object({ kind: v.literal("adjust"), attackerDice: v.optional(ExtraDice), rows: list(RowChange, MAX_DEFENDERS) }),
  v.object({ kind: v.literal("strike"), row: RowNumber, power: Id, struck: v.boolean() }),
  v.object({ kind: v.literal("typeDice"), throws: list(v.object({ row: RowNumber, faces: Faces }), MAX_ROWS, 1) }),
  v.object({ kind: v.literal("typeDamage"), ...damageDice }),
  v.object({ kind: v.literal("waive"), row: RowNumber, waived: v.boolean() }),
  v.object({ kind: v.literal("narrate"), text: text(MAX_NARRATION) }),
  /** Leave to attack out of turn (row 0), or to fight back against a ranged attack. */
  v.object({ kind: v.literal("allow"), row: RowNumber }),
  /** The turn has come to an attacker who rolled out of turn. */
  v.object({ kind: v.literal("takeTurn") }),
  v.object({ kind: v.literal("reseat"), rows: list(v.object({ row: RowNumber, owners: UserIds }), MAX_ROWS, 1) }),
]);
export type Move = v.InferOutput<typeof Move>;
export type MoveOf<Kind extends Move["kind"]> = Extract<Move, { kind: Kind }>;

export function parseMove(data: unknown): Move | null {
  const parsed = v.safeParse(Move, data, { abortEarly: true });
  return parsed.success ? parsed.output : null;
}
