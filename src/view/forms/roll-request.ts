import type { Identity } from "../../contest/declare";
import type { Opening } from "../../contest/opening";
import type { StaticRoll } from "../../contest/static-roll";
import type { Character } from "../../rules/character/character";
import type { Rating } from "../../rules/character/stats";
import type { HouseRules } from "../../rules/rulesets/choices";
import type { Option } from "./fields";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export type Visibility = (typeof VISIBILITIES)[number];

export const ROLL_KINDS = ["hit", "entrance", "dominate", "lie", "emotionalLie", "contest", "static"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** What each kind of roll is made against, and the pool that it starts from when none was picked. */
export const KINDS: Record<RollKind, { rating: Rating | null; lie?: true; traits: string[] }> = {
  hit: { rating: "hit", traits: ["strength", "brawl"] },
  entrance: { rating: "entrance", traits: ["charisma", "persuasion"] },
  dominate: { rating: "dominate", traits: ["manipulation", "persuasion"] },
  lie: { rating: "dominate", lie: true, traits: ["manipulation", "subterfuge"] },
  emotionalLie: { rating: "entrance", lie: true, traits: ["manipulation", "subterfuge"] },
  contest: { rating: null, traits: ["dexterity", "athletics"] },
  static: { rating: null, traits: ["wits"] },
};

export interface Contender {
  identity: Identity;
  character: Character;
}

export interface Opponent extends Contender {
  /** Whether this user may read its sheet, and so know its pools. */
  observed: boolean;
}

export function opponentId({ identity }: Contender): string {
  return identity.token ?? identity.actor;
}

export interface RollRequest extends Contender {
  /** Who could be meant, where the roll began from a base actor. Empty where that is plain. */
  rollers?: readonly Option[];
  kind: RollKind;
  traits: readonly string[];
  weapon?: string;
  /** The traits that the defender is asked to roll. */
  asked?: readonly string[];
  /** The targets, or with none everyone who could be one. */
  opponents: readonly Opponent[];
  targeted: boolean;
  visibility: Visibility;
  house: HouseRules;
  gms: string[];
  isGm: boolean;
  odds: boolean;
  /** `turnOf` is null when it is the roller's turn, and empty when it is a hidden combatant's. */
  combat: { round: string; turnOf: string | null } | null;
}

export type Rolled = { visibility: Visibility } & ({ opening: Opening } | { staticRoll: StaticRoll });
