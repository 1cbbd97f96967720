/** One participant's block on the card. */
import type { Bout, Cast } from "../../contest/bouts";
import { rerollBar } from "../../contest/misfits";
import { difficultyOf, hungerDice } from "../../contest/pools";
import { ATTACKER, attackerRollsFirst, rulesetOf, takesMoves, type Row } from "../../contest/state";
import { unpayable } from "../../rules/pool";
import { outcomeOf } from "../../rules/score";
import { present } from "../../rules/values";
import { won, type Side } from "../../rules/verdict";
import { diceView, initialOf, type DieView } from "../pictures";
import { diceText, joined, modifierLabels, poolName, powerEffects, signed, successesWord } from "../words";
import { actsFor, nameOf, type Button, type CardContext } from "./context";

export interface Chip {
  text: string;
  struck?: boolean;
  /** Something that the GM did. */
  gm?: boolean;
  button?: Button;
}

export interface SideView {
  side: Side;
  row: number;
  name: string;
  img: string;
  initial: string;
  detail: string;
  figure: { value: number; unit: string } | null;
  chips: Chip[];
  dice: DieView[];
  outcome: string;
  reroll: Button | null;
}

function sideOf(row: Row): Side {
  return row.index === ATTACKER ? "attacker" : "defender";
}

/** Why one side's die target is what it is, where the attacker meets this row's defender. */
export function difficultyChips(context: CardContext, row: Row, side: Side): Chip[] {
  const { t, state } = context;
  const { base, factors, set } = difficultyOf(state, row, side);
  if (base.from === "standard" && !rulesetOf(state).gmSetsDifficulty) return [];
  const { rating } = state.opening;
  const from =
    rating && base.from === "rating"
      ? t(`rating.${rating}`)
      : t(base.from === "named" ? "chip.named" : "chip.standard");
  const struck = set !== null;
  return present<Chip>([
    { text: `${from} ${base.value}`, struck },
    ...factors.map(({ kind, label, steps }) => ({
      text: `${label || t(`factor.${kind}`)} ${signed(steps)}`,
      struck,
      gm: true,
    })),
    struck && { text: t("chip.set", { difficulty: set }), gm: true },
  ]);
}

function stanceChips({ t }: CardContext, { declared }: Row): Chip[] {
  const stance = declared?.stance;
  if (!stance || stance === "other" || stance === "none") return [];
  return [{ text: joined([t(`stance.${stance}`), declared.weapon?.name]) }];
}

function powerChips(context: CardContext, row: Row): Chip[] {
  const { t, state, isGm, sight } = context;
  return row.powers.map(({ id, name, struck, rouse, ...power }) => {
    const effects = powerEffects(t, { ...power, cost: "none" }, !rulesetOf(state).gmSetsDifficulty);
    const roused = rouse !== null && sight.dice(row) && t("chip.rouse", { face: rouse });
    const label = t(struck ? "action.restore" : "action.strike", { power: name });
    return {
      text: joined([name, effects, roused]),
      struck,
      button: isGm && takesMoves(state) ? { action: "strike", row: row.index, value: id, label } : undefined,
    };
  });
}

function poolChips(context: CardContext, row: Row): Chip[] {
  const { t, state } = context;
  const hunger = hungerDice(state, row);
  return present<Chip>([
    ...modifierLabels(t, row.declared?.parts ?? []).map((text) => ({ text })),
    hunger > 0 && !row.faces && { text: `${t("track.hunger")} ${hunger}` },
    ...powerChips(context, row),
    row.effort && { text: t("chip.effort") },
    row.rerolled && { text: t("chip.rerolled") },
    row.gmDice !== 0 && { text: t("chip.gmDice", { dice: signed(row.gmDice) }), gm: true },
  ]);
}

function mayReroll(context: CardContext, row: Row): boolean {
  const { state, sight } = context;
  if (!takesMoves(state) || !sight.results || !actsFor(context, row) || rerollBar(state, row)) return false;
  // A reroll could no longer change a wound that is settled.
  if (context.accounts.some(({ cause, status }) => cause === "hit" && status === "settled")) return false;
  const character = context.live(row)?.character;
  return character !== undefined && !unpayable(character, ["willpower"]);
}

