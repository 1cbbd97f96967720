import { liveCharacter, participantIn } from "../../contest/client/live-contest";
import type { Move } from "../../contest/moves";
import type { FormAction, Pressed } from "../card/buttons";
import type { CardContext } from "../card/context";
import { changePoolForm, defenceForm, invokeForm, invokeNextForm } from "./card-forms";
import { consequenceForm } from "./condition-forms";
import type { FormValues, FormView } from "./form-view";
import { typeDamageForm, typeDiceForm } from "./gm/dice-forms";
import { narrationForm } from "./gm/narration-form";

/** Describes the dialog that a button opens. It is called again each time the dialog is drawn. */
export type MoveForm = (
  context: CardContext,
  typed: FormValues,
  pressed: Pressed,
) => FormView<Move>;

function forOwnRow(form: typeof invokeForm): MoveForm {
  return (context, typed, { row }) => {
    const participant = participantIn(context, row);
    return form(context, participant, liveCharacter(context, participant), typed);
  };
}

/** The buttons of a card that open a dialog, which ends in a move. */
export const FORM_BUTTONS: Record<FormAction, MoveForm> = {
  otherDefence: forOwnRow(defenceForm),
  invoke: forOwnRow(invokeForm),
  invokeNext: forOwnRow(invokeNextForm),
  changePool: forOwnRow(changePoolForm),
  typeDice: typeDiceForm,
  typeDamage: (context, typed, { row }) =>
    typeDamageForm(context, participantIn(context, row), typed),
  giveCondition: consequenceForm,
  narrate: narrationForm,
};
