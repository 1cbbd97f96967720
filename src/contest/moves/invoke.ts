import * as v from "valibot";
import { pricesOf } from "../declare";
import { MAX_POWERS } from "../limits";
import { Id, Power, type Declaration } from "../opening";
import { list } from "../bounded";
import { addPowers, type Participant } from "../participant";
import { asInvoked, finished, participantAt, rulesetOf, type State } from "../state";
import {
  currentAt,
  defineMove,
  distinct,
  gmOnly,
  itsRow,
  nothing,
  ownsRow,
  RowNumber,
  type IllegalMove,
} from "./define";

export function whyNoInvoking(
  state: State,
  participant: Participant,
  { powers, effort }: Pick<Declaration, "powers" | "effort">,
): IllegalMove | null {
  if (effort && rulesetOf(state).willpowerBuys !== "success") return "notInRules";
  if (effort && participant.effort) return "invoked";
  const ids = [...participant.powers, ...powers].map((power) => power.id);
  return ids.length <= MAX_POWERS && distinct(ids) ? null : "invoked";
}

/** Adds powers, or Willpower for a success, before a side's dice fall. */
export const invoke = defineMove(
  v.object({
    kind: v.literal("invoke"),
    row: RowNumber,
    powers: list(Power, MAX_POWERS),
    effort: v.boolean(),
  }),
  {
    mayPlayerMake: (state, { row }, owns) => ownsRow(state, row, owns),
    whyIllegal(state, move) {
      const participant = currentAt(state, move.row);
      if (!participant) return "noSuchRow";
      if (participant.dice || finished(state, participant)) return "notNow";
      // An empty move would only use up the card's allowance.
      if (move.powers.length === 0 && !move.effort) return "notNow";
      if (move.effort && participant.declared?.stance === "none") return "notNow";
      return whyNoInvoking(state, participant, move);
    },
    apply: (state, { row, powers, effort }) =>
      addPowers(participantAt(state, row), asInvoked(state, powers), effort),
    rows: itsRow,
    declares: (move) => [{ row: move.row, costs: pricesOf(move) }],
    thrown: nothing,
  },
);

/** Strikes an invoked power out, or restores it. */
export const strike = defineMove(
  v.object({ kind: v.literal("strike"), row: RowNumber, power: Id, struck: v.boolean() }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal(state, move) {
      const participant = currentAt(state, move.row);
      if (!participant) return "noSuchRow";
      return participant.powers.some((power) => power.id === move.power) ? null : "notNow";
    },
    apply(state, move) {
      const power = participantAt(state, move.row).powers.find(({ id }) => id === move.power);
      if (power) power.struck = move.struck;
    },
    rows: itsRow,
    declares: nothing,
    thrown: nothing,
  },
);
