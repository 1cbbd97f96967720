/** The fields of one modifier of a power. */

import { CATEGORIES } from "../../rules/character/traits";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
import { dealtType } from "../../rules/powers/changes";
import { MODIFIER_KINDS, MODIFIERS } from "../../rules/powers/modifier-kinds";
import {
  AGAINST_RATINGS,
  REACHES,
  ROLES,
  SCOPES,
  type Modifier,
} from "../../rules/powers/power-stats";
import type { Ruleset } from "../../rules/rulesets/ruleset";
import { isOneOf } from "../../rules/values";
import type { Fields } from "../forms/fields";
import { optionsOf } from "../forms/form-view";
import type { Translate } from "../labels";
import { weaponTypeName } from "../power-labels";
import {
  circumstancesField,
  formulaField,
  headingField,
  traitsField,
  type PowerContext,
} from "./written-fields";

function meansSomething({ ruleset, power }: PowerContext, kind: Modifier["kind"]): boolean {
  if (MODIFIERS[kind].lasts) return power.duration !== "roll";
  // Without difficulties, a step of one's own is only a die by another name.
  if (kind === "ownDifficulty") return ruleset.hasDifficulties;
  if (kind === "noReroll") return ruleset.willpowerBuys === "reroll";
  return kind !== "advantage" || ruleset.hasAdvantage;
}

function modifierName(
  t: Translate,
  { hasDifficulties, soaks }: Ruleset,
  kind: Modifier["kind"],
): string {
  if (kind === "opponentDifficulty" && !hasDifficulties) return t("modifier.opponentDice");
  if (kind === "ownDifficulty" && !hasDifficulties) return t("modifier.ownDice");
  if (isOneOf(BOXED_TRACKS, kind)) return t("sheet.boxes", { track: t(`track.${kind}`) });
  return t(kind === "soak" && !soaks ? "modifier.points" : `modifier.${kind}`);
}

function scopeFields(
  fields: Fields,
  context: PowerContext,
  path: string,
  modifier: Modifier,
): void {
  const { t } = fields;
  const { scope, name } = modifier;
  const scopes = optionsOf(SCOPES, (each) =>
    t(isOneOf(CATEGORIES, each) ? `trait.${each}` : `scope.${each}`),
  );
  fields.select(`${path}.scope`, t("item.appliesTo"), scope, scopes);
  if (scope === "trait" || scope === "feat") traitsField(fields, context, `${path}.name`, name);
  if (scope === "heading") headingField(fields, context, `${path}.name`, name);

  fields.select(
    `${path}.role`,
    t("item.role"),
    modifier.role,
    optionsOf(ROLES, (each) => t(each === "any" ? "item.any" : `role.${each}`)),
  );
  fields.select(
    `${path}.against`,
    t("form.against"),
    modifier.against,
    optionsOf(AGAINST_RATINGS, (each) => t(each === "any" ? "item.any" : `rating.${each}`)),
  );
  fields.select(
    `${path}.reach`,
    t("item.reach"),
    modifier.reach,
    optionsOf(REACHES, (each) => t(each === "any" ? "item.any" : `reach.${each}`)),
  );
}

function takenField(
  fields: Fields,
  { ruleset }: PowerContext,
  path: string,
  { type }: Modifier,
): void {
  const { t } = fields;
  const types = optionsOf(["all", ...ruleset.damageTypes], (each) =>
    t(each === "all" ? "scope.allDamage" : `type.${each}`),
  );
  fields.select(
    `${path}.type`,
    t("item.appliesTo"),
    type === "all" ? type : ruleset.readsAs[type],
    types,
  );
}

export function modifierRow(
  fields: Fields,
  context: PowerContext,
  path: string,
  modifier: Modifier,
): void {
  const { t } = fields;
  const { ruleset, power } = context;
  const { kind, name } = modifier;
  const { range, by, lasts } = MODIFIERS[kind];
  const kinds = MODIFIER_KINDS.filter((each) => each === kind || meansSomething(context, each));
  fields.select(
    `${path}.kind`,
    t("item.changes"),
    kind,
    optionsOf(kinds, (each) => modifierName(t, ruleset, each)),
  );
  if (lasts && power.duration === "roll") fields.warn(`${path}.kind`, t("item.mustLast"));

  if (range) {
    const label = t(kind === "noDefence" ? "item.countsAs" : "item.by");
    formulaField(fields, context, `${path}.amount`, label, modifier.amount, {
      ...range,
      also: ["dodges"],
    });
  }
  if (kind === "dealtAs") {
    fields.select(
      `${path}.type`,
      t("item.type"),
      dealtType(modifier.type),
      optionsOf(["lethal", "aggravated"] as const, (each) => weaponTypeName(t, ruleset, each)),
    );
  }
  if (by === "scopes") scopeFields(fields, context, path, modifier);
  if (by === "trait") traitsField(fields, context, `${path}.name`, name);
  if (by === "circumstance") circumstancesField(fields, context, `${path}.name`, name);
  if (by === "damageType") takenField(fields, context, path, modifier);
}
