import * as v from "valibot";
import { awaitsNextRound, matchupsOf } from "../results/matchups";
import { roundCostsOf } from "../results/owed-effects";
import { participants } from "../state";
import { defineMove, nothing, ownsAnyRow, RoundNumber } from "./define";

/** Begins an extended contest's next round. Pools and rulings carry over. Dice, powers and Willpower do not. */
export const next = defineMove(v.object({ kind: v.literal("next"), round: RoundNumber }), {
  mayPlayerMake: ownsAnyRow,
  whyIllegal: (state, { round }) => (round === state.round && awaitsNextRound(matchupsOf(state)) ? null : "notNow"),
  apply(state) {
    for (const { participant, round } of matchupsOf(state)) if (round) participant.pastRounds.push(round);
    for (const participant of participants(state)) {
      state.pastCosts.push(...roundCostsOf(state, participant));
      participant.powers = [];
      participant.effort = false;
      participant.faces = null;
      participant.rerolled = null;
      participant.gmDid = participant.gmDid.filter((doing) => doing !== "typed");
    }
    state.round += 1;
  },
  rows: nothing,
  declares: nothing,
  thrown: nothing,
  givesWordToRoll: true,
});
