/** What one user may see of a contest. Cards, notices, odds and 3D dice all ask here. */
import { participants, type Participant, type State } from "../state";
import type { Audience } from "./host";

/** The parts of one contest that one user may see. */
export interface ViewerAccess {
  /** Whether the card is listed at all. A participant always sees it, so that they can answer. */
  card: boolean;
  /** Every die, the verdict and the damage. */
  results: boolean;
  /** Whether this user answers for a row. */
  controls(participant: Participant): boolean;
  /** Name, portrait, weapon, traits and powers. */
  identity(participant: Participant): boolean;
  /** How many dice a row rolls, and at what difficulty. */
  pool(participant: Participant): boolean;
  dice(participant: Participant): boolean;
}

export function isRecipient({ author, whisper, blind }: Audience, user: string): boolean {
  return whisper.length === 0 || whisper.includes(user) || (user === author && !blind);
}

export function accessOf(state: State, audience: Audience, user: string, isGm: boolean): ViewerAccess {
  const results = isRecipient(audience, user);
  const controls = (participant: Participant): boolean => isGm || participant.snapshot.owners.includes(user);
  // A GM who is left out of a roll to self sees the dice of NPCs only.
  const plays = (participant: Participant): boolean =>
    isGm ? participant.snapshot.owners.length === 0 : controls(participant);
  const identity = (participant: Participant): boolean => !participant.snapshot.hidden || controls(participant);
  return {
    card: results || user === audience.author || participants(state).some(controls),
    results,
    controls,
    identity,
    pool: (participant) => controls(participant) || (results && identity(participant)),
    dice: (participant) => results || (plays(participant) && !audience.blind),
  };
}
