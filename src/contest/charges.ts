/** What a contest says should stand in its participants' wound logs. */
import type { DamageStep } from "../rules/damage";
import { SIDES } from "../rules/verdict";
import type { Harm } from "../rules/health/log";
import type { Bout } from "./bouts";
import { paymentsFor } from "./costs";
import { damageDealt, damageRollOf } from "./injury";
import { activePowers, participants, type Row, type State } from "./state";

export interface Charge {
  /** The row whose actor bears it. */
  row: number;
  /** With the card's id and the row, this makes the wound's key. */
  name: string;
  cause: "hit" | "cost" | "status";
  /** For what a verdict causes, the row of the defender whose verdict it is. */
  defender?: number;
  /** "unknown" while a correction waits for more dice: what is in the log then stays. */
  harm: Harm | "unknown";
  source: string;
  steps: DamageStep[];
}

/** The costs of the round in play. */
export function costsOf(state: State, row: Row): Charge[] {
  const spending = { effort: row.effort, rerolled: row.rerolled !== null, powers: activePowers(row) };
  return paymentsFor(state.opening.rules, spending).map(({ name, ...paid }) => ({
    ...paid,
    row: row.index,
    name: `${state.round}-${name}`,
    cause: "cost",
    steps: [],
  }));
}

/** The victim reads the source on their sheet, so a hidden dealer has none. */
function sourceOf({ party, declared }: Row): string {
  if (party.hidden) return "";
  return declared?.weapon ? `${party.name} (${declared.weapon.name})` : party.name;
}

function hitsOf(state: State, bout: Bout): Charge[] {
  const unknown = !bout.verdict || (bout.row.damage !== null && damageRollOf(state, bout)?.due);
  return SIDES.flatMap((side): Charge[] => {
    const [dealer, victim] = side === "attacker" ? [state.attacker, bout.row] : [bout.row, state.attacker];
    const damage = unknown ? { harm: "unknown" as const, steps: [] } : damageDealt(state, bout, side);
    if (!damage) return [];
    return [
      {
        row: victim.index,
        name: `${state.round}-hit${bout.row.index}`,
        cause: "hit",
        defender: bout.row.index,
        source: sourceOf(dealer),
        ...damage,
      },
    ];
  });
}

/** A defender who wins with a grapple holds the attacker. */
function grappleOf(state: State, { row, verdict }: Bout): Charge[] {
  if (row.declared?.stance !== "grapple" || (verdict && verdict.winner !== "defender")) return [];
  const harm: Charge["harm"] = verdict ? { track: "grappled", type: "superficial", amount: 1 } : "unknown";
  const name = `grapple${row.index}`;
  return [
    { row: state.attacker.index, name, cause: "status", defender: row.index, harm, source: sourceOf(row), steps: [] },
  ];
}

export function chargesOf(state: State, bouts: readonly Bout[]): Charge[] {
  if (state.cancelled) return [];
  return [
    ...state.pastCosts.filter((cost) => !state.rows[cost.row]?.gone),
    ...participants(state).flatMap((row) => costsOf(state, row)),
    ...bouts.flatMap((bout) => [...hitsOf(state, bout), ...grappleOf(state, bout)]),
  ];
}
