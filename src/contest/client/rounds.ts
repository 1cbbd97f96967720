import type { Character } from "../../rules/character/character";
import { hungerOf, traitParts, type Part } from "../../rules/dice/pool";
import type { Move, MoveOf } from "../moves";
import { notReady, stillRolling, type Condition } from "../moves/next";
import type { Participant } from "../state";
import type { LiveContest } from "./live-contest";
import { MoveRefused } from "./move-refused";

/** The moves that take an extended contest on. */

/** A card names the sheet's own skills, where a pool is built from their ids. */
function traitsIn({ stats }: Character, parts: readonly Part[]): string[] {
  return parts.flatMap(({ kind, name }) => {
    if (kind === "trait") return name;
    return Object.keys(stats.ownSkills).find((id) => kind === "ownSkill" && stats.ownSkills[id]?.name === name) ?? [];
  });
}

/** Null for an actor that has been deleted, whose pool stays as it was. */
export function conditionOf(contest: LiveContest, participant: Participant): Condition | null {
  const character = contest.live(participant)?.character;
  if (!character) return null;
  const parts = traitParts(character, traitsIn(character, participant.declared?.parts ?? []));
  return {
    row: participant.index,
    hunger: hungerOf(character),
    penalties: parts.filter(({ kind }) => kind === "penalty"),
  };
}

export function nextRound(contest: LiveContest): MoveOf<"next"> {
  const { state } = contest;
  const conditions = stillRolling(state).flatMap((participant) => conditionOf(contest, participant) ?? []);
  return { kind: "next", round: state.round, conditions };
}

/** What Next round does: the GM's begins it for everyone, and a player's only once the other players are ready. */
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
