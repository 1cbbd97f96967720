/** What each move does to the state. Only the fold and previews call this, with a move that fits. */
import { boutsOf } from "./bouts";
import { costsOf } from "./charges";
import type { Move, MoveOf } from "./move";
import { unrousedPowers } from "./pools";
import { applyAdjustment } from "./rulings";
import { declare, invoke, newRow, participants, rowAt, type GmDoing, type Row, type State } from "./state";

function creditGm(row: Row, doing: GmDoing): void {
  if (!row.gmDid.includes(doing)) row.gmDid.push(doing);
}

function applyRuling(state: State, { rows, attacker, defender, advantage }: MoveOf<"rule">): void {
  if (attacker) state.attacker.gmDice = attacker.dice;
  for (const row of rows.map((index) => rowAt(state, index))) {
    row.rulings = { attacker: attacker ?? row.rulings.attacker, defender: defender ?? row.rulings.defender };
    row.gmDice = defender?.dice ?? row.gmDice;
    row.advantage = advantage ?? row.advantage;
  }
}

/** Pools and rulings carry over. Dice, powers and Willpower belong to one round. */
function nextRound(state: State): void {
  for (const { row, round } of boutsOf(state)) if (round) row.pastRounds.push(round);
  for (const row of participants(state)) {
    state.pastCosts.push(...costsOf(state, row));
    Object.assign(row, { powers: [], effort: false, faces: null, rerolled: null } satisfies Partial<Row>);
    row.gmDid = row.gmDid.filter((doing) => doing !== "typed");
  }
  state.round += 1;
}

function retarget(state: State, old: Row, move: MoveOf<"retarget">, id: string, byGm: boolean): void {
  const row = newRow(state.rows.length, old.slot, move.party, id);
  if (byGm) creditGm(row, "retargeted");
  if (move.keepsRuling) {
    // What was ruled on the old defender leaves with them.
    row.rulings.attacker = old.rulings.attacker;
    if (old.advantage === "attacker") row.advantage = "attacker";
  }
  old.gone = true;
  state.rows.push(row);
}

function applyToRow(state: State, row: Row, move: Extract<Move, { row: number }>, id: string, byGm: boolean): void {
  switch (move.kind) {
    case "invoke":
      invoke(row, move.powers, move.effort);
      return;
    case "reroll":
      row.faces = row.faces?.map((face, die) => move.faces[move.picks.indexOf(die)] ?? face) ?? null;
      row.rerolled = move.picks;
      return;
    case "damage":
      row.damage = {
        faces: [...(row.damage?.faces ?? []), ...move.faces],
        soak: [...(row.damage?.soak ?? []), ...move.soak],
      };
      return;
    case "typeDamage":
      row.damage = { faces: move.faces, soak: move.soak };
      row.waived = false;
      creditGm(row, "typed");
      return;
    case "retarget":
      retarget(state, row, move, id, byGm);
      return;
    case "strike":
      for (const power of row.powers) if (power.id === move.power) power.struck = move.struck;
      return;
    case "allow":
      row.allowed = true;
      return;
    case "waive":
      row.waived = move.waived;
  }
}

export function applyMove(state: State, move: Move, id: string, byGm: boolean): void {
  state.moves += 1;
  switch (move.kind) {
    case "defend":
      for (const answer of move.answers) {
        const row = rowAt(state, answer.row);
        declare(row, answer.declaration, answer.stance, id);
        if (byGm && row.party.owners.length > 0) creditGm(row, "answered");
      }
      return;
    case "roll":
      for (const { faces, rouses, ...thrown } of move.throws) {
        const row = rowAt(state, thrown.row);
        row.faces = [...(row.faces ?? []), ...faces];
        unrousedPowers(row).forEach((power, index) => (power.rouse = rouses[index] ?? null));
      }
      return;
    case "typeDice":
      for (const typed of move.throws) {
        const row = rowAt(state, typed.row);
        row.faces = typed.faces;
        creditGm(row, "typed");
      }
      return;
    case "reseat":
      for (const { owners, ...seated } of move.rows) {
        const row = rowAt(state, seated.row);
        row.party = { ...row.party, owners };
      }
      return;
    case "rule":
      applyRuling(state, move);
      return;
    case "adjust":
      applyAdjustment(state, move);
      return;
    case "next":
      nextRound(state);
      return;
    case "takeTurn":
      state.attacker.allowed = true;
      return;
    case "narrate":
      state.narration = move.text;
      return;
    case "cancel":
      state.cancelled = true;
      return;
    case "reopen":
      state.cancelled = false;
      return;
    default:
      applyToRow(state, rowAt(state, move.row), move, id, byGm);
      return;
  }
}
