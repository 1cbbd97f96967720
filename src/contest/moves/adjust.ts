import * as v from "valibot";
import { SIDES } from "../../rules/dice/sides";
import { MAX_DICE, MAX_NAME } from "../../rules/limits";
import { recordOf } from "../../rules/values";
import { MAX_DEFENDERS } from "../limits";
import { Difficulty, Steps } from "../opening";
import { integer, list, text } from "../bounded";
import { factorOf, FACTORS, type SideRuling } from "../ruling";
import { participantAt } from "../state";
import { defenderAt, defineMove, gmOnly, nothing, RowNumber } from "./define";

const ExtraDice = integer(-MAX_DICE, MAX_DICE);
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

const Adjustment = v.object({
  kind: v.literal("adjust"),
  attackerDice: v.optional(ExtraDice),
  rows: list(RowChange, MAX_DEFENDERS),
});

function changedRuling(ruling: SideRuling, change: RulingChange | undefined): SideRuling {
  if (!change) return ruling;
  const factors = FACTORS.map((kind) => {
    const { label, steps } = factorOf(ruling, kind);
    return { kind, label: change[kind]?.label ?? label, steps: change[kind]?.steps ?? steps };
  });
  return {
    factors: factors.filter(({ steps }) => steps !== 0),
    // Null is a change too: it takes a set difficulty away.
    difficulty: change.difficulty === undefined ? ruling.difficulty : change.difficulty,
  };
}

/** Changes difficulties, dice or advantage. Whatever it leaves out stays as it was. */
export const adjust = defineMove(Adjustment, {
  mayPlayerMake: gmOnly,
  whyIllegal(state, move) {
    if (move.attackerDice === undefined && move.rows.length === 0) return "notNow";
    return move.rows.every(({ row }) => defenderAt(state, row)) ? null : "noSuchRow";
  },
  apply(state, move) {
    state.attacker.gmDice = move.attackerDice ?? state.attacker.gmDice;
    for (const change of move.rows) {
      const defender = participantAt(state, change.row);
      defender.rulings = {
        attacker: changedRuling(defender.rulings.attacker, change.attacker),
        defender: changedRuling(defender.rulings.defender, change.defender),
      };
      defender.gmDice = change.defenderDice ?? defender.gmDice;
      defender.advantage = change.advantage ?? defender.advantage;
    }
  },
  rows: nothing,
  declares: nothing,
  thrown: nothing,
});

const WholeRuling = v.object({
  factors: list(
    v.object({ kind: v.picklist(FACTORS), label: text(MAX_NAME), steps: Steps }),
    FACTORS.length,
  ),
  difficulty: v.nullable(Difficulty),
  dice: ExtraDice,
});

/**
 * Replaces all of a side's ruling, alike for each of its rows. Old cards hold these; new
 * corrections use `adjust`.
 */
export const rule = defineMove(
  v.object({
    kind: v.literal("rule"),
    rows: list(RowNumber, MAX_DEFENDERS, 1),
    attacker: v.optional(WholeRuling),
    defender: v.optional(WholeRuling),
    advantage: v.optional(Advantage),
  }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal: (state, { rows }) =>
      rows.every((row) => defenderAt(state, row)) ? null : "noSuchRow",
    apply(state, move) {
      state.attacker.gmDice = move.attacker?.dice ?? state.attacker.gmDice;
      for (const row of move.rows) {
        const defender = participantAt(state, row);
        defender.rulings = {
          attacker: move.attacker ?? defender.rulings.attacker,
          defender: move.defender ?? defender.rulings.defender,
        };
        defender.gmDice = move.defender?.dice ?? defender.gmDice;
        defender.advantage = move.advantage ?? defender.advantage;
      }
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);
