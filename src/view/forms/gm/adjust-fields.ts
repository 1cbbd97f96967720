/** The fields of the Adjust dialog for one choice under "Against". */
import { addedDiceProblems, STEPS } from "../../../contest/client/corrections";
import type { Participant } from "../../../contest/participant";
import { RANGES, type NumberRange } from "../../../contest/problems";
import type { Matchup } from "../../../contest/results/matchups";
import { FACTORS } from "../../../contest/ruling";
import { rulesetOf } from "../../../contest/state";
import type { Side } from "../../../rules/dice/sides";
import { MAX_NAME, MAX_TARGET, MIN_TARGET } from "../../../rules/limits";
import type { CardContext } from "../../card/context";
import { tieOptions } from "../../card/rows/tie-options";
import type { Fields } from "../fields";
import type { Option } from "../form-view";
import type { AdjustValues } from "./adjust-values";
import { fieldName, type RowOption } from "./rows";

/** One choice under "Against": a defender, or all of them. */
export interface Scope extends RowOption {
  matchups: readonly Matchup[];
  /** What its fields hold before anything is typed into them. */
  values: AdjustValues;
}

/** The attacker has one pool against everyone, so this field belongs to no scope. */
export const ATTACKER_DICE = "attacker-dice";

function numberField(
  fields: Fields,
  scope: Scope,
  key: string,
  label: string,
  range: NumberRange,
): void {
  const name = fieldName(scope, key);
  const value = scope.values[key];
  if (typeof value === "number") fields.number(name, label, value, range);
  else fields.optionalNumber(name, label, null, { ...range, placeholder: fields.t("form.varies") });
}

/** A factor of no steps is not kept, and nor would its reason be. */
function refuseLoneReason(fields: Fields, steps: string): void {
  const reason = `${steps}-label`;
  const isLone = fields.accepted.get(steps) === 0 && fields.typed(reason)?.trim();
  if (isLone) fields.refuse(reason, fields.t("error.noSteps"));
}

function difficultyFields(fields: Fields, scope: Scope, side: Side): void {
  const { t } = fields;
  for (const kind of FACTORS) {
    numberField(fields, scope, `${side}-${kind}`, t(`factor.${kind}`), STEPS);
    const key = `${side}-${kind}-label`;
    const reason = scope.values[key];
    const placeholder = reason === undefined ? t("form.varies") : t(`factorExample.${kind}`);
    fields.text(fieldName(scope, key), t("form.reason"), String(reason ?? ""), {
      max: MAX_NAME,
      placeholder,
    });
  }
  for (const kind of FACTORS) refuseLoneReason(fields, fieldName(scope, `${side}-${kind}`));
  const key = `${side}-difficulty`;
  const set = scope.values[key];
  const range = {
    min: MIN_TARGET,
    max: MAX_TARGET,
    placeholder: t(set === undefined ? "form.varies" : "form.optional"),
  };
  fields.optionalNumber(
    fieldName(scope, key),
    t("form.setDifficulty"),
    typeof set === "number" ? set : null,
    range,
  );
}

function refuseOversize(
  fields: Fields,
  { state }: CardContext,
  name: string,
  roller: Participant,
): void {
  const added = fields.accepted.get(name);
  if (typeof added === "number") fields.refuseAll(addedDiceProblems(state, roller, name, added));
}

function tieField(fields: Fields, context: CardContext, scope: Scope): void {
  const { t } = context;
  const { advantage } = scope.values;
  const options: Option[] = tieOptions(context, scope.matchups, scope.name);
  if (advantage === undefined) options.unshift({ value: "", label: t("form.varies") });
  fields.select(
    fieldName(scope, "advantage"),
    t("card.tieGoesTo"),
    String(advantage ?? ""),
    options,
    { wide: true },
  );
}

export function scopeFields(fields: Fields, context: CardContext, scope: Scope): void {
  const { t, state } = context;
  const { hasDifficulties, hasAdvantage } = rulesetOf(state);

  fields.group(t("form.attacker", { name: state.attacker.snapshot.name }));
  if (hasDifficulties) difficultyFields(fields, scope, "attacker");
  fields.number(ATTACKER_DICE, t("form.extraDice"), state.attacker.gmDice, RANGES.dice);
  refuseOversize(fields, context, ATTACKER_DICE, state.attacker);

  fields.group(t("form.defender", { name: scope.name }));
  if (hasDifficulties) difficultyFields(fields, scope, "defender");
  numberField(fields, scope, "defender-dice", t("form.extraDice"), RANGES.dice);
  // Each defender's own scope checks their pool, since their own entry may replace the one for all.
  const [only, ...others] = scope.matchups;
  if (only && others.length === 0) {
    refuseOversize(fields, context, fieldName(scope, "defender-dice"), only.participant);
  }

  fields.group();
  if (hasAdvantage) tieField(fields, context, scope);
}
