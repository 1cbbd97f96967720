/** Each client shows only the dice that counted and that it may see. */
import type { LiveContest } from "../../contest/client/live-contest";
import type { Move } from "../../contest/moves";
import { hungerDice } from "../../contest/results/pools";
import { PoolRoll } from "../documents/pool-roll";
import { diceSoNice } from "../versions";

/** A verdict waits no longer than this for 3D dice. */
const LONGEST_WAIT_MS = 6000;

interface Thrown {
  faces: number[];
  hunger: number;
}

export function thrownIn({ state, access }: LiveContest, move: Move): Thrown[] {
  const of = (index: number, faces: number[], fresh: boolean): Thrown[] => {
    const participant = state.rows[index];
    if (!participant || !access.dice(participant) || faces.length === 0) return [];
    const earlier = (participant.faces?.length ?? 0) - faces.length;
    return [
      { faces, hunger: fresh ? Math.max(0, Math.min(faces.length, hungerDice(state, participant) - earlier)) : 0 },
    ];
  };
  if (move.kind === "roll")
    return move.throws.flatMap(({ row, faces, rouses }) => [...of(row, faces, true), ...of(row, rouses, false)]);
  if (move.kind === "reroll") return of(move.row, move.faces, false);
  return move.kind === "damage" && access.results
    ? [move.faces, move.soak].flatMap((faces) => of(move.row, faces, false))
    : [];
}

/** Null when there is nothing to wait for. */
export function showDice(thrown: readonly Thrown[], roller: User): Promise<unknown> | null {
  if (thrown.length === 0) return null;
  const dice3d = diceSoNice();
  if (!dice3d) {
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
    return null;
  }
  const shown = thrown.map(async ({ faces, hunger }) =>
    dice3d.showForRoll(await PoolRoll.showing(faces, hunger), roller, false),
  );
  // The dice have counted whether or not the module manages to show them.
  return Promise.race([Promise.allSettled(shown), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}
