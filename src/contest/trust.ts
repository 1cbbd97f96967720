/** Any player can post a card, so nothing happens by itself unless the world bears out what the card says. */
import type { Folded } from "./fold";
import { wasEverGm } from "./gm-terms";
import type { Row } from "./state";
import type { Participant, World } from "./world";

/** Judged by UUID and authority, one participant at a time. Names count for nothing, since anyone can change theirs. */
export interface Trust {
  /** Whether everything declared for this row came from a GM, or from someone who owns its actor. */
  declared(row: Row): boolean;
  /** Whether the card also has this row's owners right, and claims no player as a GM. */
  stated(row: Row): boolean;
}

function isSameList(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((each) => b.includes(each));
}

/** Whether the card names the players who own this row's actor now. */
export function sameOwners(row: Row, live: Participant): boolean {
  return isSameList(row.party.owners, live.owners);
}

export function trustOf(world: World, { state, history }: Folded, live: (row: Row) => Participant | null): Trust {
  const terms = world.gmTerms();
  // A deleted user can do nothing more, and a promotion or a demotion takes a user off or onto every list of owners.
  const isPlayer = (user: string): boolean => world.hasUser(user) && !wasEverGm(terms, user);
  const claimsFalseGm = state.opening.gms.some(isPlayer);

  function declared(row: Row): boolean {
    const owners = live(row)?.owners;
    if (!owners) return false;
    const hasSay = (user: string): boolean => owners.includes(user) || world.isGm(user) || !world.hasUser(user);
    return history.speakersFor(row.index).every(hasSay);
  }

  function stated(row: Row): boolean {
    const owners = live(row)?.owners ?? [];
    return !claimsFalseGm && declared(row) && isSameList(row.party.owners.filter(isPlayer), owners.filter(isPlayer));
  }

  return { declared, stated };
}
