/** What each button on a card does. */
import { answerWith, defenceKey, defencesFor, npcAnswers } from "../../contest/client/defences";
import { liveCharacter, participantIn, type LiveContest } from "../../contest/client/live-contest";
import { MoveRefused } from "../../contest/client/move-refused";
import type { Move } from "../../contest/moves";
import { changesNothing } from "../../contest/moves/rulings";
import { participants } from "../../contest/state";
import { SIDES } from "../../rules/dice/sides";
import { isOneOf } from "../../rules/values";
import { CARD_ACTIONS, type CardAction, type CardContext } from "../../view/card/context";
import { effectsToApply } from "../../view/card/wounds";
import { adjustForm } from "../../view/forms/adjust-form";
import { defenceForm, invokeForm, retargetForm } from "../../view/forms/card-forms";
import { typeDamageForm, typeDiceForm } from "../../view/forms/dice-forms";
import type { FormValues, FormView } from "../../view/forms/fields";
import { narrationForm } from "../../view/forms/narration-form";
import { possibleOpponents } from "../actors/opponents";
import { ask } from "../dialogs/form-dialog";
import { isSecondClick, listen } from "../drawing/listen";
import { contests } from "../host";
import { saved } from "../system";
import { cardContext } from "./mounted";
import { pickedDice } from "./picked-dice";

interface Click {
  card: string;
  /** NaN for a button that belongs to no row. */
  row: number;
  value: string;
  target: HTMLElement;
}

/** Applies all that a card owes to the actors that this user owns. */
export async function applyAll(card: string): Promise<void> {
  for (const { key } of effectsToApply(cardContext(contests().readable(card)))) await contests().apply(card, key);
}

type Action = (click: Click) => Promise<unknown>;

function move(build: (contest: LiveContest, click: Click) => Move): Action {
  return (click) => contests().play(click.card, (contest) => build(contest, click));
}

/** The dialog reads the card afresh each time it is drawn, and once more when it is sent. */
function dialog(form: (context: CardContext, typed: FormValues, click: Click) => FormView<Move>): Action {
  return (click) =>
    ask(
      (typed) => form(cardContext(contests().readable(click.card)), typed, click),
      (result) => contests().play(click.card, () => result),
    );
}

function ownDialog(form: typeof defenceForm): Action {
  return dialog((context, typed, click) => {
    const participant = participantIn(context, click.row);
    return form(context, participant, liveCharacter(context, participant), typed);
  });
}

/** Saving with nothing changed only closes the dialog. */
function adjust({ card }: Click): Promise<unknown> {
  return ask(
    (typed) => adjustForm(cardContext(contests().readable(card)), typed),
    async (result) => {
      if (!changesNothing(result)) await contests().play(card, () => result);
    },
  );
}

const ACTIONS: Record<CardAction, Action> = {
  defend: move((contest, { row: index, value }) => {
    const participant = participantIn(contest, index);
    const defence = defencesFor(contest, participant).find((each) => defenceKey(each) === value);
    if (!defence) throw new MoveRefused("notNow");
    return { kind: "defend", answers: [answerWith(contest, participant, defence)] };
  }),
  noDefence: move((contest, { row }) => ({
    kind: "defend",
    answers: [answerWith(contest, participantIn(contest, row), undefined)],
  })),
  answerNpcs: move((contest) => {
    const answers = npcAnswers(contest, "all");
    if (answers.length === 0) throw new MoveRefused("answered");
    return { kind: "defend", answers };
  }),
  otherDefence: ownDialog(defenceForm),
  invoke: ownDialog(invokeForm),
  roll: ({ card }) => contests().roll(card),
  reroll: ({ card, row, target }) => contests().reroll(card, row, pickedDice(target)),
  rollDamage: ({ card, row }) => contests().rollDamage(card, row),
  next: move(({ state }) => ({ kind: "next", round: state.round })),
  invokeNext: (click) =>
    contests()
      .openRound(click.card)
      .then(() => ACTIONS.invoke(click)),
  apply: ({ card, value }) => contests().apply(card, value),
  undo: ({ card, value }) => contests().undo(card, value),
  applyAll: ({ card }) => applyAll(card),
  takeTurn: move(() => ({ kind: "takeTurn" })),
  retarget: dialog((context, typed, { row }) => {
    const opponents = possibleOpponents(context.state.attacker.snapshot.actor);
    return retargetForm(context, opponents, Number.isNaN(row) ? undefined : participantIn(context, row), typed);
  }),
  cancel: move(() => ({ kind: "cancel" })),
  reopen: move(() => ({ kind: "reopen" })),
  allow: move((_standing, { row }) => ({ kind: "allow", row })),
  adjust,
  advantage: move((_standing, { row, value }) => ({
    kind: "rule",
    rows: [row],
    advantage: isOneOf(SIDES, value) ? value : "neither",
  })),
  strike: move((contest, { row, value }) => {
    const struck = !participantIn(contest, row).powers.find(({ id }) => id === value)?.struck;
    return { kind: "strike", row, power: value, struck };
  }),
  waive: move((contest, { row }) => ({ kind: "waive", row, waived: !participantIn(contest, row).waived })),
  typeDice: dialog(typeDiceForm),
  typeDamage: dialog((context, typed, { row }) => typeDamageForm(context, participantIn(context, row), typed)),
  narrate: dialog(narrationForm),
  reseat: move((contest) => ({
    kind: "reseat",
    rows: participants(contest.state).map((participant) => ({
      row: participant.index,
      owners: [...(contest.live(participant)?.owners ?? participant.snapshot.owners)],
    })),
  })),
  // The same update as Foundry's own Reveal, so that the two can never disagree.
  reveal: async ({ card }) => saved(await game.messages.get(card)?.update({ whisper: [], blind: false })),
};

export function listenToCard(mount: HTMLElement, card: string): void {
  listen(mount, (action, target, event) => {
    if (!isOneOf(CARD_ACTIONS, action) || isSecondClick(event)) return undefined;
    const value = target.dataset.value ?? ("value" in target ? String(target.value) : "");
    return ACTIONS[action]({ card, row: Number(target.dataset.row || NaN), value, target });
  });
}
