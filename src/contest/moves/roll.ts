import * as v from "valibot";
import { MAX_NAME } from "../../rules/limits";
import { MAX_ROWS } from "../limits";
import { EarnedFaces, Faces, rousesOf } from "../opening";
import { list, text } from "../bounded";
import type { Participant } from "../participant";
import {
  afterThrow,
  dueThrows,
  poolOf,
  readyToRoll,
  unrousedPowers,
  type DueThrow,
} from "../results/pools";
import { participantAt, type State } from "../state";
import {
  creditGm,
  defineMove,
  distinct,
  gmOnly,
  itsRow,
  nothing,
  ownsAnyRow,
  RoundNumber,
  RowNumber,
  type Thrown,
} from "./define";

/**
 * `basis` is the move that declared the pool, so dice rolled for a declaration that lost never
 * count.
 */
const Throw = v.object({
  row: RowNumber,
  basis: text(MAX_NAME),
  faces: Faces,
  again: EarnedFaces,
  rouses: Faces,
});

/** Whether a throw holds every die that its tens earn, and no other. */
function hasEarnedDice(
  state: State,
  participant: Participant,
  thrown: { faces: number[]; again?: number[] },
): boolean {
  const { due, spare } = afterThrow(state, participant, thrown);
  return due + spare === 0;
}

function isAsDue(
  { basis, faces, rouses }: v.InferOutput<typeof Throw>,
  due: DueThrow | undefined,
): boolean {
  return (
    due?.participant.declared?.basis === basis &&
    due.dice === faces.length &&
    due.rouses === rouses.length
  );
}

/**
 * Rolls the pools that are due, or the dice that they have gained since, with their Rouse checks.
 */
export const roll = defineMove(
  v.object({ kind: v.literal("roll"), round: RoundNumber, throws: list(Throw, MAX_ROWS, 1) }),
  {
    mayPlayerMake: ownsAnyRow,
    whyIllegal(state, { round, throws }) {
      const rows = throws.map(({ row }) => row);
      const attackerHasRolled = state.attacker.dice !== null;
      // From then on rows roll one by one, and looking at all of them each time would be quadratic.
      const among = attackerHasRolled ? rows.flatMap((row) => state.rows[row] ?? []) : undefined;
      const due = new Map(dueThrows(state, among).map((each) => [each.participant.index, each]));
      if (round !== state.round || !rows.every((row) => due.has(row))) return "notNow";
      if (!distinct(rows)) return "wrongDice";
      // The first dice all fall together.
      if (!attackerHasRolled && rows.length !== due.size) return "wrongDice";
      const isRight = (each: (typeof throws)[number]): boolean =>
        isAsDue(each, due.get(each.row)) &&
        hasEarnedDice(state, participantAt(state, each.row), each);
      return throws.every(isRight) ? null : "wrongDice";
    },
    apply(state, { throws }) {
      for (const { row, rouses, ...thrown } of throws) {
        const participant = participantAt(state, row);
        participant.dice = afterThrow(state, participant, thrown).dice;
        const left = [...rouses];
        for (const power of unrousedPowers(participant))
          power.rouses = left.splice(0, rousesOf(power));
      }
    },
    rows: ({ throws }) => throws.flatMap(itsRow),
    declares: nothing,
    thrown: ({ throws }) =>
      throws.flatMap(({ row, faces, again = [], rouses }): Thrown[] => [
        { row, faces, of: "pool" },
        { row, faces: [...again, ...rouses], of: "extra" },
      ]),
  },
);

/** Puts dice from a real table in place of a pool's. */
export const typeDice = defineMove(
  v.object({
    kind: v.literal("typeDice"),
    throws: list(v.object({ row: RowNumber, faces: Faces, again: EarnedFaces }), MAX_ROWS, 1),
  }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal(state, { throws }) {
      const sizes = new Map(
        readyToRoll(state).map((participant) => [participant.index, poolOf(state, participant)]),
      );
      if (!throws.every(({ row }) => sizes.has(row))) return "notNow";
      const isRight = ({ row, ...typed }: (typeof throws)[number]): boolean =>
        sizes.get(row) === typed.faces.length &&
        hasEarnedDice(state, { ...participantAt(state, row), dice: null }, typed);
      return throws.every(isRight) ? null : "wrongDice";
    },
    apply(state, { throws }) {
      for (const { row, ...typed } of throws) {
        const participant = participantAt(state, row);
        participant.dice = afterThrow(state, { ...participant, dice: null }, typed).dice;
        creditGm(participant, "typed");
      }
    },
    rows: ({ throws }) => throws.flatMap(itsRow),
    declares: nothing,
    thrown: nothing,
  },
);
