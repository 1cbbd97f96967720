/** What the verdict owes against what the log holds: Apply, Undo, or who it waits for. */
import { isOpen, type Account } from "../../contest/ledger";
import { defenders } from "../../contest/state";
import { BOXED_TRACKS } from "../../rules/stats";
import { isOneOf, present } from "../../rules/values";
import { trackView, type TrackView } from "../pictures";
import { harmText, joined } from "../words";
import { actingFor, nameOf, type Button, type CardContext } from "./context";

export interface WoundView {
  name: string;
  status: Account["status"];
  text: string;
  working: string;
  track: TrackView | null;
  /** Apply and Undo never share a place, so that a late click on one cannot land on the other. */
  apply: Button | null;
  undo: Button | null;
}

/** A paid cost is already shown as a chip, and a status beside its verdict unless it has to be taken back. */
export function shownAccounts({ accounts, sight }: CardContext): Account[] {
  return accounts.filter(({ cause, status, row, owed }) => {
    if (cause === "cost") return status !== "applied" && status !== "settled" && sight.controls(row);
    return sight.results && (cause === "hit" || owed.amount === 0);
  });
}

export function accountsToApply(context: CardContext): Account[] {
  return shownAccounts(context).filter(
    (account) => isOpen(account) && context.owns(account.row) && context.live(account.row),
  );
}

function statusText(context: CardContext, account: Account): string | false {
  const { t } = context;
  const { row, status, held } = account;
  if (status === "applied" || status === "undone" || status === "settled") return t(`wound.${status}`);
  if (status === "nothing") return false;
  if (!context.live(row)) return t("wound.nobodyLeft");
  const marked = held && held.amount !== 0 && t("wound.marked", { damage: harmText(t, held) });
  const who = context.audience.whisper.length > 0 ? t("card.theGm") : actingFor(context, row);
  return joined([marked, !context.owns(row) && t("wound.waiting", { who })]);
}

function applyLabel({ t }: CardContext, account: Account, name: string): string {
  if (account.owed.amount === 0) return t("action.takeBack", { name });
  if (account.cause === "cost") return t("action.pay", { name });
  return t("action.apply", { name, damage: harmText(t, account.owed) });
}

export function woundView(context: CardContext, account: Account): WoundView {
  const { t, state, sight } = context;
  const { row, key, owed, status, steps } = account;
  const name = nameOf(context, row);
  const tracks = context.owns(row) && status !== "settled" ? context.live(row)?.character.tracks : undefined;
  const excess = tracks?.excess.get(key);
  // The working would tell of a hidden dealer's weapon.
  const dealers = row === state.attacker ? defenders(state) : [state.attacker];
  const explained = steps.length > 1 && dealers.every((dealer) => sight.identity(dealer));
  const working = explained ? steps.map(({ rule, value }) => t(`step.${rule}`, { value })) : [];
  const [apply = null] = present<Button>([
    tracks &&
      (isOpen(account) || status === "undone") && {
        action: "apply",
        value: key,
        label: applyLabel(context, account, name),
        primary: status !== "undone",
      },
  ]);
  return {
    name,
    status,
    text: joined([owed.amount === 0 ? t("wound.none") : harmText(t, owed), statusText(context, account)]),
    working: joined([...working, excess !== undefined && t("wound.excess", { count: excess })]),
    track:
      tracks && isOneOf(BOXED_TRACKS, owed.track) && status !== "nothing"
        ? trackView(t, owed.track, tracks[owed.track])
        : null,
    apply,
    undo: tracks && status === "applied" ? { action: "undo", value: key, label: t("action.undo") } : null,
  };
}
