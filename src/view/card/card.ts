/** The one filter between a contest and a viewer. Templates, notices and exports draw only what this returns. */
import type { LiveContest } from "../../contest/client/live-contest";
import { attemptOf } from "../../contest/results/attempts";
import { allDice, sideRollOf, type Matchup } from "../../contest/results/matchups";
import { allowsFightingBack, harmedTrack, rulesetOf, splitsPool } from "../../contest/state";
import { present } from "../../rules/values";
import { isCategoryPool, joined, poolName } from "../labels";
import { attemptView } from "./attempt";
import type { Button } from "./buttons";
import type { CardContext, CardOptions } from "./context";
import { adjustsFirst, gmTools } from "./gm-tools";
import { matchupViews, type MatchupView } from "./matchup";
import { nextStep, type NextStep } from "./next-step";
import { sideView, type SideView } from "./side";
import type { VerdictView } from "./verdict";
import { paidLines, shownEffects, woundView, type WoundView } from "./wounds";

/** All that templates/card.hbs draws. */
export interface CardView extends NextStep {
  kicker: string;
  title: string;
  cancelled: boolean;
  attacker: SideView;
  matchups: MatchupView[];
  /** How it went, on a card with no opponent. */
  result: VerdictView | null;
  narration: string;
  /** What its costs did. */
  paid: string[];
  wounds: WoundView[];
  tools: Button[];
}

/** Whether a lone defender fights back, once they have said. */
function sidednessOf({ t, state, matchups, access }: CardContext): string {
  const [only, ...others] = matchups;
  if (!only || others.length > 0 || !allowsFightingBack(state) || only.stakes === "none") return "";
  return only.participant.declared && access.pool(only.participant) ? t(`kicker.${only.stakes}`) : "";
}

/** The small line above the title, which says what sort of contest this is. */
function kickerOf(context: CardContext): string {
  const { t, state, access, audience } = context;
  const { rules, rating, lie, goal, house } = state.opening;
  const conflict = allowsFightingBack(state) ? harmedTrack(state) : null;
  const { task } = state.opening;
  const sort = task ? (task.noDice ? "power" : "static") : (conflict ?? rules);
  return joined([
    goal === null ? t(`kicker.${sort}`) : t("kicker.extended", { goal }),
    rating && rulesetOf(state).usesRatings(house) && t(`rating.${rating}`),
    // To say that it is a lie would answer the question that the defender is rolling for.
    lie && access.lie && t("kicker.lie"),
    sidednessOf(context),
    audience.whisper.length > 0 && t(audience.blind ? "kicker.blind" : "kicker.private"),
  ]);
}

function titleOf({ t, state, access }: CardContext): string {
  const { title, attack, rating } = state.opening;
  if (!access.identity(state.attacker)) return t("card.unseen");
  const named = title || attack.weapon?.name;
  if (named) return named;
  if (!access.pool(state.attacker)) return t("card.unseen");
  // An NPC's pool is called Physical, Social or Mental, which says nothing of what it does.
  return isCategoryPool(attack.parts) ? t(`title.${rating ?? "contest"}`) : poolName(t, attack.parts);
}

/** Whether the attacker's dice read the same against every defender. */
function scoresAlike(context: CardContext, first: Matchup): boolean {
  const { target } = first.attacker.scoring;
  return !splitsPool(context.state) && context.matchups.every((matchup) => matchup.attacker.scoring.target === target);
}

function sidesOf(context: CardContext): Pick<CardView, "attacker" | "matchups" | "result"> {
  const { state, matchups } = context;
  const [first] = matchups;
  if (!first) return { ...attemptView(context, attemptOf(state, state.attacker)), matchups: [] };
  const alike = scoresAlike(context, first);
  const whole = sideRollOf(state, state.attacker, allDice(state, state.attacker), first.attacker.scoring);
  const attacker = sideView(context, state.attacker, whole, matchups.length === 1 ? first : undefined, alike);
  return { attacker, matchups: matchupViews(context, !alike), result: null };
}

/** Null for a viewer who may not see the card at all. */
export function viewCard(contest: LiveContest, options: CardOptions): CardView | null {
  const context = { ...contest, ...options };
  const { t, state, access } = context;
  if (!access.card) return null;
  const step = nextStep(context);
  const wounds = shownEffects(context).map((effect) => woundView(context, effect));
  const applyAll = step.buttons.some(({ action }) => action === "applyAll");
  return {
    ...step,
    kicker: kickerOf(context),
    title: titleOf(context),
    cancelled: state.cancelled,
    ...sidesOf(context),
    paid: paidLines(context),
    narration: access.results ? state.narration : "",
    wounds: wounds.map((wound) =>
      applyAll && wound.apply ? { ...wound, apply: { ...wound.apply, primary: false } } : wound,
    ),
    buttons: present<Button>([
      contest.mayReveal && { action: "reveal", label: t("action.reveal") },
      adjustsFirst(context) && { action: "adjust", label: t("action.adjust") },
      ...step.buttons,
    ]),
    tools: gmTools(context),
  };
}

/** Every verdict on the card as one line, for a screen reader. */
export function verdictLine(view: CardView): string {
  const verdicts = present([view.result, ...view.matchups.map(({ verdict }) => verdict)]);
  return verdicts.flatMap(({ headline, reasons }) => [headline, ...reasons]).join(". ");
}

/** The card as plain text, for an exported chat log. */
export function cardText(view: CardView): string {
  const sides = [view.attacker, ...view.matchups.map((matchup) => matchup.defender)].map(
    ({ name, detail, dice, figure }) =>
      joined([name, detail, dice.map((die) => die.face).join(" "), figure && `${figure.value} ${figure.unit}`]),
  );
  const wounds = view.wounds.map(({ name, text }) => joined([name, text]));
  return present([
    joined([view.kicker, view.title]),
    ...sides,
    verdictLine(view),
    view.narration,
    ...view.paid,
    ...wounds,
    view.status,
  ]).join("\n");
}
