import { runRace, type Round } from "../rules/extended";
import { RULESETS, type Ruleset } from "../rules/ruleset";
import type { Side } from "../rules/verdict";
import type { Charge } from "./charges";
import { MAX_MOVES, MAX_ROWS, type Ruling, type Stance } from "./move";
import type { Declaration, Opening, Party, Power } from "./opening";

export const ATTACKER = 0;

export interface Invoked extends Power {
  struck: boolean;
  /** The face of its Rouse check, once rolled. */
  rouse: number | null;
}

export type GmDoing = "answered" | "typed" | "retargeted";

/** One participant's part in the contest. */
export interface Row {
  index: number;
  /** Names the row in its wounds' keys. An added row goes by its move's id, as a late move can change its index. */
  id: string;
  /** A defender's place on the card, which a new target takes over. */
  slot: number;
  party: Party;
  /** Retargeted away. The row stays, so that its wounds can be found and taken back. */
  gone: boolean;
  declared: (Declaration & { stance: Stance | null; basis: string }) | null;
  powers: Invoked[];
  effort: boolean;
  /** In the order rolled, Hunger dice first. A pool that shrinks ignores the last ones, and one that grows adds more. */
  faces: number[] | null;
  rerolled: number[] | null;
  allowed: boolean;
  gmDid: GmDoing[];
  /** Dice that the GM added to this row's pool. */
  gmDice: number;
  /** From here on, a defender's row holds what belongs to the pair: the attacker against this defender. */
  rulings: Record<Side, Omit<Ruling, "dice">>;
  advantage: Side | "neither";
  damage: { faces: number[]; soak: number[] } | null;
  waived: boolean;
  pastRounds: Round[];
}

export interface State {
  opening: Opening;
  attacker: Row;
  /** Every row by its index, the attacker's included. */
  rows: Row[];
  round: number;
  /** What earlier rounds of an extended contest cost. */
  pastCosts: Charge[];
  narration: string;
  cancelled: boolean;
  /** How many moves have counted. */
  moves: number;
}

export const NO_DEFENCE: Declaration = { parts: [], hunger: 0, weapon: null, powers: [], effort: false };

export function invoke(row: Row, powers: readonly Power[], effort: boolean): void {
  row.powers.push(...powers.map((power) => ({ ...power, struck: false, rouse: null })));
  row.effort ||= effort;
}

export function declare(row: Row, declaration: Declaration, stance: Stance | null, basis: string): void {
  row.declared = { ...declaration, stance, basis };
  invoke(row, declaration.powers, declaration.effort);
  // With no roll there is no success to buy, so the point is given back.
  if (stance === "none") row.effort = false;
}

export function newRow(index: number, slot: number, party: Party, id = String(index)): Row {
  const row: Row = {
    index,
    id,
    slot,
    party,
    gone: false,
    declared: null,
    powers: [],
    effort: false,
    faces: null,
    rerolled: null,
    allowed: false,
    gmDid: [],
    gmDice: 0,
    rulings: { attacker: { factors: [], difficulty: null }, defender: { factors: [], difficulty: null } },
    advantage: "neither",
    damage: null,
    waived: false,
    pastRounds: [],
  };
  if (party.defeated && index !== ATTACKER) declare(row, NO_DEFENCE, "none", "");
  return row;
}

export function initialState(opening: Opening): State {
  const attacker = newRow(ATTACKER, -1, opening.attacker);
  const effort = opening.attack.effort && RULESETS[opening.rules].willpower === "success";
  declare(attacker, { ...opening.attack, effort }, null, "");
  const rows = [attacker, ...opening.defenders.map((party, slot) => newRow(slot + 1, slot, party))];
  return { opening, attacker, rows, round: 0, pastCosts: [], narration: "", cancelled: false, moves: 0 };
}

export function rulesetOf(state: State): Ruleset {
  return RULESETS[state.opening.rules];
}

export function rowAt(state: State, index: number): Row {
  const row = state.rows[index];
  if (!row) throw new RangeError(`The contest has no row ${index}`);
  return row;
}

export function defenders(state: State): Row[] {
  return state.rows.filter((row) => row.index !== ATTACKER && !row.gone).sort((a, b) => a.slot - b.slot);
}

export function isDefending(state: State, actor: string): boolean {
  return defenders(state).some((row) => row.party.actor === actor);
}

export function participants(state: State): Row[] {
  return [state.attacker, ...defenders(state)];
}

/** Whether an earlier round of an extended contest has already decided this row. */
export function finished({ opening }: State, row: Row): boolean {
  return opening.goal !== null && runRace(opening.rules, opening.goal, row.pastRounds).verdict !== null;
}

export function activePowers(row: Row): Invoked[] {
  return row.powers.filter((power) => !power.struck);
}

export function needsLeave(state: State): boolean {
  return state.opening.turnOf !== null && !state.attacker.allowed;
}

/** What the contest can hurt. An extended contest hurts nobody, and without conflicts only a blow against To Hit does. */
export function harmedTrack({ opening }: State): Opening["harms"] {
  const { goal, harms, rating, rules } = opening;
  const injures = RULESETS[rules].conflicts || (harms === "health" && rating === "hit");
  return goal === null && injures ? harms : null;
}

export function attackerRollsFirst(state: State): boolean {
  return rulesetOf(state).activeRollsFirst && harmedTrack(state) === null;
}

export function splitsPool(state: State): boolean {
  return rulesetOf(state).conflicts && harmedTrack(state) !== null && state.opening.defenders.length > 1;
}

/** A full card can only be cancelled and restored. */
export function isFull(state: State): boolean {
  return state.moves >= MAX_MOVES;
}

/** Whether the contest can still be played on or corrected. */
export function takesMoves(state: State): boolean {
  return !state.cancelled && !isFull(state);
}

/** Retargeting adds a row, and a card holds only so many. */
export function hasRoomForRow(state: State): boolean {
  return state.rows.length < MAX_ROWS;
}

/** Whether defenders can declare yet. */
export function takesAnswers(state: State): boolean {
  const attackShown = !attackerRollsFirst(state) || state.attacker.faces !== null;
  return takesMoves(state) && !needsLeave(state) && attackShown;
}

/** Against a ranged attack, fighting back takes a ranged weapon or the GM's leave. */
export function inReach(state: State, row: Row, weapon: { ranged: boolean } | null): boolean {
  return !state.opening.attack.weapon?.ranged || row.allowed || (weapon?.ranged ?? false);
}
