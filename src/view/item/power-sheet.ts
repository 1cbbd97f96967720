/** The fields of a power's sheet. Each is named by the path that it saves to. */

import { RANGES } from "../../contest/problems";
import { MAX_DOTS, STANDARD_TARGET } from "../../rules/limits";
import {
  AGAINST,
  DURATIONS,
  ENDS,
  POWER_LISTS,
  SECTIONS,
  type PowerStats,
} from "../../rules/powers/power-stats";
import type { Fields } from "../forms/fields";
import { optionsOf } from "../forms/form-view";
import { modifierRow } from "./modifier-row";
import { costRow, outcomeRow, questionRow, requirementRow } from "./power-rows";
import { rowList, type RowList } from "./row-list";
import {
  formulaField,
  ownTraitField,
  poolField,
  resistField,
  type PowerContext,
} from "./written-fields";

function rollFields(fields: Fields, context: PowerContext): void {
  const { t } = fields;
  const { ruleset, power } = context;
  poolField(fields, context, power.pool);
  if (power.pool === "") return;

  resistField(fields, context, power.resist);
  const isContest = power.resist !== "";
  if (isContest) {
    const options = optionsOf(AGAINST, (each) =>
      t(each === "contest" ? "form.none" : `rating.${each}`),
    );
    fields.select("system.against", t("form.against"), power.against, options, {
      hint: t("item.againstHint"),
    });
  }
  if (ruleset.hasDifficulties && (!isContest || power.against === "contest")) {
    formulaField(fields, context, "system.difficulty", t("form.difficulty"), power.difficulty, {
      ...RANGES.difficulty,
      placeholder: String(STANDARD_TARGET),
    });
  }
  if (!isContest) {
    formulaField(fields, context, "system.needed", t("form.needed"), power.needed, {
      ...RANGES.needed,
      placeholder: "1",
    });
  }
  if (ruleset.hungerDice) fields.check("system.hungerDice", t("form.hungerDice"), power.hungerDice);
}

export function powerSheetFields(fields: Fields, context: PowerContext): void {
  const { t } = fields;
  const { power } = context;
  const { duration } = power;
  fields.select(
    "system.duration",
    t("item.duration"),
    duration,
    optionsOf(DURATIONS, (each) => t(`duration.${each}`)),
  );
  if (duration === "lasting" || duration === "condition") {
    fields.select(
      "system.ends",
      t("item.ends"),
      power.ends,
      optionsOf(ENDS, (each) => t(`ends.${each}`)),
    );
  }
  if (duration !== "condition") {
    fields.select(
      "system.section",
      t("item.section"),
      power.section,
      optionsOf(SECTIONS, (each) => t(`section.${each}`)),
    );
    ownTraitField(fields, context);
    if (power.trait || power.level > 0)
      fields.number("system.level", t("item.level"), power.level, { min: 0, max: MAX_DOTS });
    rollFields(fields, context);
  }
  if (duration !== "roll" && Object.keys(power.modifiers).length > 0) {
    fields.check("system.optional", t("item.optional"), power.optional, { wide: true });
  }
}

/**
 * A condition only changes things, and a power that is always on and rolls nothing is never used.
 */
function usableLists({ duration, pool }: PowerStats): readonly RowList["kind"][] {
  if (duration === "condition") return ["modifiers"];
  return duration === "always" && pool === "" ? ["requirements", "modifiers"] : POWER_LISTS;
}

export function powerLists(fields: Fields, context: PowerContext): RowList[] {
  const { power } = context;
  const list = <Row>(
    kind: RowList["kind"],
    stored: Record<string, Row>,
    describe: (fields: Fields, context: PowerContext, path: string, row: Row) => void,
  ): RowList => rowList(fields, kind, stored, (path, row) => describe(fields, context, path, row));
  const lists = [
    list("questions", power.questions, questionRow),
    list("requirements", power.requirements, requirementRow),
    list("costs", power.costs, costRow),
    list("modifiers", power.modifiers, modifierRow),
    list("outcomes", power.outcomes, outcomeRow),
  ];
  return lists.filter(({ kind, rows }) => rows.length > 0 || usableLists(power).includes(kind));
}
