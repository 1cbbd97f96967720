import { busyActors, HELPER, takesHelp } from "../../../contest/moves/assist";
import { newParticipant, type Participant } from "../../../contest/participant";
import { isInPlay } from "../../../contest/phase";
import type { Button } from "../buttons";
import type { Chip } from "./chips";
import type { CardContext } from "../context";

/** The Assist button, and the helpers' chips. */

/** For a viewer who has a character that is free to help. */
export function assistButton(context: CardContext, participant: Participant): Button | null {
  const { t, state, access, ownActors = [] } = context;
  if (!isInPlay(context.phase) || !takesHelp(state, participant) || !access.identity(participant)) return null;
  const busy = busyActors(state);
  if (ownActors.every((actor) => busy.includes(actor))) return null;
  return { action: "assist", row: participant.index, label: t("action.assist", { name: participant.snapshot.name }) };
}

export function helperChips(context: CardContext, { helpers, index: row }: Participant): Chip[] {
  const { t, access, isGm } = context;
  return helpers.map(({ snapshot, struck }, place) => {
    const name = access.identity(newParticipant(HELPER, -1, snapshot)) ? snapshot.name : t("card.someone");
    const label = t(struck ? "action.restore" : "action.strike", { power: name });
    const button: Button = { action: "strikeHelper", row, value: String(place), label };
    return { text: t("chip.helper", { name }), struck, button: isGm && isInPlay(context.phase) ? button : undefined };
  });
}
