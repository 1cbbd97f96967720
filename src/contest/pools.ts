/** How many dice each row rolls, at what difficulty, and which dice are still to fall. */
import { STANDARD_TARGET } from "../rules/arguments";
import { diceIn, dieTarget, poolSize, powerDice } from "../rules/pool";
import type { Scoring } from "../rules/score";
import { sumOf } from "../rules/values";
import { SIDES, type Side } from "../rules/verdict";
import type { Ruling } from "./move";
import {
  activePowers,
  ATTACKER,
  attackerRollsFirst,
  defenders,
  finished,
  needsLeave,
  participants,
  rulesetOf,
  type Invoked,
  type Row,
  type State,
} from "./state";

export function poolOf(state: State, row: Row): number {
  if (!row.declared || row.declared.stance === "none") return 0;
  const { rules } = state.opening;
  const dice = [diceIn(row.declared.parts), powerDice(rules, activePowers(row)), row.gmDice];
  if (!rulesetOf(state).gmSetsDifficulty) {
    const opponents = row.index === ATTACKER ? defenders(state) : [state.attacker];
    dice.push(-sumOf(opponents.flatMap(activePowers).map((power) => power.opponentDifficulty)));
  }
  return poolSize(rules, dice);
}

export function hungerDice(state: State, row: Row): number {
  return rulesetOf(state).hungerDice ? (row.declared?.hunger ?? 0) : 0;
}

export interface Difficulty {
  base: { from: "rating" | "standard" | "named"; value: number };
  factors: Ruling["factors"];
  /** The GM's own number, which replaces all the rest. */
  set: number | null;
  value: number;
}

function baseDifficulty(state: State, row: Row, side: Side): Difficulty["base"] {
  const { difficulty, rating, house } = state.opening;
  const ruleset = rulesetOf(state);
  if (side === "attacker" && difficulty !== null && ruleset.gmSetsDifficulty) {
    return { from: "named", value: difficulty };
  }
  const rated = side === "attacker" && rating !== null && ruleset.usesRatings(house);
  return rated ? { from: "rating", value: row.party.rating } : { from: "standard", value: STANDARD_TARGET };
}

/** The die target of one side, where the attacker meets the defender of this row. */
export function difficultyOf(state: State, row: Row, side: Side): Difficulty {
  const base = baseDifficulty(state, row, side);
  if (!rulesetOf(state).gmSetsDifficulty) return { base, factors: [], set: null, value: base.value };
  const { factors, difficulty: set } = row.rulings[side];
  const [own, other] = side === "attacker" ? [state.attacker, row] : [row, state.attacker];
  const steps = [
    base.value,
    ...factors.map((factor) => factor.steps),
    ...activePowers(own).map((power) => power.ownDifficulty),
    ...activePowers(other).map((power) => power.opponentDifficulty),
  ];
  return { base, factors, set, value: set ?? dieTarget(steps) };
}

export function scoringOf(state: State, row: Row, side: Side): Scoring {
  const roller = side === "attacker" ? state.attacker : row;
  return {
    method: rulesetOf(state).method(state.opening.house),
    target: difficultyOf(state, row, side).value,
    specialty: roller.declared?.parts.some((part) => part.kind === "specialty") ?? false,
    willpower: roller.effort,
  };
}

/** The sides that have advantage, from the GM or from a power, where the attacker meets this row. */
function sidesWithAdvantage(state: State, row: Row): Side[] {
  return SIDES.filter((side) => {
    const holder = side === "attacker" ? state.attacker : row;
    return row.advantage === side || activePowers(holder).some((power) => power.advantage);
  });
}

export function advantagesCancel(state: State, row: Row): boolean {
  return sidesWithAdvantage(state, row).length === SIDES.length;
}

/** Advantage on both sides cancels. */
export function advantageOf(state: State, row: Row): Side | undefined {
  const sides = sidesWithAdvantage(state, row);
  return sides.length === 1 ? sides[0] : undefined;
}

export function unrousedPowers(row: Row): Invoked[] {
  return activePowers(row).filter((power) => power.cost === "rouse" && power.rouse === null);
}

/** The rows that may have dice now. Where both sides roll at once, that is none until all have declared. */
export function committedRows(state: State, among: readonly Row[] = participants(state)): Row[] {
  if (state.cancelled || needsLeave(state)) return [];
  const open = (row: Row): boolean => !row.gone && !finished(state, row);
  const waits = state.attacker.faces === null && !attackerRollsFirst(state);
  if (waits && state.rows.some((row) => open(row) && !row.declared)) return [];
  return among.filter((row) => open(row) && row.declared);
}

export interface DueThrow {
  row: Row;
  dice: number;
  rouses: number;
}

/** A first roll, or the dice that a pool gained after it was rolled. */
export function dueThrows(state: State, among?: readonly Row[]): DueThrow[] {
  return committedRows(state, among).flatMap((row) => {
    const dice = Math.max(0, poolOf(state, row) - (row.faces?.length ?? 0));
    const rouses = unrousedPowers(row).length;
    return row.faces === null || dice > 0 || rouses > 0 ? [{ row, dice, rouses }] : [];
  });
}
