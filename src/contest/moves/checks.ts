/** Why a move does not fit the contest as it stands. The fold and the sender use the same checks. */
import { MAX_POWERS } from "../limits";
import type { Power } from "../opening";
import { damageRollOf } from "../results/damage";
import { awaitsNextRound, matchupResolver, matchupsOf } from "../results/matchups";
import { dueThrows, hungerDice, poolOf, readyToRoll } from "../results/pools";
import {
  allowsFightingBack,
  ATTACKER,
  finished,
  hasRoomForRow,
  inReach,
  isDefending,
  isFull,
  needsGmPermission,
  rulesetOf,
  takesAnswers,
  type Participant,
  type State,
} from "../state";
import type { Answer, Move, MoveOf } from ".";
import { changesNothing } from "./rulings";

export type IllegalMove =
  | "cancelled"
  | "tooManyMoves"
  | "noSuchRow"
  | "notNow"
  | "notInRules"
  | "answered"
  | "alreadyDefending"
  | "outOfReach"
  | "invoked"
  | "wrongDice"
  | "rerolled"
  | "hungerDie";

function liveRow(state: State, index: number): Participant | undefined {
  const participant = state.rows[index];
  return participant?.replaced ? undefined : participant;
}

function defenderRow(state: State, index: number): Participant | undefined {
  return index === ATTACKER ? undefined : liveRow(state, index);
}

function distinct(values: readonly (string | number)[]): boolean {
  return new Set(values).size === values.length;
}

function invocation(
  state: State,
  participant: Participant,
  powers: readonly Power[],
  effort: boolean,
): IllegalMove | null {
  if (effort && rulesetOf(state).willpowerBuys !== "success") return "notInRules";
  const ids = [...participant.powers, ...powers].map((power) => power.id);
  return (effort && participant.effort) || ids.length > MAX_POWERS || !distinct(ids) ? "invoked" : null;
}

function invoke(state: State, participant: Participant, { powers, effort }: MoveOf<"invoke">): IllegalMove | null {
  // An empty move would only use up the card's allowance.
  if (participant.faces || finished(state, participant) || (powers.length === 0 && !effort)) return "notNow";
  return effort && participant.declared?.stance === "none" ? "notNow" : invocation(state, participant, powers, effort);
}

function answer(state: State, { row: index, stance, declaration }: Answer, byGm: boolean): IllegalMove | null {
  const participant = defenderRow(state, index);
  if (!participant) return "noSuchRow";
  if (participant.declared) return "answered";
  if (stance === "fight" && !allowsFightingBack(state)) return "notInRules";
  if (stance === "fight" && !byGm && !inReach(state, participant, declaration.weapon)) return "outOfReach";
  return invocation(state, participant, declaration.powers, declaration.effort);
}

function defend(state: State, { answers }: MoveOf<"defend">, byGm: boolean): IllegalMove | null {
  if (!takesAnswers(state)) return "notNow";
  if (!distinct(answers.map(({ row }) => row))) return "answered";
  return answers.map((each) => answer(state, each, byGm)).find((illegal) => illegal !== null) ?? null;
}

function roll(state: State, { round, throws }: MoveOf<"roll">): IllegalMove | null {
  // Once the attacker has dice, rows roll one by one, and looking at all of them each time would be quadratic.
  const among = state.attacker.faces ? throws.flatMap(({ row }) => state.rows[row] ?? []) : undefined;
  const due = new Map(dueThrows(state, among).map((each) => [each.participant.index, each]));
  if (round !== state.round || throws.some(({ row }) => !due.has(row))) return "notNow";
  const fits = throws.every(({ row, basis, faces, rouses }) => {
    const wanted = due.get(row);
    return (
      wanted?.participant.declared?.basis === basis && wanted.dice === faces.length && wanted.rouses === rouses.length
    );
  });
  const together = state.attacker.faces !== null || throws.length === due.size;
  return fits && together && distinct(throws.map(({ row }) => row)) ? null : "wrongDice";
}

