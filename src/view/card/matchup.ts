/** A defender's part of the card: their choices, their dice, the verdict and the damage roll. */
import { harmedTrack, rulesetOf, takesAnswers, type Participant } from "../../contest/state";
import { present } from "../../rules/values";
import { percent } from "../labels";
import { answerPreviewer, matchupChances } from "./chances";
import { advantageView, defenceButtons, invokeButton, type AdvantageView, type DefenceButton } from "./choices";
import { actsFor, nameOf, type Button, type CardContext } from "./context";
import { attackRow, damageSectionOf, type DamageSection, type DiceRow } from "./dice-rows";
import { sideView, type SideView } from "./side";
import { totalViews, verdictView, type TotalView, type VerdictView } from "./verdict";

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

export function matchupViews(context: CardContext, attackDiceInRows: boolean): MatchupView[] {
  const { t, state, matchups, access } = context;
  const previewAnswer = answerPreviewer(context, context.odds);
  const answerable = (participant: Participant): boolean =>
    !participant.declared && takesAnswers(state) && actsFor(context, participant);
  const crowded = matchups.filter(({ participant }) => answerable(participant)).length > 1;
  return matchups.map((matchup) => {
    const { participant } = matchup;
    const answers = answerable(participant);
    // So that a deleted defender does not hold up the other rows.
    const passable = context.isGm && !participant.declared && takesAnswers(state);
    const undecided = !participant.faces && !state.cancelled && !matchup.extended?.verdict;
    const chances = context.odds && undecided ? matchupChances(context, state, matchup) : null;
    const damageSection = damageSectionOf(context, matchup);
    const holder = matchup.advantage === "attacker" ? state.attacker : participant;
    const advantage = rulesetOf(state).hasAdvantage && matchup.advantage && !matchup.verdict && access.pool(holder);
    const mayAllow =
      context.isGm &&
      answers &&
      !participant.allowed &&
      participant.snapshot.owners.length > 0 &&
      harmedTrack(state) !== null;
    return {
      ...damageSection,
      defender: sideView(context, participant, matchup.defender, matchup),
      attack: matchups.length > 1 ? attackRow(context, matchup, attackDiceInRows) : null,
      defences: answers ? defenceButtons(context, participant, previewAnswer) : [],
      folded: answers && crowded,
      choices: present<Button>([
        answers &&
          !context.live(participant)?.character.defeated && {
            action: "otherDefence",
            row: participant.index,
            label: t("action.other"),
          },
        (answers || passable) && { action: "noDefence", row: participant.index, label: t("stance.none") },
        mayAllow &&
          rulesetOf(state).fightsBack &&
          state.opening.attack.weapon?.ranged && {
            action: "allow",
            row: participant.index,
            label: t("action.allowFight"),
          },
        !context.isGm && !matchup.extended?.verdict && invokeButton(context, participant),
      ]),
      advantage: advantageView(context, matchup),
      odds: chances
        ? t("odds.line", {
            name: nameOf(context, state.attacker),
            win: percent(chances.win),
            tie: percent(chances.tie),
            loss: percent(chances.loss),
          })
        : "",
      totals: totalViews(context, matchup),
      verdict: verdictView(context, matchup),
      notes: present([advantage && t("card.advantage", { name: nameOf(context, holder) }), ...damageSection.notes]),
    };
  });
}
