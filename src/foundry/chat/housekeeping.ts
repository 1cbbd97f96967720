/** Keeps hidden moves from cluttering the world, or from crowding cards out of the log. */
import { contests } from "../host";
import { chatLog } from "../versions";

const BATCH = 100;
/** Enough messages to make the log scroll, after which Foundry loads more by itself. */
const SCROLLING = 25;

async function topUp(): Promise<void> {
  const log = chatLog();
  if (!log?.rendered) return;
  const short = (): boolean => log.element.querySelectorAll(".chat-message").length < SCROLLING;
  if (game.messages.size <= BATCH || !short()) return;
  for (let read = 0; read < game.messages.size && short(); read += BATCH) await log.renderBatch(BATCH);
  await log.scrollBottom();
}

let toppingUp: Promise<void> | undefined;

/** Deleting many cards asks many times, and one top-up serves them all. */
export function topUpLog(): Promise<void> {
  toppingUp ??= topUp().finally(() => (toppingUp = undefined));
  return toppingUp;
}

let sweeping = Promise.resolve();

async function sweep(): Promise<void> {
  const { index } = contests();
  const orphans = index.orphans().filter((id) => game.messages.has(id));
  if (orphans.length === 0 || !game.user.isActiveGM) return;
  try {
    await ChatMessage.deleteDocuments(orphans);
  } catch (error) {
    // The same GM's other tab may have swept them first.
    if (orphans.every((id) => game.messages.has(id))) throw error;
  }
}

/** Moves whose card is gone are inert; the active GM deletes them. One sweep runs at a time. */
export function sweepMoves(): Promise<void> {
  sweeping = sweeping.then(sweep, sweep);
  return sweeping;
}
