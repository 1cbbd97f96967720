/** The public rules: `cross-purposes/rules`, `dist/rules.js` and `game.system.api.rules`. */
export { compareOdds, poolOdds } from "./dice/odds";
export { outcomeOf, scoreDice } from "./dice/score";
export { markDamage } from "./health/tracks";
export { resolveContest } from "./dice/verdict";
export type { Rules } from "./rulesets/ruleset";
export type { Method, Outcome, Score, ScoredDie, Scoring } from "./dice/score";
export type { Marking } from "./health/tracks";
export type { Contest, Side, Stakes, Verdict } from "./dice/verdict";
