import * as v from "valibot";
import { ATTACKER } from "../participant";
import { needsGmPermission, participantAt } from "../state";
import { currentAt, defineMove, gmOnly, nothing, ownsAttacker, RowNumber } from "./define";

/** The GM's permission to attack out of turn (row 0), or to fight back against a ranged attack. */
export const allow = defineMove(v.object({ kind: v.literal("allow"), row: RowNumber }), {
  mayPlayerMake: gmOnly,
  whyIllegal(state, { row }) {
    const participant = currentAt(state, row);
    if (!participant) return "noSuchRow";
    const wanted = row === ATTACKER ? needsGmPermission(state) : !participant.allowed;
    return wanted ? null : "notNow";
  },
  apply(state, { row }) {
    participantAt(state, row).allowed = true;
  },
  rows: nothing,
  declares: nothing,
  thrown: nothing,
});

/** The turn has come to an attacker who rolled out of turn. */
export const takeTurn = defineMove(v.object({ kind: v.literal("takeTurn") }), {
  mayPlayerMake: ownsAttacker,
  whyIllegal: (state) => (needsGmPermission(state) ? null : "notNow"),
  apply(state) {
    state.attacker.allowed = true;
  },
  rows: nothing,
  declares: nothing,
  thrown: nothing,
  needsTurn: true,
});
