/** What each button on a card does. */
import { changesNothing } from "../../contest/client/corrections";
import { participantIn } from "../../contest/client/live-contest";
import { snapshotOf } from "../../contest/declare";
import type { MoveOf } from "../../contest/moves";
import { busyActors } from "../../contest/moves/assist";
import { Unreadable } from "../../contest/unreadable";
import {
  MOVE_BUTTONS,
  type MoveMaker,
  type OtherAction,
  type Pressed,
} from "../../view/card/buttons";
import { unusedNotices } from "../../view/card/rows/choices";
import { effectsToApply } from "../../view/card/wounds";
import { retargetForm } from "../../view/forms/card-forms";
import type { FormView } from "../../view/forms/form-view";
import { FORM_BUTTONS, type MoveForm } from "../../view/forms/form-buttons";
import { adjustForm } from "../../view/forms/gm/adjust-form";
import { amendForm } from "../../view/forms/gm/amend-form";
import { characterOf, identityOf } from "../actors/characters";
import { helperAmong, possibleOpponents, type ActorWithToken } from "../actors/opponents";
import { ask } from "../dialogs/form-dialog";
import { raiseDialogs } from "../dialogs/open-dialogs";
import { isSecondClick, listen } from "../drawing/listen";
import { contests } from "../host";
import { notify, saved } from "../feedback";
import { cardContext, redrawCard } from "./mounted";
import { pickedDice } from "./picked-dice";
import { togglePressed } from "./pressed";

interface Click extends Pressed {
  card: string;
  target: HTMLElement;
}

/** A GM's Reveal uncovers everyone on the card, and a player's only their own character. */
export function rowsToReveal(card: string): number {
  const contest = contests().contest(card);
  if (contest instanceof Unreadable) return 0;
  return Math.max(contest.audience.revealed ?? 0, contest.isGm ? contest.state.rows.length : 1);
}

/** Applies all that a card owes to the actors that this user owns. */
export async function applyAll(card: string): Promise<void> {
  for (const { key } of effectsToApply(cardContext(contests().readable(card))))
    await contests().apply(card, key);
}

type Action = (click: Click) => Promise<unknown>;

function move(make: MoveMaker): Action {
  return (click) =>
    contests().play(click.card, (contest) => {
      const context = cardContext(contest, false);
      const made = make(context, click);
      for (const notice of unusedNotices(context, made)) notify("warn", notice);
      return made;
    });
}

/** The dialog reads the card afresh each time it is drawn, and once more when it is sent. */
function askForMove(form: MoveForm, click: Click): Promise<unknown> {
  return ask(
    (typed) => form(cardContext(contests().readable(click.card)), typed, click),
    (result) => contests().play(click.card, () => result),
  );
}

function retarget(click: Click): Promise<unknown> {
  return askForMove((context, typed, { row }) => {
    const opponents = possibleOpponents(context.state.attacker.snapshot.actor);
    return retargetForm(
      context,
      opponents,
      Number.isNaN(row) ? undefined : participantIn(context, row),
      typed,
    );
  }, click);
}

/** Saving with nothing changed only closes the dialog. */
function correct(
  form: (...given: Parameters<MoveForm>) => FormView<MoveOf<"adjust" | "amend">>,
): Action {
  return (click) =>
    ask(
      (typed) => form(cardContext(contests().readable(click.card)), typed, click),
      async (result) => {
        if (!changesNothing(result)) await contests().play(click.card, () => result);
      },
    );
}

/** `who` is left out for this user's usual helper. */
export function assist(card: string, row: number, who?: ActorWithToken): Promise<string> {
  return contests().play(card, ({ state }) => {
    const { actor, token } = who ?? helperAmong(busyActors(state));
    const { guards: _guards, ...helper } = snapshotOf(
      identityOf(actor, token),
      characterOf(actor),
      null,
    );
    return { kind: "assist", row, helper };
  });
}

function press(kind: "circumstance" | "power"): Action {
  return ({ card, row, value }) => {
    togglePressed(card, row, kind, value);
    return Promise.resolve(redrawCard(card));
  };
}
const OTHER_ACTIONS: Record<OtherAction, Action> = {
  roll: ({ card }) => contests().roll(card),
  reroll: ({ card, row, target }) => contests().reroll(card, row, pickedDice(target)),
  rollDamage: ({ card, row }) => contests().rollDamage(card, row),
  apply: ({ card, value }) => contests().apply(card, value),
  applyAll: ({ card }) => applyAll(card),
  undo: ({ card, value }) => contests().undo(card, value),
  adjust: correct(adjustForm),
  amend: correct(amendForm),
  assist: ({ card, row }) => assist(card, row),
  circumstance: press("circumstance"),
  pressPower: press("power"),
  retarget,
  async reveal({ card }) {
    saved(
      await game.messages
        .get(card)
        ?.update({ whisper: [], blind: false, system: { revealed: rowsToReveal(card) } }),
    );
  },
};

const ACTIONS = new Map<string, Action>(Object.entries(OTHER_ACTIONS));
for (const [name, make] of Object.entries(MOVE_BUTTONS)) ACTIONS.set(name, move(make));
for (const [name, form] of Object.entries(FORM_BUTTONS)) {
  ACTIONS.set(name, (click) => askForMove(form, click));
}

export function listenToCard(mount: HTMLElement, card: string): void {
  listen(mount, (action, target, event) => {
    if (isSecondClick(event)) {
      raiseDialogs();
      return undefined;
    }
    const value = target.dataset.value ?? ("value" in target ? String(target.value) : "");
    const row = Number(target.dataset.row || NaN);
    const click = { card, row, value, target };
    return ACTIONS.get(action)?.(click);
  });
}
