/** What a viewer can choose on a defender's row. */
import type { Bout } from "../../contest/bouts";
import { answerWith, defencesFor } from "../../contest/defences";
import { rulesetOf, takesMoves, type Row } from "../../contest/state";
import { diceText, joined, percent, poolName } from "../words";
import { actsFor, type Button, type CardContext } from "./context";
import { answerTrier } from "./prospects";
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
  row: Row,
  tryAnswer: ReturnType<typeof answerTrier>,
): DefenceButton[] {
  const { t } = context;
  return defencesFor(context, row).map((defence) => {
    const answer = answerWith(context, row, defence);
    const { parts, weapon } = answer.declaration;
    const { bout, holds } = tryAnswer(row, answer);
    return {
      action: "defend",
      row: row.index,
      value: defenceKey(defence),
      label: joined([t(`stance.${defence.stance}`), weapon?.name]),
      detail: joined([poolName(t, parts), diceText(t, bout.defender.dice.length)]),
      odds: holds === null ? null : { text: percent(holds), share: Math.round(holds * 100), hint: t("odds.holdHint") },
    };
  });
}

/** Names a defence by what it is, so that a click still means the same one if the list has changed meanwhile. */
export function defenceKey({ stance, traits, weapon }: ReturnType<typeof defencesFor>[number]): string {
  return [stance, ...traits, weapon ?? ""].join(" ").trim();
}

export function invokeButton(context: CardContext, row: Row): Button | false {
  const { t, state } = context;
  if (!takesMoves(state) || row.faces || !actsFor(context, row)) return false;
  const unused = context.live(row)?.character.powers.some(({ id }) => !row.powers.some((power) => power.id === id));
  const effort = rulesetOf(state).willpower === "success" && !row.effort && row.declared?.stance !== "none";
  const label = context.isGm ? t("action.invokeFor", { name: row.party.name }) : t("action.invoke");
  return (unused === true || effort) && { action: "invoke", row: row.index, label };
}

export function advantageView(context: CardContext, bout: Bout): AdvantageView | null {
  const { state } = context;
  const { row, verdict } = bout;
  const matters = verdict
    ? verdict.reason !== "moreSuccesses" && context.sight.results
    : row.declared && context.bouts.length === 1;
  if (!context.isGm || !rulesetOf(state).gmSetsDifficulty || !takesMoves(state) || !matters) return null;
  const options = tieOptions(context, [bout], row.party.name).map((option) => ({
    ...option,
    selected: option.value === row.advantage,
  }));
  return { row: row.index, options };
}
