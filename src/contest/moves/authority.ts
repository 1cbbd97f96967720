/** Who may make which move. */
import type { Participant, State } from "../state";
import type { Move } from ".";

/** `owns` answers from the card when folding, and from the live actors before sending. */
export function mayPlayerMake(state: State, move: Move, owns: (participant: Participant) => boolean): boolean {
  const ownsRow = (index: number): boolean => {
    const participant = state.rows[index];
    return participant !== undefined && owns(participant);
  };
  switch (move.kind) {
    case "defend":
      return move.answers.every((answer) => ownsRow(answer.row));
    case "invoke":
    case "reroll":
      return ownsRow(move.row);
    case "roll":
    case "next":
      return state.rows.some((participant) => !participant.replaced && owns(participant));
    case "damage":
    case "takeTurn":
      return owns(state.attacker);
    // An attacker may change their mind only until the dice have answered it.
    case "retarget":
      return owns(state.attacker) && state.round === 0 && !state.rows[move.row]?.faces;
    case "cancel":
      return (
        owns(state.attacker) &&
        state.round === 0 &&
        state.rows.slice(1).every((participant) => participant.faces === null)
      );
    default:
      return false;
  }
}
