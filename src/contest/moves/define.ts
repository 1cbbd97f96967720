/** What every kind of move must say about itself, and the pieces that several kinds share. */
import type * as v from "valibot";
import type { Price } from "../../rules/powers/prices";
import { MAX_MOVES, MAX_ROWS } from "../limits";
import { integer } from "../bounded";
import { ATTACKER, type GmDoing, type Participant } from "../participant";
import { participants, type State } from "../state";

/** Why a move does not fit the contest as it stands. Each has a text under `denied` in lang/. */
export type IllegalMove =
  | "cancelled"
  | "tooManyMoves"
  | "noSuchRow"
  | "notNow"
  | "notInRules"
  | "answered"
  | "alreadyDefending"
  | "alreadyOnCard"
  | "defeated"
  | "outOfReach"
  | "invoked"
  | "wrongDice"
  | "rerolled"
  | "hungerDie";

/**
 * Whether a player owns a participant: by the card when folding, and by the live actor before
 * sending.
 */
export type Owns = (participant: Participant) => boolean;

/** A row that a move speaks for, and what that costs its actor. */
export interface Declared {
  row: number;
  costs: Price[];
}

/** Dice that a move rolled for a row. */
export interface Thrown {
  row: number;
  faces: number[];
  of: "pool" | "extra" | "damage";
}

/** Everything about one kind of move but its shape. The fold and the sender run the same checks. */
export interface MoveDefinition<Move> {
  /**
   * Whether a player who owns these participants may make it. A GM may make any move, and is not
   * asked.
   */
  mayPlayerMake(state: State, move: Move, owns: Owns): boolean;
  whyIllegal(state: State, move: Move, byGm: boolean): IllegalMove | null;
  /** Changes `state`. It is only ever given a legal move. `id` is its message's. */
  apply(state: State, move: Move, made: { id: string; byGm: boolean }): void;
  /**
   * The rows that it can give dice or costs to. What the card owes them is dated from the first
   * move that does.
   */
  rows(move: Move): number[];
  /**
   * Those of them that it speaks for. The sender checks that they can pay, and `trust.ts` that it
   * was an owner.
   */
  declares(move: Move): Declared[];
  /** For Dice So Nice to show. */
  thrown(move: Move): Thrown[];
  /** Other moves are refused on a card that is cancelled or full. */
  countsWhen?: readonly ("cancelled" | "full")[];
  /** A GM who makes it gives the word to roll in the same click. */
  rollsIfGm?: true;
  /**
   * The sender also checks that the combat's turn has come to the attacker, which no card stores.
   */
  needsTurn?: true;
}

export function defineMove<Shape extends v.GenericSchema<{ kind: string }>>(
  shape: Shape,
  definition: MoveDefinition<v.InferOutput<Shape>>,
): MoveDefinition<v.InferOutput<Shape>> & { shape: Shape } {
  return { ...definition, shape };
}

/** Row 0 is the attacker's, and each defender has a row from 1 on. */
export const RowNumber = integer(0, MAX_ROWS - 1);
export const RoundNumber = integer(0, MAX_MOVES);

export function gmOnly(): boolean {
  return false;
}

export function nothing(): [] {
  return [];
}

export function ownsRow(state: State, row: number, owns: Owns): boolean {
  const participant = state.rows[row];
  return participant !== undefined && owns(participant);
}

export function ownsAnyRow(state: State, _move: unknown, owns: Owns): boolean {
  return participants(state).some(owns);
}

export function ownsAttacker(state: State, _move: unknown, owns: Owns): boolean {
  return owns(state.attacker);
}

/** Undefined for a row that does not exist, or that has been retargeted away. */
export function currentAt(state: State, row: number): Participant | undefined {
  const participant = state.rows[row];
  return participant?.replaced ? undefined : participant;
}

export function defenderAt(state: State, row: number): Participant | undefined {
  return row === ATTACKER ? undefined : currentAt(state, row);
}

export function distinct(values: readonly (string | number)[]): boolean {
  return new Set(values).size === values.length;
}

export function creditGm(participant: Participant, doing: GmDoing): void {
  if (!participant.gmDid.includes(doing)) participant.gmDid.push(doing);
}

export function itsRow({ row }: { row: number }): number[] {
  return [row];
}
