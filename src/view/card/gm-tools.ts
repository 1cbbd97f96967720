/** The GM's corrections, kept behind one fold so that the card stays short. */
import { damageRollOf } from "../../contest/injury";
import { committedRows } from "../../contest/pools";
import { defenders, hasRoomForRow, isFull, participants, rulesetOf, takesMoves } from "../../contest/state";
import { sameOwners } from "../../contest/trust";
import { present } from "../../rules/values";
import { joined } from "../words";
import { invokeButton } from "./choices";
import type { Button, CardContext } from "./context";

/** Until the dice fall on rules where the GM sets difficulties, Adjust stands in the open. */
export function adjustsFirst(context: CardContext): boolean {
  const { state } = context;
  return (
    context.isGm && takesMoves(state) && rulesetOf(state).gmSetsDifficulty && defenders(state).some((row) => !row.faces)
  );
}

export function gmTools(context: CardContext): Button[] {
  const { t, state, bouts, sight } = context;
  if (!context.isGm || state.cancelled) return [];
  const cancel: Button = { action: "cancel", label: t("action.cancel") };
  if (isFull(state)) return [cancel];
  const hits = sight.results
    ? bouts.filter(({ verdict }) => verdict && verdict.dealt.attacker + verdict.dealt.defender > 0)
    : [];
  const reseat = participants(state).some((row) => {
    const live = context.live(row);
    return live !== null && !sameOwners(row, live);
  });
  return present<Button>([
    !adjustsFirst(context) && { action: "adjust", label: t("action.adjust") },
    ...participants(state).map((row) => invokeButton(context, row)),
    sight.results && committedRows(state).length > 0 && { action: "typeDice", label: t("action.typeDice") },
    ...hits.flatMap((bout): (Button | null)[] => {
      const { index: row, waived, party } = bout.row;
      const whose = bouts.length > 1 && party.name;
      return [
        damageRollOf(state, bout) && { action: "typeDamage", row, label: joined([t("action.typeDamage"), whose]) },
        { action: "waive", row, label: joined([t(waived ? "action.unwaive" : "action.waive"), whose]) },
      ];
    }),
    { action: "narrate", label: t("action.narrate") },
    hasRoomForRow(state) && { action: "retarget", label: t("action.retarget") },
    reseat && { action: "reseat", label: t("action.reseat") },
    cancel,
  ]);
}
