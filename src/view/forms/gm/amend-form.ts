/** The GM's dialog for the last word on a result. Only what the GM changes goes into the move. */
import {
  amendmentFor,
  AMOUNT,
  correctionProblems,
  damageTaken,
  resultRanges,
  type Correction,
} from "../../../contest/client/corrections";
import type { MoveOf } from "../../../contest/moves";
import { ATTACKER, type Participant, type Task } from "../../../contest/participant";
import { defenders, participants, rulesetOf } from "../../../contest/state";
import { BOXED_TRACKS } from "../../../rules/health/damage-types";
import type { Pressed } from "../../card/buttons";
import type { CardContext } from "../../card/context";
import { Fields } from "../fields";
import { optionsOf, type FormValues, type FormView } from "../form-view";
import { taskField } from "./request-form";
import { chooseRow, fieldName, readRow, refuseOffScreen, type RowOption } from "./rows";

type Row = RowOption & { participant: Participant };

/** An amount that the GM has not touched goes on following the rules, whatever its type. */
function damageFields(fields: Fields, context: CardContext, row: Row): Correction["damage"] {
  const { t, state } = context;
  const now = damageTaken(context, row.participant);
  const name = fieldName(row, "damage");
  const range = { ...AMOUNT, placeholder: t("form.byTheRules") };
  const amount = fields.optionalNumber(name, t("form.damageTaken"), now.amount, range);
  const types = optionsOf(rulesetOf(state).damageTypes, (each) => t(`type.${each}`));
  const type = fields.select(fieldName(row, "type"), t("item.type"), now.type, types);
  const tracks = optionsOf(BOXED_TRACKS, (each) => t(`track.${each}`));
  const track = fields.select(fieldName(row, "track"), t("item.track"), now.track, tracks);
  const isTyped = fields.typed(name) !== undefined;
  if (amount !== null && (isTyped || row.participant.gmDamage)) return { amount, type, track };
  if (type !== now.type || track !== now.track) return { type, track };
  return isTyped ? null : undefined;
}

function rowFields(fields: Fields, context: CardContext, row: Row): Correction {
  const { t } = context;
  const { index, gmSuccesses, headStart, gmDamageDice } = row.participant;
  const ranges = resultRanges(context, row.participant);
  const correction: Correction = { row: index, damage: damageFields(fields, context, row) };
  if (ranges.damageDice) {
    const range = { ...ranges.damageDice, placeholder: t("form.byTheRules") };
    correction.damageDice = fields.optionalNumber(
      fieldName(row, "damageDice"),
      t("form.damageDice"),
      gmDamageDice,
      range,
    );
  }
  if (ranges.successes) {
    correction.successes = fields.number(
      fieldName(row, "successes"),
      t("form.addedSuccesses"),
      gmSuccesses,
      ranges.successes,
    );
  }
  if (ranges.headStart) {
    correction.headStart = fields.number(
      fieldName(row, "headStart"),
      t("form.headStart"),
      headStart,
      ranges.headStart,
    );
  }
  const problems = correctionProblems(context, correction);
  fields.refuseAll(
    problems.map((problem) => ({ ...problem, field: fieldName(row, problem.field) })),
  );
  return correction;
}

function taskFields(fields: Fields, context: CardContext): Partial<Task> {
  const { t, state, attempts } = context;
  const ranges = resultRanges(context, state.attacker);
  const tasks = attempts.map(({ participant }) => participant.task);
  const task: Partial<Task> = {};
  if (ranges.needed) task.needed = taskField(fields, "needed", undefined, tasks);
  if (ranges.difficulty) task.difficulty = taskField(fields, "difficulty", undefined, tasks);
  if (state.round > 0) fields.warn("difficulty", t("card.earlierRoundsStand"));
  return task;
}

/** Whoever was pointed at, or else whoever is hurt, or else the first who is not the attacker. */
function firstRow(context: CardContext, pressed: Pressed): number {
  if (!Number.isNaN(pressed.row)) return pressed.row;
  const rows = [...defenders(context.state), context.state.attacker];
  const hurt = rows.find((each) => damageTaken(context, each).amount !== null);
  const usual = context.state.opening.kind === "roll" ? context.state.attacker : rows[0];
  return (hurt ?? usual)?.index ?? ATTACKER;
}

export function amendForm(
  context: CardContext,
  typed: FormValues,
  pressed: Pressed,
): FormView<MoveOf<"amend">> {
  const { t, state } = context;
  const readings = participants(state).map((participant) => {
    const row = { id: String(participant.index), name: participant.snapshot.name, participant };
    return readRow(t, typed, row, (fields) => rowFields(fields, context, row));
  });
  const fields = new Fields(t, typed);
  const task = taskFields(fields, context);
  fields.group();
  const { row } = chooseRow(fields, t("form.whose"), readings, String(firstRow(context, pressed)));
  rowFields(fields, context, row);
  refuseOffScreen(fields, readings);
  return fields.finish<MoveOf<"amend">>({
    title: t("form.amendTitle"),
    submit: t("form.save"),
    focus: pressed.value === "damage" ? fieldName(row, "damage") : "needed",
    result: amendmentFor(
      context,
      readings.map(({ entered }) => ({ ...entered, ...task })),
    ),
  });
}
