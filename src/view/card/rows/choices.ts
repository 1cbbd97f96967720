/** What a viewer can choose on a defender's row. */
import { buttonAnswer, powersBeside } from "../../../contest/client/answers";
import { defenceKey, defencesFor, type Defence } from "../../../contest/client/defences";
import { participantIn } from "../../../contest/client/live-contest";
import { declaredRoll } from "../../../contest/declared-choice";
import { isOnOffer } from "../../../contest/declared-powers";
import type { Move } from "../../../contest/moves";
import type { Participant } from "../../../contest/participant";
import { isInPlay } from "../../../contest/phase";
import type { Matchup } from "../../../contest/results/matchups";
import {
  allowsFightingBack,
  inReach,
  namesResistance,
  rulesetOf,
  sideOf,
  situationOf,
} from "../../../contest/state";
import { NO_ROLL } from "../../../rules/powers/scopes";
import { present } from "../../../rules/values";
import {
  circumstanceLabel,
  diceText,
  joined,
  modifierLabels,
  percent,
  poolName,
  signed,
} from "../../labels";
import { changesText, costText } from "../../power-labels";
import type { Button } from "../buttons";
import { answerPreviewer } from "../chances";
import { actsFor, circumstancesFor, type CardContext } from "../context";
import { tieOptions } from "./tie-options";

/** One of the usual defences, with its pool and its chance to hold. */
export interface DefenceButton extends Button {
  detail: string;
  odds: { text: string; share: number; hint: string } | null;
}

/** The menu "A tie goes to" on one row. */
export interface AdvantageView {
  row: number;
  options: { value: string; label: string; selected: boolean }[];
}

/** Where a power names what resists it, only that and fighting back have buttons. */
function shownDefences(context: CardContext, participant: Participant): Defence[] {
  const all = defencesFor(context, participant);
  return all[0]?.asked && namesResistance(context.state)
    ? all.filter(({ asked, stance }) => asked ?? stance === "fight")
    : all;
}

export function defenceButtons(
  context: CardContext,
  participant: Participant,
  previewAnswer: ReturnType<typeof answerPreviewer>,
): DefenceButton[] {
  const { t } = context;
  const hint = t(context.state.opening.goal === null ? "odds.holdHint" : "odds.goalHint");
  return shownDefences(context, participant).map((defence) => {
    const answer = buttonAnswer(context, participant, defence, context.pressedFor);
    const { parts, weapon } = answer.declaration;
    const { matchup, holds } = previewAnswer(participant, answer);
    const resists = defence.asked && defence.stance !== "fight" && namesResistance(context.state);
    const stance = resists ? "asked" : defence.stance;
    const asked = defence.asked && stance !== "asked" && t("card.askedFor");
    const shared = modifierLabels(
      t,
      parts.filter(({ kind }) => kind === "extraAction"),
    );
    const damage = t(defence.stance === "fight" ? "card.dealsDamage" : "card.dealsNone");
    const harms = allowsFightingBack(context.state) && damage;
    return {
      action: "defend",
      row: participant.index,
      value: defenceKey(defence),
      label: joined([t(`stance.${stance}`), weapon?.name]),
      detail: joined([
        poolName(t, parts),
        diceText(t, matchup.defender.dice.length),
        ...shared,
        asked,
        harms,
      ]),
      odds: holds === null ? null : { text: percent(holds), share: Math.round(holds * 100), hint },
    };
  });
}

function hasMoreToInvoke(context: CardContext, participant: Participant): boolean {
  const character = context.live(participant)?.character;
  if (!character) return false;
  const situation = situationOf(context.state, sideOf(participant));
  const roll = participant.declared && declaredRoll(context.state, participant, character);
  const unused = character.powers.filter(
    ({ id }) => !participant.powers.some((invoked) => invoked.id === id),
  );
  if (unused.some((power) => isOnOffer(character, power, roll ?? NO_ROLL, situation))) return true;
  const rolls = participant.declared?.stance !== "none";
  return rulesetOf(context.state).willpowerBuys === "success" && rolls && !participant.effort;
}

export function invokeButton(context: CardContext, participant: Participant): Button | null {
  const { t } = context;
  if (!isInPlay(context.phase) || participant.dice) return null;
  if (!actsFor(context, participant) || !hasMoreToInvoke(context, participant)) return null;
  const row = participant.index;
  const { name } = participant.snapshot;
  const label = context.isGm ? t("action.invokeFor", { name }) : t("action.invoke");
  return { action: "invoke", row, label };
}

