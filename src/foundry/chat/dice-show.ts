/** Each client shows only the dice that counted and that it may see. */
import type { LiveContest } from "../../contest/client/live-contest";
import { definitionOf, type Move } from "../../contest/moves";
import { hungerDice } from "../../contest/results/pools";
import type { Participant, State } from "../../contest/state";
import { clamp } from "../../rules/values";
import { PoolRoll } from "../documents/pool-roll";
import { diceSoNice } from "../versions";

/** A verdict waits no longer than this for 3D dice. */
const LONGEST_WAIT_MS = 6000;

/** Faces to show, the Hunger dice first. */
interface Handful {
  faces: number[];
  hunger: number;
}

/** A pool's Hunger dice come first, so dice that it gains later are Hunger dice only if those ran short. */
function hungerAmong(state: State, participant: Participant, faces: readonly number[]): number {
  const earlier = (participant.faces?.length ?? 0) - faces.length;
  return clamp(hungerDice(state, participant) - earlier, 0, faces.length);
}

export function thrownIn({ state, access }: LiveContest, move: Move): Handful[] {
  const handfuls: Handful[] = [];
  for (const { row, faces, of } of definitionOf(move).thrown(move)) {
    const participant = state.rows[row];
    if (!participant || faces.length === 0) continue;
    const seen = of === "damage" ? access.results : access.dice(participant);
    if (seen) handfuls.push({ faces, hunger: of === "pool" ? hungerAmong(state, participant, faces) : 0 });
  }
  return handfuls;
}

/** Null when there is nothing to wait for. */
export function showDice(thrown: readonly Handful[], roller: User): Promise<unknown> | null {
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
