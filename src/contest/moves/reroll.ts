import * as v from "valibot";
import { kindsOf, mayBeRerolled } from "../../rules/dice/die";
import { rollsWillpower } from "../../rules/dice/pool";
import { MAX_DICE } from "../../rules/limits";
import { ONE_WILLPOWER } from "../../rules/powers/prices";
import { MAX_REROLLED } from "../limits";
import { Faces } from "../opening";
import { integer, list } from "../bounded";
import { ATTACKER, type Participant } from "../participant";
import { kindsIn, poolOf, specialDice } from "../results/pools";
import {
  activePowers,
  defenders,
  isContest,
  participantAt,
  participants,
  rulesetOf,
  type State,
} from "../state";
import {
  currentAt,
  defineMove,
  distinct,
  itsRow,
  ownsRow,
  RoundNumber,
  RowNumber,
  type IllegalMove,
} from "./define";

function opponentHasRolled(state: State, participant: Participant): boolean {
  if (!isContest(state)) return true;
  if (participant.index !== ATTACKER) return state.attacker.dice !== null;
  return defenders(state).some((defender) => defender.dice !== null);
}

/** Why this participant cannot reroll at all, whichever dice they pick. */
export function whyNoReroll(state: State, participant: Participant): IllegalMove | null {
  if (rulesetOf(state).willpowerBuys !== "reroll") return "notInRules";
  if (rollsWillpower(participant.declared?.parts ?? [])) return "notInRules";
  if ([participant.declared, ...activePowers(participant)].some((each) => each?.noReroll))
    return "notInRules";
  if (participant.rerolled) return "rerolled";
  const pool = poolOf(state, participant);
  const hasRolled = pool > 0 && participant.dice !== null && participant.dice.length >= pool;
  if (!hasRolled || !opponentHasRolled(state, participant)) return "notNow";
  return kindsIn(state, participant).some(mayBeRerolled) ? null : "hungerDie";
}

/** Spends Willpower to roll up to three dice again. `picks` are their places in the pool. */
export const reroll = defineMove(
  v.object({
    kind: v.literal("reroll"),
    row: RowNumber,
    round: RoundNumber,
    picks: list(integer(0, MAX_DICE - 1), MAX_REROLLED, 1),
    faces: Faces,
  }),
  {
    mayPlayerMake: (state, { row }, owns) => ownsRow(state, row, owns),
    whyIllegal(state, { row, round, picks, faces }) {
      const participant = currentAt(state, row);
      if (!participant) return "noSuchRow";
      if (round !== state.round) return "notNow";
      const reason = whyNoReroll(state, participant);
      if (reason) return reason;
      const kinds = kindsOf(specialDice(state, participant), MAX_DICE);
      if (!picks.every((pick) => mayBeRerolled(kinds[pick] ?? "ordinary"))) return "hungerDie";
      if (picks.some((pick) => pick >= poolOf(state, participant))) return "wrongDice";
      return distinct(picks) && picks.length === faces.length ? null : "wrongDice";
    },
    apply(state, { row, picks, faces }) {
      const participant = participantAt(state, row);
      participant.dice =
        participant.dice?.map((die, place) => ({
          ...die,
          face: faces[picks.indexOf(place)] ?? die.face,
        })) ?? null;
      participant.rerolled = picks;
      // The others may want to answer it.
      for (const other of participants(state)) if (other !== participant) other.ready = false;
    },
    rows: itsRow,
    declares: ({ row }) => [{ row, costs: [ONE_WILLPOWER] }],
    thrown: ({ row, faces }) => [{ row, faces, of: "extra" }],
  },
);
