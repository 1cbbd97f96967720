import type { Stakes, Tie } from "../dice/sides";
import type { Penalty, Ruleset } from "./ruleset";

const TIES: Record<Stakes, Tie> = {
  none: { winner: "attacker", margin: 0, reason: "activeWinsTie" },
  oneSided: { winner: "attacker", margin: 1, reason: "oneSidedTie" },
  twoSided: { winner: "both", margin: 1, reason: "twoSidedTie" },
};

const IMPAIRED: Penalty[] = [
  { track: "health", level: "impaired", dice: -2, categories: ["physical"] },
  { track: "willpower", level: "impaired", dice: -2, categories: ["social", "mental"] },
];

export const OPPOSED: Ruleset = {
  attributes: {
    physical: ["strength", "dexterity", "stamina"],
    social: ["charisma", "manipulation", "composure"],
    mental: ["intelligence", "wits", "resolve"],
  },
  // prettier-ignore
  skills: {
    physical: ["athletics", "brawl", "craft", "drive", "firearms", "larceny", "melee", "stealth", "survival"],
    social: [
      "animalKen", "etiquette", "insight", "intimidation", "leadership", "performance", "persuasion", "streetwise",
      "subterfuge",
    ],
    mental: [
      "academics", "awareness", "finance", "investigation", "medicine", "occult", "politics", "science", "technology",
    ],
  },
  minDice: 1,
  specialtyDice: 1,
  hungerDice: true,
  willpower: "reroll",
  gmSetsDifficulty: false,
  aggressorHasTurn: false,
  activeRollsFirst: true,
  conflicts: true,
  repeatedDefenceDice: 1,
  damageTypes: ["superficial", "aggravated"],
  readsAs: { superficial: "superficial", bashing: "superficial", lethal: "aggravated", aggravated: "aggravated" },
  method: () => "pairs",
  usesRatings: (house) => house.ratingTargets,
  rollsDamage: () => false,
  overflowing: ["health", "willpower"],
  overflow: () => ({ from: ["superficial"], to: "aggravated" }),
  trackSizes: (dots, extra) => [
    dots("stamina") + 3 + extra.health,
    dots("composure") + dots("resolve") + extra.willpower,
  ],
  penalties: (health, willpower) => IMPAIRED.filter(({ track }) => ({ health, willpower })[track].left === 0),
  defeated: (health) => health.marked.aggravated === health.size,
  // An empty box takes two points before it is aggravated.
  spendable: ({ left, marked }) => 2 * left + marked.superficial,
  tie: (stakes) => TIES[stakes],
  losesTotal: (roll) => roll.successes === 0,
  initiative: (dots) => String(dots("composure") + dots("awareness")),
};
