import { penaltyParts } from "../../rules/dice/pool";
import { specialDiceIn } from "../declare";
import { declaredRoll } from "../declared-choice";
import { lastingPowers } from "../declared-powers";
import { MAX_POWERS } from "../limits";
import type { Move, MoveOf } from "../moves";
import { inNextRound, notReady, stillRolling, type RoundStart } from "../moves/next";
import type { Participant } from "../participant";
import { sideOf, situationOf } from "../state";
import type { LiveContest } from "./live-contest";
import { MoveRefused } from "./move-refused";

/** The moves that take an extended contest on. */

/** Null for an actor that has been deleted, whose pool stays as it was. */
export function roundStartOf(contest: LiveContest, participant: Participant): RoundStart | null {
  const character = contest.live(participant)?.character;
  if (!character) return null;
  const roll = declaredRoll(contest.state, inNextRound(participant), character);
  return {
    row: participant.index,
    ...specialDiceIn(character, roll),
    penalties: penaltyParts(character, roll.traits),
    lasting: lastingPowers(character, roll, situationOf(contest.state, sideOf(participant))).slice(
      0,
      MAX_POWERS,
    ),
  };
}

export function nextRound(contest: LiveContest): MoveOf<"next"> {
  const { state } = contest;
  const conditions = stillRolling(state).flatMap(
    (participant) => roundStartOf(contest, participant) ?? [],
  );
  return { kind: "next", round: state.round, conditions };
}

/**
 * What Next round does: the GM's begins it for everyone, and a player's only once the other players
 * are ready.
 */
export function readyOrNext(contest: LiveContest): Move {
  const { state, access } = contest;
  const waiting = notReady(state);
  if (waiting.every((participant) => access.controls(participant))) return nextRound(contest);
  const own = waiting.filter((participant) => access.controls(participant));
  if (own.length === 0) throw new MoveRefused("notNow");
  return {
    kind: "ready",
    round: state.round,
    plans: own.map(({ index }) => ({ row: index, powers: [], effort: false })),
  };
}
