/** Compares what a contest charges with what the wound logs hold. */
import type { Logged, Owed } from "../rules/health/edits";
import { isSettled, type Harm, type Wound } from "../rules/health/log";
import type { Charge } from "./charges";
import type { History } from "./history";
import type { Row } from "./state";

export interface Account extends Omit<Charge, "row" | "name" | "harm"> {
  key: string;
  row: Row;
  /** An amount of 0 where the log holds a wound that the contest no longer owes. */
  owed: Harm;
  /** The server's time when the card came to owe it. */
  at: number;
  held: Wound | null;
  /** `stale`: applied, but the verdict has changed since. `settled`: older than all that the log remembers. */
  status: "nothing" | "due" | "applied" | "stale" | "undone" | "settled";
}

type Claim = Omit<Account, "row" | "held" | "status">;

function same(a: Harm, b: Harm): boolean {
  return a.track === b.track && a.type === b.type && a.amount === b.amount && (a.softened ?? 0) === (b.softened ?? 0);
}

function statusOf({ key, owed, at }: Claim, held: Wound | null, actor: Logged | null): Account["status"] {
  const undone = actor?.log.undone[key] ?? false;
  if (owed.amount === 0 && (!held || held.amount === 0 || undone)) return "nothing";
  if (!held) return actor && isSettled(actor.log, at) ? "settled" : "due";
  if (undone) return "undone";
  return same(owed, held) ? "applied" : "stale";
}

function accountsOfRow(
  card: string,
  row: Row,
  charges: readonly Charge[],
  history: History,
  actor: Logged | null,
): Account[] {
  const prefix = `${card}-${row.id}-`;
  // Release 1 filed the healing of a wound under that wound's key, and it is no business of the card's.
  const held = new Map(actor?.tracks.entries.filter(([key, wound]) => wound.card === card && key.startsWith(prefix)));
  const accountFor = (claim: Claim): Account => {
    const entry = held.get(claim.key) ?? null;
    return { ...claim, row, held: entry, status: statusOf(claim, entry, actor) };
  };

  const accounts: Account[] = [];
  for (const charge of charges) {
    const { name, harm, cause, source, steps, defender } = charge;
    if (harm === "unknown") continue;
    accounts.push(
      accountFor({ key: prefix + name, owed: harm, at: history.owedAt(charge), cause, source, steps, defender }),
    );
  }
  const charged = new Set(charges.map((charge) => prefix + charge.name));
  for (const [key, { track, type, cause, source, at = 0 }] of held) {
    if (charged.has(key) || cause === "hand") continue;
    const leftOver = accountFor({ key, owed: { track, type, amount: 0 }, at, cause, source, steps: [] });
    if (leftOver.status === "stale") accounts.push(leftOver);
  }
  return accounts;
}

/** `actorOf` gives null for a participant who no longer exists. */
export function accountsOf(
  card: string,
  { rows, history }: { rows: readonly Row[]; history: History },
  charges: readonly Charge[],
  actorOf: (row: Row) => Logged | null,
): Account[] {
  const byRow = rows.map((): Charge[] => []);
  for (const charge of charges) byRow[charge.row]?.push(charge);
  return rows.flatMap((row) => accountsOfRow(card, row, byRow[row.index] ?? [], history, actorOf(row)));
}

export function isOpen({ status }: Account): boolean {
  return status === "due" || status === "stale";
}

/** One key, so writing it twice is the same as once. */
export function entryFor(card: string, { key, owed, at, cause, source }: Account): Record<string, Owed> {
  return { [key]: { ...owed, at, cause, source, card } };
}
