/** The two sides of a contest, what is at stake for them, and how a tie can end. */

export const SIDES = ["attacker", "defender"] as const;
export type Side = (typeof SIDES)[number];

export const STAKES = ["none", "oneSided", "twoSided"] as const;
export type Stakes = (typeof STAKES)[number];

export interface Tie {
  winner: Side | "both" | "neither";
  margin: number;
  reason: "activeWinsTie" | "oneSidedTie" | "twoSidedTie" | "advantage" | "botchedAdvantage" | "stalemate";
}
