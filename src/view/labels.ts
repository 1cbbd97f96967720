/** Names for things, in the viewer's language. */
import type english from "../../lang/en.json";
import type { Power } from "../contest/opening";
import type { Stats } from "../rules/character/character";
import { CATEGORIES, TRAITS } from "../rules/character/traits";
import { rouseFails, type Part } from "../rules/dice/pool";
import type { Harm } from "../rules/health/log";
import { HEALTH_LEVELS, type Ruleset } from "../rules/rulesets/ruleset";
import { isOneOf } from "../rules/values";

type Paths<T> = { [K in keyof T & string]: T[K] extends string ? K : `${K}.${Paths<T[K]>}` }[keyof T & string];

/** The type checker refuses a key that lang/en.json lacks. */
export type TextKey = Paths<(typeof english)["CROSSPURPOSES"]>;

/** Gives plain text, never HTML. */
export type Translate = (key: TextKey, data?: Record<string, string | number>) => string;

export function signed(value: number): string {
  return `${value < 0 ? "−" : "+"}${Math.abs(value)}`;
}

export function joined(pieces: readonly (string | false | null | undefined)[]): string {
  return pieces.filter(Boolean).join(" · ");
}

export function diceText(t: Translate, count: number): string {
  return t(count === 1 ? "count.die" : "count.dice", { count });
}

export function successesWord(t: Translate, count: number): string {
  return t(count === 1 ? "unit.success" : "unit.successes");
}

/** Never claims a certainty that rounding made up. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  return rounded === 100 && chance < 1 - 1e-12 ? ">99%" : `${rounded}%`;
}

export function traitName(t: Translate, stats: Stats | null, trait: string): string {
  return isOneOf(TRAITS, trait) ? t(`trait.${trait}`) : (stats?.ownSkills[trait]?.name ?? trait);
}

function isRolled(part: Part): boolean {
  return part.kind === "trait" || part.kind === "ownSkill";
}

function partName(t: Translate, { kind, name }: Part): string {
  if (kind === "trait") return traitName(t, null, name);
  if (kind === "penalty") return t(`level.${isOneOf(HEALTH_LEVELS, name) ? name : "impaired"}`);
  return kind === "repeated" || kind === "modifier" ? t(`part.${kind}`) : name;
}

/** "Dexterity + Melee". */
export function poolName(t: Translate, parts: readonly Part[]): string {
  return parts
    .filter(isRolled)
    .map((part) => partName(t, part))
    .join(" + ");
}

export function isCategoryPool(parts: readonly Part[]): boolean {
  return parts.some(({ kind, name }) => kind === "trait" && isOneOf(CATEGORIES, name));
}

export function rouseText(t: Translate, face: number): string {
  return t(rouseFails(face) ? "chip.rouseFailed" : "chip.rouseHeld", { face });
}

/** Everything in a pool besides its traits, each with its dice. */
export function modifierLabels(t: Translate, parts: readonly Part[]): string[] {
  return parts
    .filter((part) => !isRolled(part))
    .map((part) => (part.dice === 0 ? partName(t, part) : `${partName(t, part)} ${signed(part.dice)}`));
}

/** What a power does under these rules. */
export function powerEffects(t: Translate, power: Omit<Power, "id" | "name">, ruleset: Ruleset): string {
  const { ownDifficulty: own, opponentDifficulty: theirs } = power;
  const effects: string[] = [];
  if (ruleset.hasDifficulties) {
    if (own !== 0) effects.push(t("effect.ownDifficulty", { steps: signed(own) }));
    if (theirs !== 0) effects.push(t("effect.opponentDifficulty", { steps: signed(theirs) }));
    if (power.dice !== 0) effects.push(t("effect.dice", { dice: signed(power.dice) }));
  } else {
    if (power.dice !== own) effects.push(t("effect.dice", { dice: signed(power.dice - own) }));
    if (theirs !== 0) effects.push(t("effect.opponentDice", { dice: signed(-theirs) }));
  }
  if (power.soak !== 0) effects.push(t("effect.soak", { dice: signed(power.soak) }));
  if (power.advantage && ruleset.hasAdvantage) effects.push(t("effect.advantage"));
  if (power.cost !== "none") effects.push(t(`cost.${power.cost}`));
  return joined(effects);
}

/** "2 superficial", "1 aggravated, 2 superficial", "1 superficial Willpower". */
export function harmText(t: Translate, { track, type, amount, softened = 0 }: Harm): string {
  if (track === "hunger") return `${t("track.hunger")} ${signed(amount)}`;
  if (track === "grappled") return t("status.grappled");
  const points = Math.abs(amount);
  const main = t(`damage.${type}`, { count: points - softened });
  const all = softened > 0 ? `${main}, ${t("damage.superficial", { count: softened })}` : main;
  const placed = track === "willpower" ? t("wound.toWillpower", { damage: all }) : all;
  return amount < 0 ? t("wound.healed", { damage: placed }) : placed;
}
