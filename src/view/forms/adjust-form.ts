/** The Adjust dialog. It shows one defender or all at a time, and saves what was typed for each of them together. */
import { boutsOf, type Bout } from "../../contest/bouts";
import { Denied } from "../../contest/denied";
import type { MoveOf } from "../../contest/move";
import { applyAdjustment } from "../../contest/rulings";
import { rulesetOf, type State } from "../../contest/state";
import { SIDES } from "../../rules/verdict";
import type { CardContext } from "../card/context";
import { boutChances } from "../card/prospects";
import { oddsView } from "../odds";
import { diceText, joined } from "../words";
import { ATTACKER_DICE, fieldName, scopeFields, type Scope } from "./adjust-fields";
import { commonValues, rowChange, storedValues, type AdjustValues } from "./adjust-values";
import { Fields, type FormView, type Typed } from "./fields";

type Adjustment = MoveOf<"adjust">;

/** A scope with what was typed for it, whether or not it is on screen. */
interface Reading {
  scope: Scope;
  fields: Fields;
  /** The values that were typed and accepted. */
  entries: AdjustValues;
}

const ALL = "all";

function read(context: CardContext, typed: Typed, scope: Scope): Reading {
  const fields = new Fields(context.t, typed);
  scopeFields(fields, context, scope);
  const prefix = fieldName(scope, "");
  const entries: AdjustValues = {};
  for (const [name, value] of fields.accepted) {
    if (!name.startsWith(prefix) || typed[name] === undefined) continue;
    const key = name.slice(prefix.length);
    // A field that reads "Varies" leaves everyone as they are.
    const varies = scope.values[key] === undefined && (value === null || value === "");
    if (!varies) entries[key] = value;
  }
  return { scope, fields, entries };
}

function readAll(context: CardContext, typed: Typed): Reading {
  const { t, bouts } = context;
  const values = commonValues(bouts.map(({ row }) => storedValues(row)));
  return read(context, typed, { id: ALL, name: t("form.allDefenders"), bouts, values });
}

/** A defender starts from what was typed for all, so their own entry wins. */
function readDefender(context: CardContext, typed: Typed, bout: Bout, forAll: AdjustValues): Reading {
  const { row } = bout;
  const values = { ...storedValues(row), ...forAll };
  const id = context.bouts.length > 1 ? String(row.index) : "";
  return read(context, typed, { id, name: row.party.name, bouts: [bout], values });
}

function wantedValues({ scope, entries }: Reading): AdjustValues {
  return { ...scope.values, ...entries };
}

function adjustmentOf(state: State, all: Reading, defenders: readonly Reading[]): Adjustment {
  const rows = defenders.flatMap((each) =>
    each.scope.bouts.flatMap(({ row }) => rowChange(row, wantedValues(each)) ?? []),
  );
  const attackerDice = all.fields.accepted.get(ATTACKER_DICE);
  if (typeof attackerDice !== "number" || attackerDice === state.attacker.gmDice) return { kind: "adjust", rows };
  return { kind: "adjust", attackerDice, rows };
}

/** For all defenders, a field that was not typed in shows what they will have in common once their entries are saved. */
function valuesForAll(all: Reading, defenders: readonly Reading[], typed: Typed): AdjustValues {
  const values = commonValues(defenders.map(wantedValues));
  const keys = new Set(defenders.flatMap(({ scope }) => Object.keys(scope.values)));
  for (const key of keys) {
    // What was typed must be checked on screen just as it was when it was read.
    if (typed[fieldName(all.scope, key)] !== undefined) values[key] = all.scope.values[key];
  }
  return values;
}

function refuseOffScreen(fields: Fields, readings: readonly Reading[]): void {
  for (const { scope, fields: own } of readings) {
    const refused = own.list().find(({ name, error }) => error && name !== ATTACKER_DICE);
    if (!refused?.error) continue;
    fields.refuse(
      "row",
      fields.t("error.elsewhere", { name: scope.name, field: refused.label, reason: refused.error }),
    );
    return;
  }
}

function preview(
  context: CardContext,
  changed: State,
  before: Bout,
  after: Bout,
): Pick<FormView<Adjustment>, "summary" | "odds"> {
  const { t, state } = context;
  const names = { attacker: state.attacker.party.name, defender: after.row.party.name };
  const chips = SIDES.map((side) =>
    joined([
      names[side],
      (side === "attacker" || after.row.declared) && diceText(t, after[side].dice.length),
      rulesetOf(state).gmSetsDifficulty && t("card.difficulty", { difficulty: after[side].scoring.target ?? "" }),
    ]),
  );
  const chances = context.odds ? boutChances(context, changed, after) : null;
  if (!chances) return { summary: { pool: "", chips }, odds: null };
  return {
    summary: { pool: t("odds.whose", { name: names.attacker }), chips },
    odds: oddsView(t, chances, boutChances(context, state, before) ?? chances),
  };
}

export function adjustForm(context: CardContext, typed: Typed): FormView<Adjustment> {
  const { t, state, bouts } = context;
  const all = readAll(context, typed);
  const defenders = bouts.map((bout) => readDefender(context, typed, bout, all.entries));
  const result = adjustmentOf(state, all, defenders);
  const changed = structuredClone(state);
  applyAdjustment(changed, result);

  const fields = new Fields(t, typed);
  const readings = bouts.length > 1 ? [...defenders, all] : defenders;
  const options = readings.map(({ scope }) => ({ value: scope.id, label: scope.name }));
  const chosen = options.length > 1 ? fields.select("row", t("form.against"), "", options, { wide: true }) : undefined;
  const shown = readings.find(({ scope }) => scope.id === chosen) ?? readings[0];
  const shownRows = new Set(shown?.scope.bouts.map(({ row }) => row.index));
  const adjusted = boutsOf(changed).filter(({ row }) => shownRows.has(row.index));
  const [before, after] = [shown?.scope.bouts[0], adjusted[0]];
  if (!shown || !before || !after) throw new Denied("noSuchRow");

  const values = shown === all ? valuesForAll(all, defenders, typed) : shown.scope.values;
  scopeFields(fields, context, { ...shown.scope, bouts: adjusted, values });
  refuseOffScreen(
    fields,
    readings.filter((each) => each !== shown),
  );
  return fields.finish({
    title: t("form.adjustTitle"),
    ...preview(context, changed, before, after),
    submit: t("form.save"),
    result,
  });
}
