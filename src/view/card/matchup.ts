/** A defender's part of the card: their choices, their dice, the verdict and the damage roll. */
import type { Matchup } from "../../contest/results/matchups";
import { allowsFightingBack, inReach, rulesetOf, type Participant } from "../../contest/state";
import { percent } from "../labels";
import type { Button } from "./buttons";
import { answerPreviewer, matchupChances } from "./chances";
import { advantageView, defenceButtons, invokeButton, type AdvantageView, type DefenceButton } from "./choices";
import { actsFor, nameOf, type CardContext } from "./context";
import { attackRow, damageSectionOf, type DamageSection, type DiceRow } from "./dice-rows";
import { sideView, type SideView } from "./side";
import { totalViews, verdictView, type TotalView, type VerdictView } from "./verdict";

/** All that templates/parts/matchup.hbs draws. */
export interface MatchupView extends DamageSection {
  defender: SideView;
  /** The attack as it meets this defender, on a card with several. */
  attack: DiceRow | null;
  defences: DefenceButton[];
  /** On a crowded card the defences are folded away. */
  folded: boolean;
  choices: Button[];
  advantage: AdvantageView | null;
  odds: string;
  totals: TotalView[];
  verdict: VerdictView | null;
}

function awaitsAnswer({ phase }: CardContext, defender: Participant): boolean {
  return phase === "defences" && !defender.declared;
}

function mayAnswer(context: CardContext, defender: Participant): boolean {
  return awaitsAnswer(context, defender) && actsFor(context, defender);
}

/** A player who has only a blade against a gun needs the GM's permission to fight back. */
function mayAllowFighting({ state, isGm }: CardContext, defender: Participant): boolean {
  const outranged = allowsFightingBack(state) && !inReach(state, defender, null);
  return isGm && outranged && defender.snapshot.owners.length > 0;
}

/** The buttons below the usual defences. */
function choiceButtons(context: CardContext, { participant: defender, extended }: Matchup): Button[] {
  const { t, isGm } = context;
  const row = defender.index;
  const answers = mayAnswer(context, defender);
  const buttons: Button[] = [];
  if (answers && !context.live(defender)?.character.defeated)
    buttons.push({ action: "otherDefence", row, label: t("action.other") });
  // The GM can pass even for a deleted defender, so that they do not hold up the others.
  if (answers || (isGm && awaitsAnswer(context, defender)))
    buttons.push({ action: "noDefence", row, label: t("stance.none") });
  if (answers && mayAllowFighting(context, defender))
    buttons.push({ action: "allow", row, label: t("action.allowFight") });
  const invoke = isGm || extended?.verdict ? null : invokeButton(context, defender);
  if (invoke) buttons.push(invoke);
  return buttons;
}

function oddsLine(context: CardContext, matchup: Matchup): string {
  const { t, state } = context;
  const undecided = !matchup.participant.faces && !state.cancelled && !matchup.extended?.verdict;
  const chances = context.odds && undecided ? matchupChances(context, state, matchup) : null;
  if (!chances) return "";
  const name = nameOf(context, state.attacker);
  return t("odds.line", { name, win: percent(chances.win), tie: percent(chances.tie), loss: percent(chances.loss) });
}

function advantageNotes(context: CardContext, { participant, advantage, verdict }: Matchup): string[] {
  const { t, state, access } = context;
  if (!rulesetOf(state).hasAdvantage || !advantage || verdict) return [];
  const holder = advantage === "attacker" ? state.attacker : participant;
  return access.pool(holder) ? [t("card.advantage", { name: nameOf(context, holder) })] : [];
}

export function matchupViews(context: CardContext, attackDiceInRows: boolean): MatchupView[] {
  const { matchups } = context;
  const previewAnswer = answerPreviewer(context, context.odds);
  const crowded = matchups.filter(({ participant }) => mayAnswer(context, participant)).length > 1;
  return matchups.map((matchup) => {
    const { participant } = matchup;
    const answers = mayAnswer(context, participant);
    const damageSection = damageSectionOf(context, matchup);
    return {
      ...damageSection,
      defender: sideView(context, participant, matchup.defender, matchup),
      attack: matchups.length > 1 ? attackRow(context, matchup, attackDiceInRows) : null,
      defences: answers ? defenceButtons(context, participant, previewAnswer) : [],
      folded: answers && crowded,
      choices: choiceButtons(context, matchup),
      advantage: advantageView(context, matchup),
      odds: oddsLine(context, matchup),
      totals: totalViews(context, matchup),
      verdict: verdictView(context, matchup),
      notes: [...advantageNotes(context, matchup), ...damageSection.notes],
    };
  });
}
