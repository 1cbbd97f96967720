/** The GM's corrections, kept behind one fold so that the card stays short. */
import { sameOwners } from "../../contest/client/trust";
import { damageRollOf } from "../../contest/results/damage";
import { readyToRoll } from "../../contest/results/pools";
import { defenders, hasRoomForRow, isFull, participants, rulesetOf, takesMoves } from "../../contest/state";
import { present } from "../../rules/values";
import { joined } from "../labels";
import { invokeButton } from "./choices";
import type { Button, CardContext } from "./context";

/** Until the dice fall on rules where the GM sets difficulties, Adjust stands in the open. */
export function adjustsFirst(context: CardContext): boolean {
  const { state } = context;
  return (
    context.isGm &&
    takesMoves(state) &&
    rulesetOf(state).hasDifficulties &&
    defenders(state).some((participant) => !participant.faces)
  );
}

export function gmTools(context: CardContext): Button[] {
  const { t, state, matchups, access } = context;
  if (!context.isGm || state.cancelled) return [];
  const cancel: Button = { action: "cancel", label: t("action.cancel") };
  if (isFull(state)) return [cancel];
  const hits = access.results
    ? matchups.filter(({ verdict }) => verdict && verdict.dealt.attacker + verdict.dealt.defender > 0)
    : [];
  const reseat = participants(state).some((participant) => {
    const live = context.live(participant);
    return live !== null && !sameOwners(participant, live);
  });
  return present<Button>([
    !adjustsFirst(context) && { action: "adjust", label: t("action.adjust") },
    ...participants(state).map((participant) => invokeButton(context, participant)),
    access.results && readyToRoll(state).length > 0 && { action: "typeDice", label: t("action.typeDice") },
    ...hits.flatMap((matchup): (Button | null)[] => {
      const { index: row, waived, snapshot } = matchup.participant;
      const whose = matchups.length > 1 && snapshot.name;
      return [
        damageRollOf(state, matchup) && { action: "typeDamage", row, label: joined([t("action.typeDamage"), whose]) },
        { action: "waive", row, label: joined([t(waived ? "action.unwaive" : "action.waive"), whose]) },
      ];
    }),
    { action: "narrate", label: t("action.narrate") },
    hasRoomForRow(state) && { action: "retarget", label: t("action.retarget") },
    reseat && { action: "reseat", label: t("action.reseat") },
    cancel,
  ]);
}
