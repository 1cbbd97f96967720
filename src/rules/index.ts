/** The public rules: `cross-purposes/rules`, `dist/rules.js` and `game.system.api.rules`. */
export { compareOdds, poolOdds } from "./dice/odds";
export { outcomeOf, scoreDice } from "./dice/score";
export { markDamage } from "./health/mark-damage";
export { resolveContest } from "./dice/verdict";
export type { Rules } from "./rulesets/choices";
export type { Method, Outcome, Score, ScoredDie, Scoring } from "./dice/score";
export type { Marking } from "./health/mark-damage";
export type { Side, Stakes } from "./dice/sides";
export type { Contest, Verdict } from "./dice/verdict";
