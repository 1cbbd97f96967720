/** A contest set against the live world: the one reading from which a client draws a card or acts on it. */
import type { Character } from "../rules/character";
import { boutsOf, type Bout } from "./bouts";
import type { CardIndex, Unreadable } from "./card-index";
import { chargesOf, type Charge } from "./charges";
import { Denied } from "./denied";
import { accountsOf, type Account } from "./ledger";
import { sightOf, type Sight } from "./sight";
import { needsLeave, rulesetOf, type Row, type State } from "./state";
import { trustOf, type Trust } from "./trust";
import type { Audience, Participant, World } from "./world";

export interface Standing {
  id: string;
  state: State;
  audience: Audience;
  isGm: boolean;
  sight: Sight;
  bouts: Bout[];
  accounts: Account[];
  /** Whether the first dice wait for a GM's word. */
  awaitsGm: boolean;
  trust: Trust;
  /** Whether a newer version of the system has made a move, so that this one's reading may be wrong. */
  hasNewerMoves: boolean;
  /** While the attacker waits out of turn, who has the turn now. Null once it has come to the attacker. */
  turnOf: string | null;
  live(row: Row): Participant | null;
  /** Whether this user owns the row's actor now. */
  owns(row: Row): boolean;
  earlierDefences(row: Row): number;
}

/** A fold never changes once made, so what follows from it alone is worked out once. */
const outcomes = new WeakMap<State, { bouts: Bout[]; charges: Charge[] }>();

function outcomeOf(state: State): { bouts: Bout[]; charges: Charge[] } {
  const known = outcomes.get(state);
  if (known) return known;
  const bouts = boutsOf(state);
  const outcome = { bouts, charges: chargesOf(state, bouts) };
  outcomes.set(state, outcome);
  return outcome;
}

export function standingOf(world: World, index: CardIndex, id: string): Standing | Unreadable {
  const audience = world.card(id);
  const folded = index.read(id);
  if (!audience) return "gone";
  if (typeof folded === "string") return folded;
  const { state, history, strays, refused } = folded;
  const rows = [...state.rows, ...strays];
  const user = world.userId();
  const isGm = world.isGm(user);
  const now = rows.map((row) => world.participant(row.party, state.opening.rules));
  const live = (row: Row): Participant | null => now[row.index] ?? null;
  const { bouts, charges } = outcomeOf(state);
  return {
    id,
    state,
    audience,
    isGm,
    sight: sightOf(state, audience, user, isGm),
    bouts,
    accounts: accountsOf(id, { rows, history }, charges, (row) => live(row)?.character ?? null),
    awaitsGm: rulesetOf(state).gmSetsDifficulty && world.preferences().waitForGm && world.activeGm() !== null,
    trust: trustOf(world, folded, live),
    hasNewerMoves: [...refused.values()].includes("newer"),
    turnOf: needsLeave(state) ? world.turnOf(state.opening.combatRound, state.attacker.party.actor) : null,
    live,
    owns: (row) => isGm || (live(row)?.owners.includes(user) ?? false),
    earlierDefences: (row) => index.defencesIn(state.opening.combatRound, row.party.actor),
  };
}

export function rowOf({ state }: Standing, index: number): Row {
  const row = state.rows[index];
  if (!row || row.gone) throw new Denied("noSuchRow");
  return row;
}

export function liveCharacter(standing: Standing, row: Row): Character {
  const character = standing.live(row)?.character;
  if (!character) throw new Denied("actorGone");
  return character;
}
