/** The dialogs in which the GM has the last word. */
import { applyRuling } from "../../contest/apply-move";
import { boutSettler } from "../../contest/bouts";
import { FACTORS, MAX_NARRATION, type Move, type MoveOf, type Ruling } from "../../contest/move";
import { MAX_NAME, MAX_STEPS } from "../../contest/opening";
import { poolOf } from "../../contest/pools";
import { defenders, rulesetOf, type Row } from "../../contest/state";
import { MAX_DICE, MAX_TARGET, MIN_TARGET } from "../../rules/arguments";
import { SIDES, type Side } from "../../rules/verdict";
import type { CardContext } from "../card/context";
import { boutChances } from "../card/prospects";
import { tieOptions } from "../card/tie-options";
import { oddsView } from "../odds";
import { diceText, joined } from "../words";
import { Fields, type FormView, type Typed } from "./fields";

function rulingFields(fields: Fields, { t, state }: CardContext, row: Row, side: Side, name: string): Ruling {
  const roller = side === "attacker" ? state.attacker : row;
  const ruled = row.rulings[side];
  fields.group(t(`form.${side}`, { name }));
  const dice = (): number => {
    const added = fields.number(`${side}-dice`, t("form.extraDice"), roller.gmDice, { min: -MAX_DICE, max: MAX_DICE });
    const size = poolOf(state, { ...roller, gmDice: 0 }) + added;
    if (size > MAX_DICE) fields.refuse(`${side}-dice`, t("error.poolTooLarge", { size, max: MAX_DICE }));
    return added;
  };
  if (!rulesetOf(state).gmSetsDifficulty) return { factors: [], difficulty: null, dice: dice() };
  const factors = FACTORS.map((kind) => {
    const was = ruled.factors.find((factor) => factor.kind === kind);
    const steps = fields.number(`${side}-${kind}`, t(`factor.${kind}`), was?.steps ?? 0, {
      min: -MAX_STEPS,
      max: MAX_STEPS,
    });
    const looks = { max: MAX_NAME, placeholder: t(`factorExample.${kind}`) };
    return { kind, steps, label: fields.text(`${side}-${kind}-label`, t("form.reason"), was?.label ?? "", looks) };
  });
  const range = { min: MIN_TARGET, max: MAX_TARGET, placeholder: t("form.optional") };
  const difficulty = fields.optionalNumber(`${side}-difficulty`, t("form.setDifficulty"), ruled.difficulty, range);
  return { factors: factors.filter(({ steps }) => steps !== 0), difficulty, dice: dice() };
}

export function adjustForm(context: CardContext, typed: Typed): FormView<Move> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const title = t("form.adjustTitle");
  const all = defenders(state);
  const options = all.map(({ index, party }) => ({ value: String(index), label: party.name }));
  const everyone = { value: "all", label: t("form.allDefenders") };
  const whom =
    all.length > 1 ? fields.select("row", t("form.against"), "", [...options, everyone], { wide: true }) : "all";
  const rows = all.filter(({ index }) => whom === "all" || String(index) === whom);
  const [row] = rows;
  if (!row) return fields.finish({ title, submit: t("form.save") });
  const names = { attacker: state.attacker.party.name, defender: row.party.name };
  const ruled = rows.length > 1 ? { ...names, defender: everyone.label } : names;
  const [attacker, defender] = SIDES.map((side) => rulingFields(fields, context, row, side, ruled[side]));
  const { gmSetsDifficulty } = rulesetOf(state);
  fields.group();
  const advantage = gmSetsDifficulty
    ? fields.select("advantage", t("card.tieGoesTo"), row.advantage, tieOptions(context, rows.map(boutSettler(state)), ruled.defender), { wide: true })
    : undefined;
  const result: MoveOf<"rule"> = { kind: "rule", rows: rows.map(({ index }) => index), attacker, defender, advantage };

  const changed = structuredClone(state);
  applyRuling(changed, result);
  const after = boutSettler(changed)(changed.rows[row.index] ?? row);
  const chances = context.odds ? boutChances(context, changed, after) : null;
  const chips = SIDES.map((side) =>
    joined([
      names[side],
      (side === "attacker" || row.declared) && diceText(t, after[side].dice.length),
      gmSetsDifficulty && t("card.difficulty", { difficulty: after[side].scoring.target ?? "" }),
    ]),
  );
  const before = chances && boutChances(context, state, boutSettler(state)(row));
  return fields.finish<Move>({
    title,
    summary: { pool: chances ? t("odds.whose", { name: names.attacker }) : "", chips },
    odds: chances && oddsView(t, chances, before ?? chances),
    submit: t("form.save"),
    result,
  });
}

export function narrationForm({ t, state }: CardContext, typed: Typed): FormView<Move> {
  const fields = new Fields(t, typed);
  const text = fields.text("text", t("form.narration"), state.narration, { max: MAX_NARRATION, wide: true });
  return fields.finish<Move>({ title: t("form.narration"), submit: t("form.save"), result: { kind: "narrate", text } });
}
