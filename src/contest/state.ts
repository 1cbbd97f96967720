import { playExtended, type Round } from "../rules/dice/extended";
import type { Side } from "../rules/dice/sides";
import { RULESETS } from "../rules/rulesets";
import type { Stance } from "../rules/rulesets/defences";
import type { Ruleset } from "../rules/rulesets/ruleset";
import type { AtStake } from "./declared-powers";
import { MAX_MOVES, MAX_ROWS } from "./limits";
import type { ActorSnapshot, Declaration, Invoked, Opening, Power } from "./opening";
import type { RoundCost } from "./results/costs";
import type { SideRuling } from "./ruling";

export const ATTACKER = 0;

/** Something that the GM did in a participant's place, which the card then says. */
export type GmDoing = "answered" | "typed" | "retargeted";

/** One participant's part in the contest. */
export interface Participant {
  /** Its row: the number by which moves and buttons name it. */
  index: number;
  /** Names the row in its wounds' keys. An added row goes by its move's id, as a late move can change its index. */
  id: string;
  /** A defender's place on the card, which a new target takes over. */
  slot: number;
  snapshot: ActorSnapshot;
  /** Retargeted away. The row stays, so that its wounds can be found and taken back. */
  replaced: boolean;
  /** `basis` is the id of the move that declared it, which its dice must name. */
  declared: (Declaration & { stance: Stance | null; basis: string }) | null;
  powers: Invoked[];
  /** Those of earlier rounds, whose outcomes still stand. */
  earlierPowers: Invoked[];
  /** Whether Willpower was spent for a success. */
  effort: boolean;
  /** In the order rolled, Hunger dice first. A pool that shrinks ignores the last ones, and one that grows adds more. */
  faces: number[] | null;
  rerolled: number[] | null;
  /** Whether the defence was picked automatically, by a rule that reads what only the attacker knows. */
  heedsSecrets: boolean;
  allowed: boolean;
  gmDid: GmDoing[];
  /** Dice that the GM added to this row's pool. */
  gmDice: number;
  /** From here on, a defender's row holds what belongs to the pair: the attacker against this defender. */
  rulings: Record<Side, SideRuling>;
  advantage: Side | "neither";
  damage: { faces: number[]; soak: number[] } | null;
  waived: boolean;
  pastRounds: Round[];
  /** Whether its owner is done with this round of an extended contest. */
  ready: boolean;
  /** What it will invoke in the next round. */
  planned: Pick<Declaration, "powers" | "effort">;
}

/** A contest after some number of moves. */
export interface State {
  opening: Opening;
  attacker: Participant;
  /** Every participant by row, the attacker's included. */
  rows: Participant[];
  round: number;
  /** What earlier rounds of an extended contest cost. */
  pastCosts: RoundCost[];
  narration: string;
  cancelled: boolean;
  /** How many moves have counted. */
  moves: number;
}

export const NOTHING_PLANNED: Participant["planned"] = { powers: [], effort: false };

export const NO_DEFENCE: Declaration = { parts: [], hunger: 0, weapon: null, powers: [], effort: false };

export function addPowers(participant: Participant, powers: readonly Power[], effort: boolean): void {
  participant.powers.push(...powers.map((power) => ({ ...power, struck: false, rouses: [] })));
  participant.effort ||= effort;
}

export function declare(
  participant: Participant,
  declaration: Declaration,
  stance: Stance | null,
  basis: string,
): void {
  participant.declared = { ...declaration, stance, basis };
  addPowers(participant, declaration.powers, declaration.effort);
  // With no roll there is no success to buy, so the point is given back.
  if (stance === "none") participant.effort = false;
}

/** For someone who is not asked for a defence. */
function standBy(participant: Participant): void {
  declare(participant, { ...NO_DEFENCE, powers: participant.snapshot.guards ?? [] }, "none", "");
}

export function newParticipant(index: number, slot: number, snapshot: ActorSnapshot, id = String(index)): Participant {
  const participant: Participant = {
    index,
    id,
    slot,
    snapshot,
    replaced: false,
    declared: null,
    powers: [],
    earlierPowers: [],
    effort: false,
    faces: null,
    rerolled: null,
    heedsSecrets: false,
    allowed: false,
    gmDid: [],
    gmDice: 0,
    rulings: { attacker: { factors: [], difficulty: null }, defender: { factors: [], difficulty: null } },
    advantage: "neither",
    damage: null,
    waived: false,
    pastRounds: [],
    ready: false,
    planned: NOTHING_PLANNED,
  };
  if (snapshot.defeated && index !== ATTACKER) standBy(participant);
  return participant;
}

