import type { LiveContest } from "../../contest/client/live-contest";
import type { Participant } from "../../contest/state";
import type { Translate } from "../labels";

/** What drawing a card needs to know of its viewer. */
export interface CardOptions {
  t: Translate;
  odds: boolean;
  userName(id: string): string;
}

/** A contest and its viewer: what every part of the card is drawn from. */
export type CardContext = LiveContest & CardOptions;

export function nameOf(context: Pick<CardContext, "t" | "access">, participant: Participant): string {
  return context.access.identity(participant) ? participant.snapshot.name : context.t("card.someone");
}

/** The players who act for a row, or else the GM. */
export function actingFor(context: CardContext, participant: Participant): string {
  const owners = context.access.identity(participant) ? (context.live(participant)?.owners ?? []) : [];
  return owners.map((id) => context.userName(id)).join(" / ") || context.t("card.theGm");
}

/** Whether a move for this row would count, by both the card and the live actor. */
export function actsFor(context: LiveContest, participant: Participant): boolean {
  return context.access.controls(participant) && context.owns(participant) && context.live(participant) !== null;
}
