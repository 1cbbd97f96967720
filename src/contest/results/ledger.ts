/** Compares what a contest owes with what the wound logs hold. */
import { hasHunger, type Character } from "../../rules/character/character";
import { findTracker } from "../../rules/character/names";
import { Fault, orFault } from "../../rules/fault";
import {
  isHarm,
  type Change,
  type Entry,
  type Origin,
  type StoredEntry,
} from "../../rules/health/entry";
import { isSettled, wasApplied } from "../../rules/health/log";
import type { Logged } from "../../rules/health/wounds";
import type { History } from "../history";
import type { Participant } from "../participant";
import type { OwedEffect } from "./owed-effect";

/** One thing that a card owes, beside what the actor's log holds for it. */
export interface EffectStatus extends Omit<OwedEffect, "row" | "name" | "harm"> {
  key: string;
  participant: Participant;
  /** An amount of 0 where the log holds a wound that the contest no longer owes. */
  owed: Change;
  /** What the card asks for, before the bearer's sheet has been looked at. */
  asked: Change;
  /** The server's time when the card came to owe it. */
  at: number;
  held: Entry | null;
  /** For what is settled, whether it had been applied. Null where the log no longer knows. */
  wasApplied: boolean | null;
  /**
   * `stale`: applied, but the verdict has changed since. `settled`: older than all that the
   * log remembers.
   */
  status: "nothing" | "due" | "applied" | "stale" | "undone" | "settled";
}

type Claim = Omit<EffectStatus, "participant" | "held" | "status" | "wasApplied">;

function same(a: Change, b: Change): boolean {
  if (a.track !== b.track || a.amount !== b.amount) return false;
  if (!isHarm(a) || !isHarm(b)) return true;
  return a.type === b.type && (a.softened ?? 0) === (b.softened ?? 0);
}

/** The same kind of change, by nothing. */
function takenBack(held: Change): Change {
  if (isHarm(held)) return { track: held.track, type: held.type, amount: 0 };
  return { track: held.track, key: held.key, label: held.label, amount: 0 };
}

function statusOf(
  { key, owed, at }: Claim,
  held: Entry | null,
  actor: Logged | null,
): EffectStatus["status"] {
  const undone = actor?.log.undone[key] ?? false;
  if (owed.amount === 0 && (!held || held.amount === 0 || undone)) return "nothing";
  if (!held) return actor && isSettled(actor.log, at) ? "settled" : "due";
  if (undone) return "undone";
  return same(owed, held) ? "applied" : "stale";
}

/**
 * A target's tracker is known to the card only by its name. One that their sheet lacks, or Hunger,
 * has nothing to change.
 */
function onSheet(harm: Change, held: StoredEntry | undefined, actor: Character | null): Change {
  if (harm.track === "hunger" && actor && !held && !hasHunger(actor.stats))
    return { ...harm, amount: 0 };
  if (harm.track !== "tracker" || harm.key || !actor) return harm;
  const key = held?.key ?? orFault(() => findTracker(actor.stats, harm.label ?? ""));
  return key instanceof Fault ? { ...harm, amount: 0 } : { ...harm, key };
}

function ledgerOfParticipant(
  card: string,
  participant: Participant,
  owedEffects: readonly OwedEffect[],
  history: History,
  actor: Character | null,
): EffectStatus[] {
  const prefix = `${card}-${participant.id}-`;
  // Release 1 filed the healing of a wound under that wound's key, and it is no business of the
  // card's.
  const held = new Map(
    actor?.tracks.entries.filter(([key, wound]) => wound.card === card && key.startsWith(prefix)),
  );
  const withStatus = (claim: Claim): EffectStatus => {
    const entry = held.get(claim.key) ?? null;
    const status = statusOf(claim, entry, actor);
    const applied =
      actor && status === "settled" ? wasApplied(actor.log, claim.key, claim.at) : null;
    return { participant, held: entry, status, wasApplied: applied, ...claim };
  };

  const effects: EffectStatus[] = [];
  for (const owedEffect of owedEffects) {
    const { name, harm, cause, source, steps, defender, outcome } = owedEffect;
    if (harm === "unknown") continue;
    const owed = onSheet(harm, held.get(prefix + name), actor);
    effects.push(
      withStatus({
        key: prefix + name,
        owed,
        asked: harm,
        at: history.owedAt(owedEffect),
        cause,
        source,
        steps,
        defender,
        outcome,
      }),
    );
  }

  const owedKeys = new Set(owedEffects.map((owedEffect) => prefix + owedEffect.name));
  for (const [key, entry] of held) {
    const { cause, source, at = 0 } = entry;
    if (owedKeys.has(key) || cause === "hand") continue;
    const leftOver = withStatus({
      key,
      owed: takenBack(entry),
      asked: takenBack(entry),
      at,
      cause,
      source,
      steps: [],
    });
    if (leftOver.status === "stale") effects.push(leftOver);
  }
  return effects;
}

/** `actorOf` gives null for a participant who no longer exists. */
export function ledgerOf(
  card: string,
  { rows, history }: { rows: readonly Participant[]; history: History },
  owedEffects: readonly OwedEffect[],
  actorOf: (participant: Participant) => Character | null,
): EffectStatus[] {
  const byRow = rows.map((): OwedEffect[] => []);
  for (const owedEffect of owedEffects) byRow[owedEffect.row]?.push(owedEffect);
  return rows.flatMap((participant) =>
    ledgerOfParticipant(
      card,
      participant,
      byRow[participant.index] ?? [],
      history,
      actorOf(participant),
    ),
  );
}

export function isOpen({ status }: EffectStatus): boolean {
  return status === "due" || status === "stale";
}

/** One key, so writing it twice is the same as once. */
export function entryFor(
  card: string,
  { key, owed, at, cause, source }: EffectStatus,
): Record<string, Change & Origin> {
  return { [key]: { ...owed, at, cause, source, card } };
}
