/** The odds of a matchup as it stands, or as it would after a declaration or a ruling. */
import type { LiveContest } from "../../contest/client/live-contest";
import type { Answer } from "../../contest/moves/defend";
import { matchupResolver, type Matchup, type SideRoll } from "../../contest/results/matchups";
import { declare, type Participant, type State } from "../../contest/state";
import { chancesOf, holdChance, type Chances, type PoolOrResult, type Terms } from "../odds";

function poolOrResultOf(sideRoll: SideRoll, fallen: boolean): PoolOrResult {
  return (fallen ? sideRoll.score : null) ?? { ...sideRoll.scoring, size: sideRoll.dice.length };
}

function termsOf(state: State, { stakes, advantage }: Matchup): Terms {
  return { rules: state.opening.rules, stakes, advantage };
}

/** Null where the odds would give away a pool or dice that the viewer may not see. */
export function matchupChances({ access }: LiveContest, state: State, matchup: Matchup): Chances | null {
  const { attacker } = state;
  if (!matchup.participant.declared || !access.pool(attacker) || !access.pool(matchup.participant)) return null;
  return chancesOf(
    termsOf(state, matchup),
    poolOrResultOf(matchup.attacker, access.dice(attacker)),
    poolOrResultOf(matchup.defender, access.dice(matchup.participant)),
  );
}

/** What a defence would come to. `holds` is the chance that the attack does not get through. */
export interface AnswerPreview {
  matchup: Matchup;
  chances: Chances | null;
  holds: number | null;
}

/** Gives a function that tries an answer out on a copy of its row. */
export function answerPreviewer(
  contest: LiveContest,
  odds: boolean,
): (participant: Participant, answer: Answer) => AnswerPreview {
  const { state } = contest;
  const resolve = matchupResolver(state);
  return (participant, { stance, declaration }) => {
    const tried = { ...participant, powers: [...participant.powers] };
    declare(tried, declaration, stance, "");
    // New powers may change the attacker's pool as well, which then has to be dealt again.
    const changed = declaration.powers.length > 0 && { ...state, rows: state.rows.with(participant.index, tried) };
    const matchup = (changed ? matchupResolver(changed) : resolve)(tried);
    const chances = odds ? matchupChances(contest, state, matchup) : null;
    return { matchup, chances, holds: chances && holdChance(termsOf(state, matchup), chances) };
  };
}
