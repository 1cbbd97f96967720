/** The GM's say on one side's roll. */

export const FACTORS = ["environmental", "societal", "mental"] as const;

/** A reason that makes a roll harder or easier, by steps of difficulty. */
export interface Factor {
  kind: (typeof FACTORS)[number];
  label: string;
  steps: number;
}

/** One side's factors, and the difficulty that the GM set outright, which is final. */
export interface SideRuling {
  factors: Factor[];
  difficulty: number | null;
}

export function factorOf(ruling: SideRuling, kind: Factor["kind"]): Factor {
  return ruling.factors.find((factor) => factor.kind === kind) ?? { kind, label: "", steps: 0 };
}