export function initialState(opening: Opening): State {
  const attacker = newParticipant(ATTACKER, -1, opening.attacker);
  const effort = opening.attack.effort && RULESETS[opening.rules].willpowerBuys === "success";
  declare(attacker, { ...opening.attack, effort }, opening.task?.noDice ? "none" : null, "");
  const rows = [attacker, ...opening.defenders.map((snapshot, slot) => newParticipant(slot + 1, slot, snapshot))];
  for (const participant of opening.task ? rows : []) {
    if (!participant.declared) standBy(participant);
    // Nothing waits for those who have no dice to roll.
    if (participant.declared?.stance === "none") participant.faces = [];
  }
  return { opening, attacker, rows, round: 0, pastCosts: [], narration: "", cancelled: false, moves: 0 };
}

export function rulesetOf(state: State): Ruleset {
  return RULESETS[state.opening.rules];
}

export function participantAt(state: State, index: number): Participant {
  const participant = state.rows[index];
  if (!participant) throw new RangeError(`The contest has no row ${index}`);
  return participant;
}

export function defenders(state: State): Participant[] {
  return state.rows
    .filter((participant) => participant.index !== ATTACKER && !participant.replaced)
    .sort((a, b) => a.slot - b.slot);
}

export function isDefending(state: State, actor: string): boolean {
  return defenders(state).some((participant) => participant.snapshot.actor === actor);
}

export function participants(state: State): Participant[] {
  return [state.attacker, ...defenders(state)];
}

/** Whether an earlier round of an extended contest has already decided this row. */
export function finished({ opening }: State, participant: Participant): boolean {
  return opening.goal !== null && playExtended(opening.rules, opening.goal, participant.pastRounds).verdict !== null;
}

export function activePowers(participant: Participant): Invoked[] {
  return participant.powers.filter((power) => !power.struck);
}

export function needsGmPermission(state: State): boolean {
  return state.opening.turnOf !== null && !state.attacker.allowed;
}

/** What the contest can hurt. An extended contest hurts nobody. */
export function harmedTrack(state: State): Opening["harms"] {
  const { goal, harms, rating } = state.opening;
  if (harms === null || goal !== null) return null;
  return rulesetOf(state).canHarm(harms, rating) ? harms : null;
}

/** Whether a defender's blow could hurt the attacker. */
export function allowsFightingBack(state: State): boolean {
  return rulesetOf(state).fightsBack && harmedTrack(state) !== null;
}

export function attackerRollsFirst(state: State): boolean {
  return state.opening.task !== undefined || (rulesetOf(state).activeRollsFirst && harmedTrack(state) === null);
}

export function splitsPool(state: State): boolean {
  return rulesetOf(state).splitsPool && harmedTrack(state) !== null && state.opening.defenders.length > 1;
}

/** A full card can only be cancelled and restored. */
export function isFull(state: State): boolean {
  return state.moves >= MAX_MOVES;
}

/** Retargeting adds a row, and a card holds only so many. */
export function hasRoomForRow(state: State): boolean {
  return state.rows.length < MAX_ROWS;
}

/** Whether defenders can declare yet. */
export function takesAnswers(state: State): boolean {
  const attackShown = !attackerRollsFirst(state) || state.attacker.faces !== null;
  return !state.cancelled && !isFull(state) && !needsGmPermission(state) && attackShown;
}

/** Against a ranged attack, fighting back takes a ranged weapon or the GM's permission. */
export function inReach(state: State, participant: Participant, weapon: { ranged: boolean } | null): boolean {
  return !state.opening.attack.weapon?.ranged || participant.allowed || (weapon?.ranged ?? false);
}

/** Rolled dice stand: what a defender's power would take from a pool that has fallen goes to their own instead. */
export function asInvoked<P extends Omit<Power, "id" | "name">>(state: State, powers: readonly P[]): P[] {
  const fallen = state.opening.rolledDiceStand && state.attacker.faces !== null && !rulesetOf(state).hasDifficulties;
  return powers.map((power) => {
    if (!fallen || power.opponentDifficulty <= 0) return power;
    return { ...power, dice: power.dice + power.opponentDifficulty, opponentDifficulty: 0 };
  });
}

/** What can come of this contest for one side. */
export function atStakeFor(state: State, side: Side): AtStake {
  const hurts = harmedTrack(state) === "health" && (side === "defender" || allowsFightingBack(state));
  const hasOutcomes = state.attacker.powers.some(({ outcomes }) => outcomes !== undefined);
  return { opposed: !state.opening.task, mayBeHurt: hurts || hasOutcomes };
}

export function sideOf(participant: Participant): Side {
  return participant.index === ATTACKER ? "attacker" : "defender";
}