/** Why this row cannot reroll at all, whichever dice it picks. */
export function whyNoReroll(state: State, participant: Participant): IllegalMove | null {
  if (rulesetOf(state).willpowerBuys !== "reroll") return "notInRules";
  if (participant.rerolled) return "rerolled";
  const opponentRolled =
    participant.index === ATTACKER
      ? state.rows.some((other) => other !== participant && !other.replaced && other.faces)
      : state.attacker.faces;
  const pool = poolOf(state, participant);
  if (!opponentRolled || !participant.faces || participant.faces.length < pool || pool === 0) return "notNow";
  return hungerDice(state, participant) < pool ? null : "hungerDie";
}

function reroll(state: State, participant: Participant, { round, picks, faces }: MoveOf<"reroll">): IllegalMove | null {
  const bar = round === state.round ? whyNoReroll(state, participant) : "notNow";
  if (bar) return bar;
  if (picks.some((pick) => pick < hungerDice(state, participant))) return "hungerDie";
  const fits =
    distinct(picks) && picks.length === faces.length && picks.every((pick) => pick < poolOf(state, participant));
  return fits ? null : "wrongDice";
}

function damage(state: State, participant: Participant, move: MoveOf<"damage" | "typeDamage">): IllegalMove | null {
  const called = damageRollOf(state, matchupResolver(state)(participant));
  const wanted = move.kind === "damage" ? called?.due : called && { faces: called.dice, soak: called.soakDice };
  if (!wanted) return "notNow";
  return wanted.faces === move.faces.length && wanted.soak === move.soak.length ? null : "wrongDice";
}

function typeDice(state: State, { throws }: MoveOf<"typeDice">): IllegalMove | null {
  const sizes = new Map(readyToRoll(state).map((participant) => [participant.index, poolOf(state, participant)]));
  if (throws.some(({ row }) => !sizes.has(row))) return "notNow";
  return throws.every(({ row, faces }) => sizes.get(row) === faces.length) ? null : "wrongDice";
}

function adjust(state: State, move: MoveOf<"adjust">): IllegalMove | null {
  if (changesNothing(move)) return "notNow";
  return move.rows.every(({ row }) => defenderRow(state, row)) ? null : "noSuchRow";
}

function retarget(state: State, { party, keepsRuling }: MoveOf<"retarget">): IllegalMove | null {
  if (!hasRoomForRow(state)) return "tooManyMoves";
  return keepsRuling && isDefending(state, party.actor) ? "alreadyDefending" : null;
}

function rowMisfit(state: State, move: Extract<Move, { row: number }>): IllegalMove | null {
  const anySide = ["invoke", "reroll", "strike", "allow"].includes(move.kind);
  const participant = (anySide ? liveRow : defenderRow)(state, move.row);
  if (!participant) return "noSuchRow";
  switch (move.kind) {
    case "invoke":
      return invoke(state, participant, move);
    case "reroll":
      return reroll(state, participant, move);
    case "damage":
    case "typeDamage":
      return damage(state, participant, move);
    case "retarget":
      return retarget(state, move);
    case "strike":
      return participant.powers.some((power) => power.id === move.power) ? null : "notNow";
    case "allow":
      return (participant.index === ATTACKER ? needsGmPermission(state) : !participant.allowed) ? null : "notNow";
    case "waive":
      return null;
  }
}

export function whyIllegal(state: State, move: Move, byGm: boolean): IllegalMove | null {
  if (move.kind === "reopen") return state.cancelled ? null : "notNow";
  if (state.cancelled) return "cancelled";
  if (move.kind === "cancel") return null;
  if (isFull(state)) return "tooManyMoves";
  switch (move.kind) {
    case "defend":
      return defend(state, move, byGm);
    case "roll":
      return roll(state, move);
    case "typeDice":
      return typeDice(state, move);
    case "next":
      return move.round === state.round && awaitsNextRound(matchupsOf(state)) ? null : "notNow";
    case "rule":
      return move.rows.every((row) => defenderRow(state, row)) ? null : "noSuchRow";
    case "adjust":
      return adjust(state, move);
    case "reseat":
      return move.rows.every(({ row }) => state.rows[row]) ? null : "noSuchRow";
    case "takeTurn":
      return needsGmPermission(state) ? null : "notNow";
    case "narrate":
      return null;
    default:
      return rowMisfit(state, move);
  }
}
