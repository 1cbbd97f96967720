import { applyMove } from "./apply-move";
import { mayPlayerMake } from "./authority";
import { movedAsGm, wasGm, type GmTerm } from "./gm-terms";
import { History, type Posting } from "./history";
import { misfitOf, type Misfit } from "./misfits";
import type { Move } from "./move";
import type { Opening } from "./opening";
import { initialState, newRow, type Row, type State } from "./state";

export interface PostedMove {
  id: string;
  author: string;
  /** The server's clock, never the author's. */
  time: number;
  /** How many of the card's moves its author had seen. */
  seen: number;
  move: Move;
}

export type Refusal = Misfit | "notYours" | "malformed" | "newer";

export interface Folded {
  state: State;
  history: History;
  /** Why each move that did not count was passed over. */
  refused: Map<string, Refusal>;
  /** New targets whose move did not count. A client that thought it did may have charged them. */
  strays: Row[];
}

function byArrival(a: PostedMove, b: PostedMove): number {
  return a.time - b.time || a.seen - b.seen || (a.id < b.id ? -1 : 1);
}

export function refusalOf(state: State, move: Move, author: string, byGm: boolean): Refusal | null {
  if (!byGm && !mayPlayerMake(state, move, (row) => row.party.owners.includes(author))) return "notYours";
  return misfitOf(state, move, byGm);
}

/** A contest is its opening plus its moves. Of two rival moves, the first counts. */
export function fold(
  card: Omit<Posting, "byGm"> & { opening: Opening },
  moves: readonly PostedMove[],
  terms: readonly GmTerm[],
): Folded {
  const { opening } = card;
  const state = initialState(opening);
  const history = new History(state, { ...card, byGm: wasGm(terms, card.author, card.time) });
  const refused = new Map<string, Refusal>();
  const ordered = moves.toSorted(byArrival);
  for (const { id, author, time, move } of ordered) {
    const byGm = movedAsGm(terms, opening.gms, author, time);
    const refusal = refusalOf(state, move, author, byGm);
    if (refusal) {
      refused.set(id, refusal);
      continue;
    }
    applyMove(state, move, id, byGm);
    history.note(state, move, { author, time, byGm: wasGm(terms, author, time) });
  }
  const strays = ordered
    .flatMap(({ id, move }) => (move.kind === "retarget" && refused.has(id) ? { id, party: move.party } : []))
    .map(({ id, party }, place) => ({ ...newRow(state.rows.length + place, -1, party, id), gone: true }));
  return { state, history, refused, strays };
}
