import * as v from "valibot";
import { MAX_NARRATION } from "../limits";
import { text } from "../bounded";
import { defineMove, gmOnly, nothing } from "./define";

/** Puts a line of the GM's on the card, in place of any before it. */
export const narrate = defineMove(
  v.object({ kind: v.literal("narrate"), text: text(MAX_NARRATION) }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal: () => null,
    apply(state, move) {
      state.narration = move.text;
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);