/** Labels wait for the verdict, and one roll against several defenders has no single verdict. */
export function outcomeLabel(context: CardContext, bout: Bout | undefined, side: Side): string {
  const score = bout?.[side].score;
  if (!score || !context.sight.results || !bout.verdict) return "";
  const outcome = outcomeOf(score, won(bout.verdict, side));
  return outcome === "success" || outcome === "failure" ? "" : context.t(`outcome.${outcome}`);
}

function detailOf(context: CardContext, row: Row, cast: Cast, bout: Bout | undefined): string {
  const { t, state, sight } = context;
  const { declared } = row;
  if (!declared) {
    if (!takesMoves(state)) return "";
    const total = attackerRollsFirst(state) && sight.dice(state.attacker) ? bout?.attacker.score : null;
    const asks = actsFor(context, row) ? t("card.howDefend") : t("card.undeclared");
    return joined([total && t("card.difficulty", { difficulty: total.successes }), asks]);
  }
  if (!sight.pool(row)) return "";
  if (declared.stance === "none") return t(row.party.defeated ? "status.defeated" : "stance.none");
  const { gmSetsDifficulty } = rulesetOf(state);
  const scored = cast.score && sight.dice(row);
  return joined([
    poolName(t, declared.parts),
    gmSetsDifficulty &&
      bout &&
      (scored ? t("card.difficulty", { difficulty: cast.scoring.target ?? "" }) : diceText(t, cast.dice.length)),
  ]);
}

/** One dominant number: the pool, then the difficulty where there is one, and in the end the successes. */
function figureOf(
  context: CardContext,
  row: Row,
  cast: Cast,
  bout: Bout | undefined,
  scored: boolean,
): SideView["figure"] {
  const { t, state, sight } = context;
  if (!row.declared || row.declared.stance === "none") return null;
  if (cast.score && sight.dice(row) && scored) {
    return { value: cast.score.successes, unit: successesWord(t, cast.score.successes) };
  }
  if (!sight.pool(row)) return null;
  if (rulesetOf(state).gmSetsDifficulty && bout && cast.scoring.target) {
    return { value: cast.scoring.target, unit: t("unit.difficulty") };
  }
  return { value: cast.dice.length, unit: t(cast.dice.length === 1 ? "unit.die" : "unit.dice") };
}

/**
 * `bout` is left out for an attacker who faces several defenders. `scored` is then false if the same dice score
 * differently against them, and each defender's row shows its own reading.
 */
export function sideView(context: CardContext, row: Row, cast: Cast, bout: Bout | undefined, scored = true): SideView {
  const { t, sight } = context;
  const side = sideOf(row);
  const name = nameOf(context, row);
  const score = sight.dice(row) ? cast.score : null;
  const pickable = score !== null && score.dice.some((die) => !die.hunger) && mayReroll(context, row);
  const rolls = row.declared?.stance !== "none";
  return {
    side,
    row: row.index,
    name,
    img: sight.identity(row) ? row.party.img : "",
    initial: sight.identity(row) ? initialOf(name) : "?",
    detail: detailOf(context, row, cast, bout),
    figure: figureOf(context, row, cast, bout, scored),
    chips: [
      ...(sight.pool(row) ? stanceChips(context, row) : []),
      ...(bout && rolls && sight.pool(row) ? difficultyChips(context, bout.row, side) : []),
      ...(sight.pool(row) ? poolChips(context, row) : []),
      ...(sight.results ? row.gmDid : []).map((doing) => ({ text: t(`gmDid.${doing}`), gm: true })),
    ],
    dice:
      score && (scored || pickable) ? diceView(t, score, { places: cast.dice, rerolled: row.rerolled, pickable }) : [],
    outcome: rolls ? outcomeLabel(context, bout, side) : "",
    reroll: pickable ? { action: "reroll", row: row.index, label: t("action.reroll") } : null,
  };
}
