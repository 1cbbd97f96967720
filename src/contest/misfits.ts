/** Why a move does not fit the contest as it stands. The fold and the sender use the same checks. */
import { awaitsNextRound, boutSettler, boutsOf } from "./bouts";
import { damageRollOf } from "./injury";
import { type Answer, type Move, type MoveOf } from "./move";
import { MAX_POWERS, type Power } from "./opening";
import { committedRows, dueThrows, hungerDice, poolOf } from "./pools";
import { changesNothing } from "./rulings";
import {
  ATTACKER,
  finished,
  harmedTrack,
  hasRoomForRow,
  inReach,
  isDefending,
  isFull,
  needsLeave,
  rulesetOf,
  takesAnswers,
  type Row,
  type State,
} from "./state";

export type Misfit =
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

function liveRow(state: State, index: number): Row | undefined {
  const row = state.rows[index];
  return row?.gone ? undefined : row;
}

function defenderRow(state: State, index: number): Row | undefined {
  return index === ATTACKER ? undefined : liveRow(state, index);
}

function distinct(values: readonly (string | number)[]): boolean {
  return new Set(values).size === values.length;
}

function invocation(state: State, row: Row, powers: readonly Power[], effort: boolean): Misfit | null {
  if (effort && rulesetOf(state).willpower !== "success") return "notInRules";
  const ids = [...row.powers, ...powers].map((power) => power.id);
  return (effort && row.effort) || ids.length > MAX_POWERS || !distinct(ids) ? "invoked" : null;
}

function invoke(state: State, row: Row, { powers, effort }: MoveOf<"invoke">): Misfit | null {
  // An empty move would only use up the card's allowance.
  if (row.faces || finished(state, row) || (powers.length === 0 && !effort)) return "notNow";
  return effort && row.declared?.stance === "none" ? "notNow" : invocation(state, row, powers, effort);
}

function answer(state: State, { row: index, stance, declaration }: Answer, byGm: boolean): Misfit | null {
  const row = defenderRow(state, index);
  if (!row) return "noSuchRow";
  if (row.declared) return "answered";
  if (stance === "fight" && (!rulesetOf(state).conflicts || harmedTrack(state) === null)) return "notInRules";
  if (stance === "fight" && !byGm && !inReach(state, row, declaration.weapon)) return "outOfReach";
  return invocation(state, row, declaration.powers, declaration.effort);
}

function defend(state: State, { answers }: MoveOf<"defend">, byGm: boolean): Misfit | null {
  if (!takesAnswers(state)) return "notNow";
  if (!distinct(answers.map(({ row }) => row))) return "answered";
  return answers.map((each) => answer(state, each, byGm)).find((misfit) => misfit !== null) ?? null;
}

function roll(state: State, { round, throws }: MoveOf<"roll">): Misfit | null {
  // Once the attacker has dice, rows roll one by one, and looking at all of them each time would be quadratic.
  const among = state.attacker.faces ? throws.flatMap(({ row }) => state.rows[row] ?? []) : undefined;
  const due = new Map(dueThrows(state, among).map((each) => [each.row.index, each]));
  if (round !== state.round || throws.some(({ row }) => !due.has(row))) return "notNow";
  const fits = throws.every(({ row, basis, faces, rouses }) => {
    const wanted = due.get(row);
    return wanted?.row.declared?.basis === basis && wanted.dice === faces.length && wanted.rouses === rouses.length;
  });
  const together = state.attacker.faces !== null || throws.length === due.size;
  return fits && together && distinct(throws.map(({ row }) => row)) ? null : "wrongDice";
}

/** Why this row cannot reroll at all, whichever dice it picks. */
export function rerollBar(state: State, row: Row): Misfit | null {
  if (rulesetOf(state).willpower !== "reroll") return "notInRules";
  if (row.rerolled) return "rerolled";
  const opponentRolled =
    row.index === ATTACKER
      ? state.rows.some((other) => other !== row && !other.gone && other.faces)
      : state.attacker.faces;
  const pool = poolOf(state, row);
  if (!opponentRolled || !row.faces || row.faces.length < pool || pool === 0) return "notNow";
  return hungerDice(state, row) < pool ? null : "hungerDie";
}

function reroll(state: State, row: Row, { round, picks, faces }: MoveOf<"reroll">): Misfit | null {
  const bar = round === state.round ? rerollBar(state, row) : "notNow";
  if (bar) return bar;
  if (picks.some((pick) => pick < hungerDice(state, row))) return "hungerDie";
  const fits = distinct(picks) && picks.length === faces.length && picks.every((pick) => pick < poolOf(state, row));
  return fits ? null : "wrongDice";
}

function damage(state: State, row: Row, move: MoveOf<"damage" | "typeDamage">): Misfit | null {
  const called = damageRollOf(state, boutSettler(state)(row));
  const wanted = move.kind === "damage" ? called?.due : called && { faces: called.dice, soak: called.soakDice };
  if (!wanted) return "notNow";
  return wanted.faces === move.faces.length && wanted.soak === move.soak.length ? null : "wrongDice";
}

function typeDice(state: State, { throws }: MoveOf<"typeDice">): Misfit | null {
  const sizes = new Map(committedRows(state).map((row) => [row.index, poolOf(state, row)]));
  if (throws.some(({ row }) => !sizes.has(row))) return "notNow";
  return throws.every(({ row, faces }) => sizes.get(row) === faces.length) ? null : "wrongDice";
}

function adjust(state: State, move: MoveOf<"adjust">): Misfit | null {
  if (changesNothing(move)) return "notNow";
  return move.rows.every(({ row }) => defenderRow(state, row)) ? null : "noSuchRow";
}

function retarget(state: State, { party, keepsRuling }: MoveOf<"retarget">): Misfit | null {
  if (!hasRoomForRow(state)) return "tooManyMoves";
  return keepsRuling && isDefending(state, party.actor) ? "alreadyDefending" : null;
}

function rowMisfit(state: State, move: Extract<Move, { row: number }>): Misfit | null {
  const anySide = ["invoke", "reroll", "strike", "allow"].includes(move.kind);
  const row = (anySide ? liveRow : defenderRow)(state, move.row);
  if (!row) return "noSuchRow";
  switch (move.kind) {
    case "invoke":
      return invoke(state, row, move);
    case "reroll":
      return reroll(state, row, move);
    case "damage":
    case "typeDamage":
      return damage(state, row, move);
    case "retarget":
      return retarget(state, move);
    case "strike":
      return row.powers.some((power) => power.id === move.power) ? null : "notNow";
    case "allow":
      return (row.index === ATTACKER ? needsLeave(state) : !row.allowed) ? null : "notNow";
    case "waive":
      return null;
  }
}

export function misfitOf(state: State, move: Move, byGm: boolean): Misfit | null {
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
      return move.round === state.round && awaitsNextRound(boutsOf(state)) ? null : "notNow";
    case "rule":
      return move.rows.every((row) => defenderRow(state, row)) ? null : "noSuchRow";
    case "adjust":
      return adjust(state, move);
    case "reseat":
      return move.rows.every(({ row }) => state.rows[row]) ? null : "noSuchRow";
    case "takeTurn":
      return needsLeave(state) ? null : "notNow";
    case "narrate":
      return null;
    default:
      return rowMisfit(state, move);
  }
}
