/** Stores the system's wound logs, and brings older ones up to date. */
import { Unreadable } from "../../../contest/unreadable";
import { ACTOR_VERSION } from "../../../rules/format";
import { keysStillMarked } from "../../../rules/health/cut";
import type { LogChanges, WoundLog } from "../../../rules/health/log";
import { copyOf } from "../../../rules/health/token-log";
import { needsUpgrade, upgradeLog } from "../../../rules/health/upgrade";
import { unrecorded } from "../../../rules/health/wounds";
import { characterOf, unlinkedTokensOf } from "../../actors/characters";
import { logQueues, logUpdate } from "../../actors/wound-log";
import { saved } from "../../feedback";
import { contests } from "../../host";
import { isNewer } from "../models/newer";
import { storedLog } from "./read-actor";
import { adoptStatuses } from "./statuses";

function updateFor(changes: Partial<LogChanges>): Record<string, unknown> {
  return { "system.version": ACTOR_VERSION, ...logUpdate(changes) };
}

function holds(log: WoundLog, { wounds = {}, undone = {} }: Partial<LogChanges>): boolean {
  return (
    Object.entries(wounds).every(
      ([key, wound]) => !wound || log.wounds[key]?.amount === wound.amount,
    ) && Object.entries(undone).every(([key, value]) => value === null || log.undone[key] === value)
  );
}

export async function storeChanges(actor: Actor, changes: LogChanges, also: object): Promise<void> {
  // An update that changes nothing resolves to nothing, just as a refused one does.
  saved(
    (await actor.update({ ...updateFor(changes), ...also })) ??
      holds(characterOf(actor).log, changes),
  );
}

/**
 * When a card came to owe one of release 1's entries, which did not note it. 0 if nothing could
 * apply it again.
 */
function owedAt(key: string, card: string): number {
  const contest = contests().contest(card);
  return contest instanceof Unreadable
    ? 0
    : (contest.effects.find((effect) => effect.key === key)?.at ?? 0);
}

/** For entries that are no news. Without a diff they pass in silence, as an import's do. */
async function rewrite(actor: Actor, { wounds, undone }: WoundLog): Promise<void> {
  saved(await actor.update(updateFor({ wounds, undone }), { diff: false }));
}

async function upgradeOne(actor: Actor): Promise<void> {
  if (isNewer(actor) || !needsUpgrade(storedLog(actor))) return;
  await adoptStatuses(actor);
  await rewrite(actor, upgradeLog(characterOf(actor).tracks, storedLog(actor), owedAt));
}

/** Tokens go first: once their base actor is upgraded, they no longer inherit its wounds. */
export async function upgradeWithTokens(actor: Actor): Promise<void> {
  if (!needsUpgrade(storedLog(actor))) return;
  for (const { actor: placed } of unlinkedTokensOf(actor))
    if (placed?.isOwner) await upgradeActor(placed);
  await upgradeOne(actor);
}

/**
 * One write for each actor, and none for one that needs none, so it is safe to interrupt and to
 * repeat.
 */
export function upgradeActor(actor: Actor): Promise<void> {
  return logQueues.add(actor.uuid, () => upgradeWithTokens(actor));
}

/** For old data that has been imported over an actor. Its placed tokens never had those wounds. */
export function upgradeImported(actor: Actor): Promise<void> {
  return logQueues.add(actor.uuid, () => upgradeOne(actor));
}

/** A new token starts with the marks on its base actor's sheet. From then on they are its own. */
export function copyMarks(base: Actor, placed: Actor): Promise<void> {
  return logQueues.add(placed.uuid, async () => {
    if (Object.keys(characterOf(placed).log.wounds).length > 0) return;
    const { log, tracks } = characterOf(base);
    const keys = keysStillMarked(log, tracks);
    // The base actor's log may be an old one, whose entries are placed only as they are read.
    const wounds = { ...Object.fromEntries(tracks.entries), ...unrecorded(tracks) };
    const copy = copyOf({ ...log, wounds }, keys);
    if (Object.keys(copy.wounds).length > 0) await rewrite(placed, copy);
  });
}
