import { CATEGORIES } from "../character/traits";
import type { Track } from "../health/tracks";
import type { HealthLevel, Penalty, Ruleset } from "./ruleset";

const LEVELS: [HealthLevel, number][] = [
  ["bruised", 0],
  ["hurt", -1],
  ["injured", -1],
  ["wounded", -2],
  ["mauled", -2],
  ["crippled", -5],
  ["incapacitated", -5],
];

/** A track of another size than seven spreads the levels evenly, and only its last box incapacitates. */
function healthPenalty({ size, left }: Track): Penalty[] {
  const spread = Math.ceil(((size - left) * LEVELS.length) / size);
  const reached = LEVELS[(left > 0 ? Math.min(spread, LEVELS.length - 1) : spread) - 1];
  return reached ? [{ track: "health", level: reached[0], dice: reached[1], categories: CATEGORIES }] : [];
}

export const RESISTED: Ruleset = {
  attributes: {
    physical: ["strength", "dexterity", "stamina"],
    social: ["charisma", "manipulation", "appearance"],
    mental: ["perception", "intelligence", "wits"],
  },
  // prettier-ignore
  skills: {
    physical: [
      "athletics", "brawl", "craft", "deCarta", "dodge", "drive", "firearms", "larceny", "melee", "stealth", "survival",
    ],
    social: ["empathy", "etiquette", "expression", "intimidation", "performance", "persuasion", "streetwise", "subterfuge"],
    mental: [
      "academics", "alertness", "enigmas", "investigation", "law", "medicine", "occult", "politics", "science",
      "technology",
    ],
  },
  minDice: 0,
  specialtyDice: 0,
  hungerDice: false,
  willpower: "success",
  gmSetsDifficulty: true,
  aggressorHasTurn: true,
  activeRollsFirst: false,
  conflicts: false,
  repeatedDefenceDice: 0,
  damageTypes: ["bashing", "lethal", "aggravated"],
  readsAs: { superficial: "bashing", bashing: "bashing", lethal: "lethal", aggravated: "aggravated" },
  method: (house) => (house.anniversary ? "anniversary" : "classic"),
  usesRatings: () => true,
  rollsDamage: (house) => !house.marginDamage,
  overflowing: ["health"],
  overflow: (type) =>
    type === "aggravated" ? { from: ["bashing", "lethal"], to: type } : { from: ["bashing"], to: "lethal" },
  trackSizes: (_dots, extra) => [LEVELS.length, extra.rating],
  penalties: healthPenalty,
  defeated: (health) => health.left === 0,
  spendable: (willpower) => willpower.left,
  tie(_stakes, advantage) {
    if (advantage && !advantage.botched) return { winner: advantage.side, margin: 0, reason: "advantage" };
    return { winner: "neither", margin: 0, reason: advantage ? "botchedAdvantage" : "stalemate" };
  },
  losesTotal: (roll) => roll.botch,
  initiative(dots, penalty) {
    const bonus = dots("dexterity") + dots("wits") + penalty;
    return `1d10 ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
  },
};
