import * as v from "valibot";
import { MAX_HELPERS } from "../limits";
import { ActorSnapshot } from "../opening";
import { integer } from "../bounded";
import { newParticipant, type Participant } from "../participant";
import { finished, isBeforeFormat3, participantAt, participants, type State } from "../state";
import { currentAt, defineMove, gmOnly, nothing, RowNumber } from "./define";

/** Teamwork: someone who is not on the card adds a die to a pool that is. */

/** A helper has no row. This stands in for one where their owners are asked about. */
export const HELPER = -1;

/** Those who take part or help already. A character does one thing on a card. */
export function busyActors(state: State): string[] {
  const rows = participants(state);
  const helping = rows.flatMap(({ helpers }) => helpers).filter(({ left }) => !left);
  return [...rows, ...helping].map(({ snapshot }) => snapshot.actor);
}

export function takesHelp(state: State, participant: Participant): boolean {
  const rolls = participant.declared?.stance !== "none" && !finished(state, participant);
  return rolls && participant.dice === null && participant.helpers.length < MAX_HELPERS;
}

export const assist = defineMove(
  v.object({ kind: v.literal("assist"), row: RowNumber, helper: ActorSnapshot }),
  {
    mayPlayerMake: (_state, { helper }, owns) => owns(newParticipant(HELPER, -1, helper)),
    whyIllegal(state, { row, helper }) {
      const participant = currentAt(state, row);
      if (!participant) return "noSuchRow";
      if (!takesHelp(state, participant)) return "notNow";
      if (helper.defeated && !isBeforeFormat3(state)) return "defeated";
      return busyActors(state).includes(helper.actor) ? "alreadyOnCard" : null;
    },
    apply(state, { row, helper }) {
      participantAt(state, row).helpers.push({ snapshot: helper, struck: false, left: false });
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);

/** Strikes a helper out, or restores them. `place` counts a row's helpers from 0. */
export const strikeHelper = defineMove(
  v.object({
    kind: v.literal("strikeHelper"),
    row: RowNumber,
    place: integer(0, MAX_HELPERS),
    struck: v.boolean(),
  }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal: (state, { row, place }) =>
      currentAt(state, row)?.helpers[place] ? null : "noSuchRow",
    apply(state, { row, place, struck }) {
      const helper = participantAt(state, row).helpers[place];
      if (helper) helper.struck = struck;
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);

/** A helper thinks better of it, before the dice fall. */
export const withdraw = defineMove(
  v.object({ kind: v.literal("withdraw"), row: RowNumber, place: integer(0, MAX_HELPERS) }),
  {
    mayPlayerMake(state, { row, place }, owns) {
      const helper = state.rows[row]?.helpers[place];
      return helper !== undefined && owns(newParticipant(HELPER, -1, helper.snapshot));
    },
    whyIllegal(state, { row, place }) {
      const participant = currentAt(state, row);
      const helper = participant?.helpers[place];
      if (!participant || !helper) return "noSuchRow";
      return helper.left || participant.dice ? "notNow" : null;
    },
    apply(state, { row, place }) {
      const helper = participantAt(state, row).helpers[place];
      if (helper) helper.left = true;
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);
