import * as v from "valibot";
import { MAX_ROWS } from "../limits";
import { UserIds } from "../opening";
import { list } from "../bounded";
import { participantAt } from "../state";
import { defineMove, gmOnly, nothing, RowNumber } from "./define";

/** Records who owns each row's actor, after one has changed hands. */
export const reseat = defineMove(
  v.object({
    kind: v.literal("reseat"),
    rows: list(v.object({ row: RowNumber, owners: UserIds }), MAX_ROWS, 1),
  }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal: (state, { rows }) =>
      rows.every(({ row }) => state.rows[row]) ? null : "noSuchRow",
    apply(state, { rows }) {
      for (const { row, owners } of rows) {
        const participant = participantAt(state, row);
        participant.snapshot = { ...participant.snapshot, owners };
      }
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);