function advantageMatters(
  { access, matchups }: CardContext,
  { participant, verdict }: Matchup,
): boolean {
  if (verdict) return verdict.reason !== "moreSuccesses" && access.results;
  return participant.declared !== null && matchups.length === 1;
}

/** A chase in which both have reached the goal with equal totals. */
function isLevelAtGoal({ state, access }: CardContext, { extended }: Matchup): boolean {
  const { goal } = state.opening;
  if (!extended || goal === null || !access.results) return false;
  const { attacker, defender } = extended.totals;
  return attacker === defender && attacker >= goal;
}

export function advantageView(context: CardContext, matchup: Matchup): AdvantageView | null {
  const { state, isGm, phase } = context;
  const { participant } = matchup;
  if (!isGm || !rulesetOf(state).hasAdvantage || !isInPlay(phase)) return null;
  if (!advantageMatters(context, matchup) && !isLevelAtGoal(context, matchup)) return null;
  const options = tieOptions(context, [matchup], participant.snapshot.name).map((option) => ({
    ...option,
    selected: option.value === participant.advantage,
  }));
  return { row: participant.index, options };
}

function awaitsAnswer({ phase }: CardContext, defender: Participant): boolean {
  return phase === "defences" && !defender.declared;
}

export function mayAnswer(context: CardContext, defender: Participant): boolean {
  return awaitsAnswer(context, defender) && actsFor(context, defender);
}

/** A player who has only a blade against a gun needs the GM's permission to fight back. */
function mayAllowFighting({ state, isGm }: CardContext, defender: Participant): boolean {
  const outranged = allowsFightingBack(state) && !inReach(state, defender, null);
  return isGm && outranged && defender.snapshot.owners.length > 0;
}

/** The buttons below the usual defences. */
export function choiceButtons(
  context: CardContext,
  { participant: defender, extended }: Matchup,
): Button[] {
  const { t, isGm } = context;
  const row = defender.index;
  const answers = mayAnswer(context, defender);
  const mayChoose = answers && !context.live(defender)?.character.defeated;
  // The GM can pass even for a deleted defender, so that they do not hold up the others.
  const mayPass = answers || (isGm && awaitsAnswer(context, defender));
  const mayAllow = answers && mayAllowFighting(context, defender);
  const mayInvoke = !isGm && !extended?.verdict;
  return present<Button>([
    mayChoose && { action: "otherDefence", row, label: t("action.other") },
    mayPass && { action: "noDefence", row, label: t("stance.none") },
    mayAllow && { action: "allow", row, label: t("action.allowFight") },
    mayInvoke && invokeButton(context, defender),
  ]);
}

function powerButtons(
  context: CardContext,
  participant: Participant,
  pressed: readonly string[],
): Button[] {
  const { t, state } = context;
  const offered = shownDefences(context, participant).flatMap((defence) =>
    powersBeside(context, participant, defence),
  );
  return offered
    .filter((power) => offered.find(({ id }) => id === power.id) === power)
    .map((power) => ({
      action: "pressPower",
      row: participant.index,
      value: power.id,
      label: power.dice === 0 ? power.name : `${power.name} ${signed(power.dice)}`,
      hint: joined([changesText(t, power, rulesetOf(state)), costText(t, power)]),
      toggle: { on: pressed.includes(power.id) },
    }));
}

export function toggleButtons(context: CardContext, participant: Participant): Button[] {
  const row = participant.index;
  const { circumstances = [], powers = [] } = context.pressedFor?.(row) ?? {};
  const ofTheScene = circumstancesFor(context).map((circumstance): Button => ({
    action: "circumstance",
    row,
    value: circumstance.name,
    label: circumstanceLabel(context.t, circumstance),
    toggle: { on: circumstances.some(({ name }) => name === circumstance.name) },
  }));
  return [...powerButtons(context, participant, powers), ...ofTheScene];
}

/** Of the powers that were pressed, and that the defence which was picked has no use for. */
export function unusedNotices(context: CardContext, move: Move): string[] {
  if (move.kind !== "defend") return [];
  return move.answers.flatMap(({ row, declaration }) => {
    const pressed = context.pressedFor?.(row).powers ?? [];
    const powers = context.live(participantIn(context, row))?.character.powers ?? [];
    return powers
      .filter(
        ({ id }) => pressed.includes(id) && !declaration.powers.some((each) => each.id === id),
      )
      .map(({ name }) => context.t("form.idlePower", { name }));
  });
}
