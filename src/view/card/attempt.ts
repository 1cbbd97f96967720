import type { Attempt } from "../../contest/results/attempts";
import { rulesetOf } from "../../contest/state";
import { outcomeOf } from "../../rules/dice/score";
import { joined } from "../labels";
import type { CardContext } from "./context";
import { sideView, type SideView } from "./side";
import type { VerdictView } from "./verdict";

/** A roll with no opponent, or a power that just happens, on a card. */

function resultOf({ t, state, access }: CardContext, { participant, roll, passed }: Attempt): VerdictView | null {
  const { task } = state.opening;
  if (!task || task.noDice || passed === null || !roll.score || !access.results) return null;
  const plainly = passed ? "success" : "failure";
  const margin = passed && t("step.margin", { value: roll.score.successes - task.needed });
  return {
    winner: passed ? "attacker" : "neither",
    headline: t(`outcome.${access.dice(participant) ? outcomeOf(roll.score, passed) : plainly}`),
    reasons: [joined([t("card.needed", { count: task.needed }), margin])],
  };
}

export function attemptView(
  context: CardContext,
  attempt: Attempt,
): { attacker: SideView; result: VerdictView | null } {
  const { t, state, access } = context;
  const { participant, roll } = attempt;
  const side = sideView(context, participant, roll, undefined);
  const showsDifficulty = rulesetOf(state).hasDifficulties && access.pool(participant);
  const detail = joined([
    side.detail,
    showsDifficulty && t("card.difficulty", { difficulty: roll.scoring.target ?? "" }),
  ]);
  const attacker = state.opening.task?.noDice ? { ...side, detail: "", figure: null } : { ...side, detail };
  return { attacker, result: resultOf(context, attempt) };
}
