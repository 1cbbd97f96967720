/** What a viewer can choose on a defender's row. */
import { answerWith, defenceKey, defencesFor } from "../../contest/client/defences";
import type { Matchup } from "../../contest/results/matchups";
import { rulesetOf, takesMoves, type Participant } from "../../contest/state";
import { diceText, joined, percent, poolName } from "../labels";
import type { answerPreviewer } from "./chances";
import { actsFor, type Button, type CardContext } from "./context";
import { tieOptions } from "./tie-options";

export interface DefenceButton extends Button {
  detail: string;
  odds: { text: string; share: number; hint: string } | null;
}

export interface AdvantageView {
  row: number;
  options: { value: string; label: string; selected: boolean }[];
}

export function defenceButtons(
  context: CardContext,
  participant: Participant,
  previewAnswer: ReturnType<typeof answerPreviewer>,
): DefenceButton[] {
  const { t } = context;
  return defencesFor(context, participant).map((defence) => {
    const answer = answerWith(context, participant, defence);
    const { parts, weapon } = answer.declaration;
    const { matchup, holds } = previewAnswer(participant, answer);
    return {
      action: "defend",
      row: participant.index,
      value: defenceKey(defence),
      label: joined([t(`stance.${defence.stance}`), weapon?.name]),
      detail: joined([poolName(t, parts), diceText(t, matchup.defender.dice.length)]),
      odds: holds === null ? null : { text: percent(holds), share: Math.round(holds * 100), hint: t("odds.holdHint") },
    };
  });
}

export function invokeButton(context: CardContext, participant: Participant): Button | false {
  const { t, state } = context;
  if (!takesMoves(state) || participant.faces || !actsFor(context, participant)) return false;
  const unused = context
    .live(participant)
    ?.character.powers.some(({ id }) => !participant.powers.some((power) => power.id === id));
  const effort =
    rulesetOf(state).willpowerBuys === "success" && !participant.effort && participant.declared?.stance !== "none";
  const label = context.isGm ? t("action.invokeFor", { name: participant.snapshot.name }) : t("action.invoke");
  return (unused === true || effort) && { action: "invoke", row: participant.index, label };
}

export function advantageView(context: CardContext, matchup: Matchup): AdvantageView | null {
  const { state } = context;
  const { participant, verdict } = matchup;
  const matters = verdict
    ? verdict.reason !== "moreSuccesses" && context.access.results
    : participant.declared && context.matchups.length === 1;
  if (!context.isGm || !rulesetOf(state).hasAdvantage || !takesMoves(state) || !matters) return null;
  const options = tieOptions(context, [matchup], participant.snapshot.name).map((option) => ({
    ...option,
    selected: option.value === participant.advantage,
  }));
  return { row: participant.index, options };
}
