/**
 * The Adjust dialog. It shows one defender or all at a time, and saves what was typed for each of
 * them together.
 */
import { adjustmentFor } from "../../../contest/client/corrections";
import type { LiveContest } from "../../../contest/client/live-contest";
import { MoveRefused } from "../../../contest/client/move-refused";
import { applyMove, type MoveOf } from "../../../contest/moves";
import { matchupsOf, type Matchup } from "../../../contest/results/matchups";
import { rulesetOf, type State } from "../../../contest/state";
import { SIDES } from "../../../rules/dice/sides";
import { matchupChances } from "../../card/chances";
import type { CardContext } from "../../card/context";
import { diceText, joined } from "../../labels";
import { Fields } from "../fields";
import type { FormValues, FormView } from "../form-view";
import { oddsView } from "../odds-chart";
import { ATTACKER_DICE, scopeFields, type Scope } from "./adjust-fields";
import { commonValues, correctionIn, storedValues, type AdjustValues } from "./adjust-values";
import { chooseRow, fieldName, readRow, refuseOffScreen, type Reading } from "./rows";

type Adjustment = MoveOf<"adjust">;

/** A scope with the values that were typed for it, and accepted. */
type ScopeReading = Reading<Scope, AdjustValues>;

const ALL = "all";

function enteredFor(fields: Fields, context: CardContext, scope: Scope): AdjustValues {
  scopeFields(fields, context, scope);
  const prefix = fieldName(scope, "");
  const entered: AdjustValues = {};
  for (const [name, value] of fields.accepted) {
    if (!name.startsWith(prefix) || fields.typed(name) === undefined) continue;
    const key = name.slice(prefix.length);
    // A field that reads "Varies" leaves everyone as they are.
    const varies = scope.values[key] === undefined && (value === null || value === "");
    if (!varies) entered[key] = value;
  }
  return entered;
}

function read(context: CardContext, typed: FormValues, scope: Scope): ScopeReading {
  return readRow(context.t, typed, scope, (fields) => enteredFor(fields, context, scope));
}

function readAll(context: CardContext, typed: FormValues): ScopeReading {
  const { t, matchups } = context;
  const values = commonValues(matchups.map(({ participant }) => storedValues(participant)));
  return read(context, typed, { id: ALL, name: t("form.allDefenders"), matchups, values });
}

function scopeId({ matchups }: LiveContest, row: number): string {
  return matchups.length > 1 ? String(row) : "";
}

/** A defender starts from what was typed for all, so their own entry wins. */
function readDefender(
  context: CardContext,
  typed: FormValues,
  matchup: Matchup,
  forAll: AdjustValues,
): ScopeReading {
  const { participant } = matchup;
  const values = { ...storedValues(participant), ...forAll };
  const id = scopeId(context, participant.index);
  return read(context, typed, { id, name: participant.snapshot.name, matchups: [matchup], values });
}

function wantedValues({ row, entered }: ScopeReading): AdjustValues {
  return { ...row.values, ...entered };
}

function adjustmentOf(
  state: State,
  all: ScopeReading,
  defenders: readonly ScopeReading[],
): Adjustment {
  const attackerDice = { [ATTACKER_DICE]: all.fields.accepted.get(ATTACKER_DICE) };
  const corrections = defenders.flatMap((each) =>
    each.row.matchups.map(({ participant }) =>
      correctionIn(participant.index, { ...wantedValues(each), ...attackerDice }),
    ),
  );
  return adjustmentFor(state, corrections);
}

/**
 * For all defenders, a field that was not typed in shows what they will have in common once their
 * entries are saved.
 */
function valuesForAll(
  all: ScopeReading,
  defenders: readonly ScopeReading[],
  typed: FormValues,
): AdjustValues {
  const values = commonValues(defenders.map(wantedValues));
  const keys = new Set(defenders.flatMap(({ row }) => Object.keys(row.values)));
  for (const key of keys) {
    // What was typed must be checked on screen just as it was when it was read.
    if (typed[fieldName(all.row, key)] !== undefined) values[key] = all.row.values[key];
  }
  return values;
}

function preview(
  context: CardContext,
  changed: State,
  before: Matchup,
  after: Matchup,
): Pick<FormView<Adjustment>, "summary" | "odds"> {
  const { t, state } = context;
  const names = {
    attacker: state.attacker.snapshot.name,
    defender: after.participant.snapshot.name,
  };
  const { hasDifficulties } = rulesetOf(state);
  const chips = SIDES.map((side) => {
    const { dice, scoring } = after[side];
    const hasPool = side === "attacker" || after.participant.declared;
    return joined([
      names[side],
      hasPool && diceText(t, dice.length),
      hasDifficulties && t("card.difficulty", { difficulty: scoring.target ?? "" }),
    ]);
  });
  const chances = context.odds ? matchupChances(context, changed, after) : null;
  if (!chances) return { summary: { pool: "", chips }, odds: null };
  return {
    summary: { pool: t("odds.whose", { name: names.attacker }), chips },
    odds: oddsView(t, chances, matchupChances(context, state, before) ?? chances),
  };
}

export function adjustForm(context: CardContext, typed: FormValues): FormView<Adjustment> {
  const { t, state, matchups } = context;
  const all = readAll(context, typed);
  const defenders = matchups.map((matchup) => readDefender(context, typed, matchup, all.entered));
  const result = adjustmentOf(state, all, defenders);
  const changed = structuredClone(state);
  applyMove(changed, result, "", true);

  const fields = new Fields(t, typed);
  const readings = matchups.length > 1 ? [...defenders, all] : defenders;
  const shown = chooseRow(fields, t("form.against"), readings);
  const shownRows = new Set(shown.row.matchups.map(({ participant }) => participant.index));
  const adjusted = matchupsOf(changed).filter(({ participant }) =>
    shownRows.has(participant.index),
  );
  const [before, after] = [shown.row.matchups[0], adjusted[0]];
  if (!before || !after) throw new MoveRefused("noSuchRow");
  const values = shown === all ? valuesForAll(all, defenders, typed) : shown.row.values;
  scopeFields(fields, context, { ...shown.row, matchups: adjusted, values });
  refuseOffScreen(fields, readings);
  return fields.finish({
    title: t("form.adjustTitle"),
    ...preview(context, changed, before, after),
    submit: t("form.save"),
    result,
  });
}
