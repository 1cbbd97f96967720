/** The fields of one question, requirement, cost or outcome of a power. */

import { isSameName } from "../../rules/character/names";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
import { MAX_FIELD_TEXT, MAX_NAME, MAX_TRACKER } from "../../rules/limits";
import {
  COST_KINDS,
  isAlwaysOn,
  MOST_COST,
  OUTCOME_KINDS,
  outcomeRange,
  QUESTION_KINDS,
  WHENS,
  WHOS,
  type PowerCost,
  type PowerOutcome,
  type Question,
  type Requirement,
} from "../../rules/powers/power-stats";
import { present } from "../../rules/values";
import type { Fields } from "../forms/fields";
import { optionsOf } from "../forms/form-view";
import { statusName } from "../labels";
import { costName, outcomeTypeName } from "../power-text";
import {
  amongField,
  formulaField,
  spentTrackerField,
  trackerField,
  type PowerContext,
} from "./written-fields";

const ANY_NUMBER = { min: -MAX_TRACKER, max: MAX_TRACKER };

export function questionRow(
  fields: Fields,
  context: PowerContext,
  path: string,
  { kind, label, least, most, among }: Question,
): void {
  const { t } = fields;
  fields.select(
    `${path}.kind`,
    t("item.asksFor"),
    kind,
    optionsOf(QUESTION_KINDS, (each) => t(`question.${each}`)),
  );
  const [first] =
    Object.entries(context.power.questions).find(([, each]) => each.kind === kind) ?? [];
  if (!path.endsWith(`.${first ?? ""}`)) fields.warn(`${path}.kind`, t("item.askedAlready"));
  fields.text(`${path}.label`, t("item.question"), label, {
    max: MAX_NAME,
    placeholder: t(kind === "trait" ? "sheet.trait" : "item.amount"),
  });
  if (kind === "trait") {
    amongField(fields, context, `${path}.among`, among);
    return;
  }

  // Its limits cannot read the answer.
  const beforeAsking = { ...context, power: { ...context.power, questions: {} } };
  formulaField(fields, beforeAsking, `${path}.least`, t("item.least"), least, ANY_NUMBER);
  formulaField(fields, beforeAsking, `${path}.most`, t("item.most"), most, ANY_NUMBER);
}

export function requirementRow(
  fields: Fields,
  context: PowerContext,
  path: string,
  { formula, reason }: Requirement,
): void {
  const { t } = fields;
  formulaField(fields, context, `${path}.formula`, t("item.onlyIf"), formula, ANY_NUMBER);
  if (!isAlwaysOn(context.power) || context.power.pool !== "")
    fields.text(`${path}.reason`, t("item.otherwise"), reason, { max: MAX_FIELD_TEXT, wide: true });
}

export function costRow(
  fields: Fields,
  context: PowerContext,
  path: string,
  { kind, name, amount }: PowerCost,
): void {
  const { t } = fields;
  fields.select(
    `${path}.kind`,
    t("item.cost"),
    kind,
    optionsOf(COST_KINDS, (each) => costName(t, each)),
  );
  if (kind === "tracker") spentTrackerField(fields, context.owner, `${path}.name`, name);
  formulaField(fields, context, `${path}.amount`, t("item.costAmount"), amount, {
    min: 0,
    max: MOST_COST[kind],
  });
  if (kind === "forcedRouse") {
    fields.text(`${path}.name`, t("item.pastHunger"), name, {
      max: MAX_NAME,
      wide: true,
      placeholder: t("rouse.frenzyDue"),
    });
  }
}

function conditionField(
  fields: Fields,
  { conditions }: PowerContext,
  path: string,
  stored: string,
): void {
  const { t } = fields;
  const known = conditions.find((name) => isSameName(name, stored));
  const names = known === undefined ? [stored, ...conditions] : conditions;
  fields.select(
    path,
    t("item.condition"),
    known ?? stored,
    optionsOf(names, (name) => name || t("form.none")),
  );
  const chosen = fields.typed(path) ?? stored;
  if (!conditions.some((name) => isSameName(name, chosen))) {
    fields.refuse(path, chosen ? t("fault.unknownCondition", { word: chosen }) : t("error.blank"));
  }
}

function amountFields(
  fields: Fields,
  context: PowerContext,
  path: string,
  outcome: PowerOutcome,
): void {
  const { t } = fields;
  const { ruleset, owner } = context;
  const { kind, who, when, type } = outcome;
  if (kind === "tracker")
    trackerField(fields, who === "self" ? owner : null, `${path}.name`, outcome.name);
  const also = when === "use" ? [] : ["margin"];
  formulaField(fields, context, `${path}.amount`, t("item.amount"), outcome.amount, {
    ...outcomeRange(outcome),
    also,
  });
  if (kind === "tracker") return;

  const types = present([
    ...ruleset.damageTypes,
    (kind === "damage" || type === "byNature") && ("byNature" as const),
  ]);
  fields.select(
    `${path}.type`,
    t("item.type"),
    type === "byNature" ? type : ruleset.readsAs[type],
    optionsOf(types, (each) => outcomeTypeName(t, ruleset, each)),
  );
  fields.select(
    `${path}.track`,
    t("item.track"),
    outcome.track,
    optionsOf(BOXED_TRACKS, (each) => t(`track.${each}`)),
  );
}

export function outcomeRow(
  fields: Fields,
  context: PowerContext,
  path: string,
  outcome: PowerOutcome,
): void {
  const { t } = fields;
  const { kind, when, status } = outcome;
  const whens = WHENS.filter(
    (each) => each !== "critical" || each === when || context.ruleset.hasCriticals,
  );
  fields.select(
    `${path}.when`,
    t("item.when"),
    when,
    optionsOf(whens, (each) => t(`when.${each}`)),
  );
  fields.select(
    `${path}.who`,
    t("item.who"),
    outcome.who,
    optionsOf(WHOS, (each) => t(`who.${each}`)),
  );
  fields.select(
    `${path}.kind`,
    t("item.outcome"),
    kind,
    optionsOf(OUTCOME_KINDS, (each) => t(`outcomeKind.${each}`)),
  );
  if (kind === "condition") conditionField(fields, context, `${path}.name`, outcome.name);
  else if (kind === "status") statusField(fields, path, status);
  else amountFields(fields, context, path, outcome);
}

function statusField(fields: Fields, path: string, status: string): void {
  const { t } = fields;
  const ids = new Set([...Object.keys(t.statuses?.() ?? {}), status]);
  fields.select(
    `${path}.status`,
    t("cause.status"),
    status,
    optionsOf([...ids], (id) => statusName(t, id)),
  );
}
