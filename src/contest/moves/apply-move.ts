/** What each move does to the state. Only the fold and previews call this, with a move that fits. */
import { matchupsOf } from "../results/matchups";
import { costsOf } from "../results/owed-effects";
import { unrousedPowers } from "../results/pools";
import {
  declare,
  invoke,
  newParticipant,
  participantAt,
  participants,
  type GmDoing,
  type Participant,
  type State,
} from "../state";
import type { Move, MoveOf } from ".";
import { applyAdjustment } from "./rulings";

function creditGm(participant: Participant, doing: GmDoing): void {
  if (!participant.gmDid.includes(doing)) participant.gmDid.push(doing);
}

function applyRuling(state: State, { rows, attacker, defender, advantage }: MoveOf<"rule">): void {
  if (attacker) state.attacker.gmDice = attacker.dice;
  for (const participant of rows.map((index) => participantAt(state, index))) {
    participant.rulings = {
      attacker: attacker ?? participant.rulings.attacker,
      defender: defender ?? participant.rulings.defender,
    };
    participant.gmDice = defender?.dice ?? participant.gmDice;
    participant.advantage = advantage ?? participant.advantage;
  }
}

/** Pools and rulings carry over. Dice, powers and Willpower belong to one round. */
function nextRound(state: State): void {
  for (const { participant, round } of matchupsOf(state)) if (round) participant.pastRounds.push(round);
  for (const participant of participants(state)) {
    state.pastCosts.push(...costsOf(state, participant));
    Object.assign(participant, {
      powers: [],
      effort: false,
      faces: null,
      rerolled: null,
    } satisfies Partial<Participant>);
    participant.gmDid = participant.gmDid.filter((doing) => doing !== "typed");
  }
  state.round += 1;
}

function retarget(state: State, old: Participant, move: MoveOf<"retarget">, id: string, byGm: boolean): void {
  const participant = newParticipant(state.rows.length, old.slot, move.party, id);
  if (byGm) creditGm(participant, "retargeted");
  if (move.keepsRuling) {
    // What was ruled on the old defender leaves with them.
    participant.rulings.attacker = old.rulings.attacker;
    if (old.advantage === "attacker") participant.advantage = "attacker";
  }
  old.replaced = true;
  state.rows.push(participant);
}

function applyToRow(
  state: State,
  participant: Participant,
  move: Extract<Move, { row: number }>,
  id: string,
  byGm: boolean,
): void {
  switch (move.kind) {
    case "invoke":
      invoke(participant, move.powers, move.effort);
      return;
    case "reroll":
      participant.faces = participant.faces?.map((face, die) => move.faces[move.picks.indexOf(die)] ?? face) ?? null;
      participant.rerolled = move.picks;
      return;
    case "damage":
      participant.damage = {
        faces: [...(participant.damage?.faces ?? []), ...move.faces],
        soak: [...(participant.damage?.soak ?? []), ...move.soak],
      };
      return;
    case "typeDamage":
      participant.damage = { faces: move.faces, soak: move.soak };
      participant.waived = false;
      creditGm(participant, "typed");
      return;
    case "retarget":
      retarget(state, participant, move, id, byGm);
      return;
    case "strike":
      for (const power of participant.powers) if (power.id === move.power) power.struck = move.struck;
      return;
    case "allow":
      participant.allowed = true;
      return;
    case "waive":
      participant.waived = move.waived;
  }
}

export function applyMove(state: State, move: Move, id: string, byGm: boolean): void {
  state.moves += 1;
  switch (move.kind) {
    case "defend":
      for (const answer of move.answers) {
        const participant = participantAt(state, answer.row);
        declare(participant, answer.declaration, answer.stance, id);
        if (byGm && participant.snapshot.owners.length > 0) creditGm(participant, "answered");
      }
      return;
    case "roll":
      for (const { faces, rouses, ...thrown } of move.throws) {
        const participant = participantAt(state, thrown.row);
        participant.faces = [...(participant.faces ?? []), ...faces];
        unrousedPowers(participant).forEach((power, index) => (power.rouse = rouses[index] ?? null));
      }
      return;
    case "typeDice":
      for (const typed of move.throws) {
        const participant = participantAt(state, typed.row);
        participant.faces = typed.faces;
        creditGm(participant, "typed");
      }
      return;
    case "reseat":
      for (const { owners, ...seated } of move.rows) {
        const participant = participantAt(state, seated.row);
        participant.snapshot = { ...participant.snapshot, owners };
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
      applyToRow(state, participantAt(state, move.row), move, id, byGm);
      return;
  }
}
