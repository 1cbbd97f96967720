import type { Character, Stats } from "../../rules/character/character";
import type { HouseRules } from "../../rules/rulesets/choices";
import type { Translate } from "../labels";

export const TABS = ["traits", "gear", "wounds", "details", "notes"] as const;
export type Tab = (typeof TABS)[number];

export interface SheetContext {
  t: Translate;
  name: string;
  character: Character;
  /** What is stored, before Active Effects. Every input shows and saves these, never the effective values. */
  source: Stats;
  house: HouseRules;
  effects: { id: string; name: string; disabled: boolean; own: boolean }[];
  targets: string[];
  picked: readonly string[];
  tab: Tab;
}
