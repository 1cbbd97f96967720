import type { Standing } from "../../contest/standing";
import type { Row } from "../../contest/state";
import type { Translate } from "../words";

export interface CardOptions {
  t: Translate;
  odds: boolean;
  userName(id: string): string;
  /** Whether this user may change who sees the card. */
  mayReveal: boolean;
}

export type CardContext = Standing & CardOptions;

// prettier-ignore
export const CARD_ACTIONS = [
  "defend", "noDefence", "otherDefence", "answerNpcs", "invoke", "roll", "reroll", "rollDamage", "next", "invokeNext",
  "apply", "applyAll", "undo", "takeTurn", "retarget", "cancel", "reopen", "allow", "adjust", "advantage", "strike",
  "waive", "typeDice", "typeDamage", "narrate", "reseat", "reveal",
] as const;
export type CardAction = (typeof CARD_ACTIONS)[number];

export interface Button {
  action: CardAction;
  label: string;
  row?: number;
  /** Which defence, power or wound it is about. */
  value?: string;
  /** The gold button: what happens next. */
  primary?: boolean;
}

export function nameOf(context: Pick<CardContext, "t" | "sight">, row: Row): string {
  return context.sight.identity(row) ? row.party.name : context.t("card.someone");
}

/** The players who act for a row, or else the GM. */
export function actingFor(context: CardContext, row: Row): string {
  const owners = context.sight.identity(row) ? (context.live(row)?.owners ?? []) : [];
  return owners.map((id) => context.userName(id)).join(" / ") || context.t("card.theGm");
}

/** Whether a move for this row would count, by both the card and the live actor. */
export function actsFor(context: Standing, row: Row): boolean {
  return context.sight.controls(row) && context.owns(row) && context.live(row) !== null;
}
