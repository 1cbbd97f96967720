import type { Bout } from "../../contest/bouts";
import { advantagesCancel } from "../../contest/pools";
import { rulesetOf } from "../../contest/state";
import { present } from "../../rules/values";
import { SIDES, type Side, type Tie, type Verdict } from "../../rules/verdict";
import { nameOf, type CardContext } from "./context";

export interface VerdictView {
  winner: Verdict["winner"];
  headline: string;
  /** The rule that decided it, and what follows from it. */
  reasons: string[];
}

export interface BankView {
  side: Side;
  name: string;
  banked: number;
  goal: number;
}

function winnerName(context: CardContext, bout: Bout, winner: Verdict["winner"]): string {
  return nameOf(context, winner === "defender" ? bout.row : context.state.attacker);
}

function headlineOf(context: CardContext, bout: Bout, { winner, margin, dealt }: Verdict): string {
  const { t } = context;
  if (winner === "both" || winner === "neither") return t(`verdict.${winner}`);
  const data = { name: winnerName(context, bout, winner), margin };
  if (margin === 0) return t("verdict.winsTie", data);
  return t(dealt[winner] > 0 ? "verdict.hits" : "verdict.wins", data);
}

function tieText({ t, state }: CardContext, bout: Bout, reason: Tie["reason"]): string {
  if (reason === "stalemate" && advantagesCancel(state, bout.row)) return t("tie.advantagesCancel");
  return t(`tie.${reason}`);
}

function reasonsOf(context: CardContext, bout: Bout, { winner, reason }: Verdict): string[] {
  const { t, state } = context;
  const { conflicts } = rulesetOf(state);
  const held = winner === "defender";
  return present([
    reason !== "moreSuccesses" && tieText(context, bout, reason),
    held && !conflicts && t("verdict.worsePlaced", { name: nameOf(context, state.attacker) }),
    held && bout.stakes === "oneSided" && t(conflicts ? "verdict.oneSided" : "verdict.onlyAggressor"),
  ]);
}

export function verdictView(context: CardContext, bout: Bout): VerdictView | null {
  const { t, state, sight } = context;
  if (!sight.results || state.cancelled) return null;
  if (bout.race) {
    const { verdict } = bout.race;
    if (!verdict)
      return (
        bout.verdict && { winner: "neither", headline: t("verdict.playsOn", { round: state.round + 1 }), reasons: [] }
      );
    return {
      winner: verdict.winner,
      headline: t("verdict.reachesGoal", { name: winnerName(context, bout, verdict.winner) }),
      reasons: verdict.reason === "moreSuccesses" ? [] : [t(`tie.${verdict.reason}`)],
    };
  }
  const { verdict } = bout;
  return (
    verdict && {
      winner: verdict.winner,
      headline: headlineOf(context, bout, verdict),
      reasons: reasonsOf(context, bout, verdict),
    }
  );
}

export function bankViews(context: CardContext, bout: Bout): BankView[] {
  const { goal } = context.state.opening;
  const { race } = bout;
  if (!race || goal === null || !context.sight.results) return [];
  return SIDES.map((side) => ({ side, name: winnerName(context, bout, side), banked: race.banks[side], goal }));
}
