/** Turns a live character and a user's choices into what a card stores. */
import { dotsOf, whole, type Character, type Named } from "../rules/character/character";
import type { Cost, PowerStats, Rating } from "../rules/character/stats";
import { hungerOf, traitParts, type Part } from "../rules/dice/pool";
import { MAX_STAT, STANDARD_TARGET } from "../rules/limits";
import { RULESETS } from "../rules/rulesets";
import { MAX_NAME, MAX_PATH, MAX_STEPS } from "./limits";
import type { ActorSnapshot, Declaration, Power } from "./opening";
import { NO_DEFENCE } from "./state";

/** Who a character is in the world: what the rules do not know. */
export type Identity = Pick<ActorSnapshot, "actor" | "token" | "name" | "img" | "hidden" | "owners">;

/** Ids name the character's own weapon, specialty and powers. */
export interface Choice {
  traits: readonly string[];
  weapon?: string;
  specialty?: string;
  modifier?: number;
  powers?: readonly string[];
  effort?: boolean;
}

export function shortName(name: string): string {
  return name.slice(0, MAX_NAME);
}

export function snapshotOf(identity: Identity, character: Character, rating: Rating | null): ActorSnapshot {
  const { stats, protection } = character;
  return {
    ...identity,
    name: shortName(identity.name),
    img: identity.img.length > MAX_PATH ? "" : identity.img,
    nature: stats.nature,
    strength: dotsOf(stats, "strength"),
    stamina: dotsOf(stats, "stamina"),
    points: protection.points,
    soak: protection.soak,
    rating: rating ? character.ratings[rating] : STANDARD_TARGET,
    defeated: character.defeated,
  };
}

export function powerOf(power: PowerStats & Named): Power {
  return {
    id: power.id,
    name: shortName(power.name),
    ownDifficulty: whole(power.ownDifficulty, -MAX_STEPS, MAX_STEPS),
    opponentDifficulty: whole(power.opponentDifficulty, -MAX_STEPS, MAX_STEPS),
    dice: whole(power.dice, -MAX_STAT),
    soak: whole(power.soak),
    advantage: power.advantage,
    cost: power.cost,
  };
}

export function declarationOf(character: Character, choice: Choice, earlierDefences = 0): Declaration {
  const ruleset = RULESETS[character.rules];
  const weapon = character.weapons.find(({ id }) => id === choice.weapon);
  const specialty = Object.entries(character.stats.specialties).find(([id]) => id === choice.specialty)?.[1];
  const extras: Part[] = [
    { kind: "weapon", name: weapon?.name ?? "", dice: whole(weapon?.accuracy ?? 0, -MAX_STAT) },
    { kind: "repeated", name: "", dice: -whole(earlierDefences * ruleset.repeatedDefenceDice) },
    { kind: "modifier", name: "", dice: choice.modifier ?? 0 },
  ];
  const parts: Part[] = [
    ...traitParts(character, choice.traits),
    ...(specialty ? [{ kind: "specialty" as const, name: specialty.name, dice: ruleset.specialtyDice }] : []),
    ...extras.filter((part) => part.dice !== 0),
  ];
  return {
    parts: parts.map((part) => ({ ...part, name: shortName(part.name) })),
    hunger: hungerOf(character),
    weapon: weapon
      ? {
          name: shortName(weapon.name),
          damage: whole(weapon.damage),
          type: weapon.type,
          addsStrength: weapon.addsStrength,
          ranged: weapon.ranged,
        }
      : null,
    powers: character.powers.filter(({ id }) => choice.powers?.includes(id)).map(powerOf),
    effort: (choice.effort ?? false) && ruleset.willpowerBuys === "success",
  };
}

/** A pool that is only a number of dice, with nothing behind it. */
export function bareDice(dice: number): Declaration {
  return { ...NO_DEFENCE, parts: [{ kind: "modifier", name: "", dice }] };
}

export function pricesOf({ powers, effort }: Pick<Declaration, "powers" | "effort">): Cost[] {
  return [...powers.map((power) => power.cost), effort ? "willpower" : "none"];
}
