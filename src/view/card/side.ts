/** One participant's block on the card. */
import { whyNoReroll } from "../../contest/moves/checks";
import type { Matchup, SideRoll } from "../../contest/results/matchups";
import { difficultyOf, hungerDice } from "../../contest/results/pools";
import { ATTACKER, attackerRollsFirst, rulesetOf, takesMoves, type Participant } from "../../contest/state";
import { unpayable } from "../../rules/dice/pool";
import { outcomeOf } from "../../rules/dice/score";
import type { Side } from "../../rules/dice/sides";
import { won } from "../../rules/dice/verdict";
import { present } from "../../rules/values";
import { diceText, joined, modifierLabels, poolName, powerEffects, signed, successesWord } from "../labels";
import { diceView, initialOf, type DieView } from "../pictures";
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

function sideOf(participant: Participant): Side {
  return participant.index === ATTACKER ? "attacker" : "defender";
}

/** Why one side's die target is what it is, where the attacker meets this row's defender. */
export function difficultyChips(context: CardContext, participant: Participant, side: Side): Chip[] {
  const { t, state } = context;
  const { base, factors, set } = difficultyOf(state, participant, side);
  if (base.from === "standard" && !rulesetOf(state).hasDifficulties) return [];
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

function stanceChips({ t }: CardContext, { declared }: Participant): Chip[] {
  const stance = declared?.stance;
  if (!stance || stance === "other" || stance === "none") return [];
  return [{ text: joined([t(`stance.${stance}`), declared.weapon?.name]) }];
}

function powerChips(context: CardContext, participant: Participant): Chip[] {
  const { t, state, isGm, access } = context;
  return participant.powers.map(({ id, name, struck, rouse, ...power }) => {
    const effects = powerEffects(t, { ...power, cost: "none" }, rulesetOf(state));
    const roused = rouse !== null && access.dice(participant) && t("chip.rouse", { face: rouse });
    const label = t(struck ? "action.restore" : "action.strike", { power: name });
    return {
      text: joined([name, effects, roused]),
      struck,
      button: isGm && takesMoves(state) ? { action: "strike", row: participant.index, value: id, label } : undefined,
    };
  });
}

function poolChips(context: CardContext, participant: Participant): Chip[] {
  const { t, state } = context;
  const hunger = hungerDice(state, participant);
  return present<Chip>([
    ...modifierLabels(t, participant.declared?.parts ?? []).map((text) => ({ text })),
    hunger > 0 && !participant.faces && { text: `${t("track.hunger")} ${hunger}` },
    ...powerChips(context, participant),
    participant.effort && { text: t("chip.effort") },
    participant.rerolled && { text: t("chip.rerolled") },
    participant.gmDice !== 0 && { text: t("chip.gmDice", { dice: signed(participant.gmDice) }), gm: true },
  ]);
}

function mayReroll(context: CardContext, participant: Participant): boolean {
  const { state, access } = context;
  if (!takesMoves(state) || !access.results || !actsFor(context, participant) || whyNoReroll(state, participant))
    return false;
  // A reroll could no longer change a wound that is settled.
  if (context.effects.some(({ cause, status }) => cause === "hit" && status === "settled")) return false;
  const character = context.live(participant)?.character;
  return character !== undefined && !unpayable(character, ["willpower"]);
}

/** Labels wait for the verdict, and one roll against several defenders has no single verdict. */
export function outcomeLabel(context: CardContext, matchup: Matchup | undefined, side: Side): string {
  const score = matchup?.[side].score;
  if (!score || !context.access.results || !matchup.verdict) return "";
  const outcome = outcomeOf(score, won(matchup.verdict, side));
  return outcome === "success" || outcome === "failure" ? "" : context.t(`outcome.${outcome}`);
}

function detailOf(
  context: CardContext,
  participant: Participant,
  sideRoll: SideRoll,
  matchup: Matchup | undefined,
): string {
  const { t, state, access } = context;
  const { declared } = participant;
  if (!declared) {
    if (!takesMoves(state)) return "";
    const total = attackerRollsFirst(state) && access.dice(state.attacker) ? matchup?.attacker.score : null;
    const asks = actsFor(context, participant) ? t("card.howDefend") : t("card.undeclared");
    return joined([total && t("card.difficulty", { difficulty: total.successes }), asks]);
  }
  if (!access.pool(participant)) return "";
  if (declared.stance === "none") return t(participant.snapshot.defeated ? "status.defeated" : "stance.none");
  const { hasDifficulties } = rulesetOf(state);
  const scored = sideRoll.score && access.dice(participant);
  return joined([
    poolName(t, declared.parts),
    hasDifficulties &&
      matchup &&
      (scored
        ? t("card.difficulty", { difficulty: sideRoll.scoring.target ?? "" })
        : diceText(t, sideRoll.dice.length)),
  ]);
}

/** One dominant number: the pool, then the difficulty where there is one, and in the end the successes. */
function figureOf(
  context: CardContext,
  participant: Participant,
  sideRoll: SideRoll,
  matchup: Matchup | undefined,
  scored: boolean,
): SideView["figure"] {
  const { t, state, access } = context;
  if (!participant.declared || participant.declared.stance === "none") return null;
  if (sideRoll.score && access.dice(participant) && scored) {
    return { value: sideRoll.score.successes, unit: successesWord(t, sideRoll.score.successes) };
  }
  if (!access.pool(participant)) return null;
  if (rulesetOf(state).hasDifficulties && matchup && sideRoll.scoring.target) {
    return { value: sideRoll.scoring.target, unit: t("unit.difficulty") };
  }
  return { value: sideRoll.dice.length, unit: t(sideRoll.dice.length === 1 ? "unit.die" : "unit.dice") };
}

/**
 * `matchup` is left out for an attacker who faces several defenders. `scored` is then false if the same dice score
 * differently against them, and each defender's row shows its own reading.
 */
export function sideView(
  context: CardContext,
  participant: Participant,
  sideRoll: SideRoll,
  matchup: Matchup | undefined,
  scored = true,
): SideView {
  const { t, access } = context;
  const side = sideOf(participant);
  const name = nameOf(context, participant);
  const score = access.dice(participant) ? sideRoll.score : null;
  const pickable = score !== null && score.dice.some((die) => !die.hunger) && mayReroll(context, participant);
  const rolls = participant.declared?.stance !== "none";
  return {
    side,
    row: participant.index,
    name,
    img: access.identity(participant) ? participant.snapshot.img : "",
    initial: access.identity(participant) ? initialOf(name) : "?",
    detail: detailOf(context, participant, sideRoll, matchup),
    figure: figureOf(context, participant, sideRoll, matchup, scored),
    chips: [
      ...(access.pool(participant) ? stanceChips(context, participant) : []),
      ...(matchup && rolls && access.pool(participant) ? difficultyChips(context, matchup.participant, side) : []),
      ...(access.pool(participant) ? poolChips(context, participant) : []),
      ...(access.results ? participant.gmDid : []).map((doing) => ({ text: t(`gmDid.${doing}`), gm: true })),
    ],
    dice:
      score && (scored || pickable)
        ? diceView(t, score, { places: sideRoll.dice, rerolled: participant.rerolled, pickable })
        : [],
    outcome: rolls ? outcomeLabel(context, matchup, side) : "",
    reroll: pickable ? { action: "reroll", row: participant.index, label: t("action.reroll") } : null,
  };
}
