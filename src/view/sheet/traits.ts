import { dotsOf } from "../../rules/character/character";
import { ATTRIBUTES, CATEGORIES, isSkill, SKILLS } from "../../rules/character/traits";
import { MAX_DOTS } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf } from "../../rules/values";
import { skillsIn } from "../forms/pool-fields";
import { traitName } from "../labels";
import type { SheetContext } from "./context";

/** A row of dots, which saves to `path`. */
export interface DotsView {
  path: string;
  label: string;
  value: number;
  max: number;
  /** `boosted` and `drained` dots are an Active Effect's doing. `spare` is the one that grows the row. */
  dots: { value: number; state: "filled" | "boosted" | "drained" | "empty" | "spare" }[];
}

/** One trait's line on a sheet. */
export interface TraitView {
  key: string;
  label: string;
  specialties: string;
  picked: boolean;
  dots: DotsView;
}

/** Traits under one heading. */
export interface Column {
  heading: string;
  traits: TraitView[];
}

const USUAL_DOTS = 5;

export function dotsView(path: string, label: string, stored: number, effective: number, max: number): DotsView {
  const highest = Math.max(stored, effective);
  const dots = Array.from({ length: Math.min(max, Math.max(USUAL_DOTS, highest + 1)) }, (_, index) => {
    const value = index + 1;
    if (value > highest) return { value, state: value > USUAL_DOTS ? "spare" : "empty" } as const;
    return { value, state: value > stored ? "boosted" : value > effective ? "drained" : "filled" } as const;
  });
  return { path, label, value: stored, max, dots };
}

export function pathOf(trait: string): string {
  if (isOneOf(CATEGORIES, trait)) return `system.pools.${trait}`;
  if (isOneOf(ATTRIBUTES, trait)) return `system.attributes.${trait}`;
  return isOneOf(SKILLS, trait) ? `system.skills.${trait}` : `system.ownSkills.${trait}.dots`;
}

export function traitView({ t, character, source, picked }: SheetContext, key: string): TraitView {
  const label = traitName(t, source, key);
  const specialties = Object.values(source.specialties).filter(({ trait }) => trait === key);
  return {
    key,
    label,
    specialties: specialties.map(({ name }) => name).join(", "),
    picked: picked.includes(key),
    dots: dotsView(pathOf(key), label, dotsOf(source, key), dotsOf(character.stats, key), MAX_DOTS),
  };
}

export function traitColumns(context: SheetContext): Record<"attributes" | "skills", Column[]> {
  const { t, character } = context;
  const columns = (traitsIn: (category: (typeof CATEGORIES)[number]) => readonly string[]): Column[] =>
    CATEGORIES.map((category) => ({
      heading: t(`trait.${category}`),
      traits: traitsIn(category).map((key) => traitView(context, key)),
    }));
  return {
    attributes: columns((category) => RULESETS[character.rules].attributes[category]),
    skills: columns((category) => skillsIn(t, character, category)),
  };
}

/** Picking a skill replaces the skill picked before, and keeps the attribute. Any other third pick replaces the older. */
export function withPick(picked: readonly string[], trait: string, alone: boolean): string[] {
  if (picked.includes(trait)) return picked.filter((each) => each !== trait);
  const skill = picked.find(isSkill);
  const attribute = picked.findLast((each) => !isSkill(each));
  const pair = isSkill(trait) ? [attribute, trait] : skill ? [trait, skill] : [attribute, trait];
  return alone ? [trait] : pair.filter((each) => each !== undefined);
}
