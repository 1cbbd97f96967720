import { STANDARD_TARGET } from "../../rules/limits";
import { activePowers, NO_DEFENCE, type Participant, type State } from "../state";
import { staticScoring } from "../static-roll";
import { allDice, sideRollOf, type SideRoll } from "./matchups";

/** On a card with no opponent, each roller's dice meet only the successes that are needed. */

/** One roller against the card's task. */
export interface Attempt {
  participant: Participant;
  roll: SideRoll;
  /** Null until the dice have fallen. A power with no dice has passed. */
  passed: boolean | null;
}

export function attemptOf(state: State, participant: Participant): Attempt {
  const { rules, house, difficulty, task } = state.opening;
  const declaration = { ...(participant.declared ?? NO_DEFENCE), powers: activePowers(participant) };
  const scoring = {
    ...staticScoring(rules, house, declaration, difficulty ?? STANDARD_TARGET),
    specialty: declaration.parts.some((part) => part.kind === "specialty"),
    willpower: participant.effort,
  };
  const roll = sideRollOf(state, participant, allDice(state, participant), scoring);
  if (state.cancelled || !roll.score || !task) return { participant, roll, passed: null };
  return { participant, roll, passed: task.noDice ?? roll.score.successes >= task.needed };
}

export function attemptsOf(state: State): Attempt[] {
  return state.opening.task ? [attemptOf(state, state.attacker)] : [];
}
