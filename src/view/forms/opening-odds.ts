import { usualDefences } from "../../contest/client/defences";
import { bareDice, declarationOf } from "../../contest/declare";
import type { Opening } from "../../contest/opening";
import { matchupResolver } from "../../contest/results/matchups";
import { declare, initialState, inReach } from "../../contest/state";
import { poolSize } from "../../rules/dice/pool";
import { MAX_DICE } from "../../rules/limits";
import { chancesOf, oddsView, type OddsView } from "../odds";
import type { Fields } from "./fields";
import type { Opponent } from "./roll-request";

const GUESSED_DICE = 5;

/** The size of the opponent's best usual defence. */
function likelyDice(opening: Opening, { character }: Opponent): number {
  const state = initialState(opening);
  const sizes = usualDefences(character, opening, true)
    .filter(({ stance }) => stance !== "fight" || inReach(state, state.attacker, null))
    .map((defence) => declarationOf(character, defence).parts.map((part) => part.dice));
  return Math.max(0, ...sizes.map((dice) => poolSize(opening.rules, dice)));
}

/** An opponent whose sheet the user may not read gets a guess, which the user can change. */
export function openingOdds(fields: Fields, opening: Opening, opponent: Opponent): OddsView | null {
  const { t } = fields;
  const state = initialState(opening);
  const participant = state.rows[1];
  if (!participant) return null;
  fields.group();
  const initial = opponent.observed ? likelyDice(opening, opponent) : GUESSED_DICE;
  const hint = t(opponent.observed ? "odds.known" : "odds.guessed", { name: participant.snapshot.name });
  const dice = fields.number("against", t("odds.against"), initial, { min: 0, max: MAX_DICE, hint, wide: true });
  if (!participant.declared) declare(participant, bareDice(dice), dice === 0 ? "none" : "other", "");
  const { attacker, defender, stakes, advantage } = matchupResolver(state)(participant);
  const chances = chancesOf(
    { rules: opening.rules, stakes, advantage },
    { ...attacker.scoring, size: attacker.dice.length },
    { ...defender.scoring, size: defender.dice.length },
  );
  return oddsView(t, chances);
}
