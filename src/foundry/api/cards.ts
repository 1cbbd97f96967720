/** The API's ways to read a card and play it on. `card` is its message's id. */
import { answerWith, defencesFor } from "../../contest/client/defences";
import { liveCharacter, participantIn, type LiveContest } from "../../contest/client/live-contest";
import { MoveRefused } from "../../contest/client/move-refused";
import type { Move } from "../../contest/moves";
import { damageRollOf } from "../../contest/results/damage";
import { defenders, type Participant } from "../../contest/state";
import { Unreadable } from "../../contest/unreadable";
import type { Stance } from "../../rules/rulesets/defences";
import { checkChoice, checkInteger } from "../../rules/validate";
import { defenceForm } from "../../view/forms/card-forms";
import { unusedField, type FormValues, type FormView } from "../../view/forms/fields";
import { valuesFor } from "../../view/forms/roll-form";
import { cardContext } from "../chat/mounted";
import { summaryOf, type ContestSummary } from "../chat/summary";
import { contests } from "../host";
import { checkOptions, POOL_OPTIONS, poolChoices, refuseIdle, refuseProblems, type PoolOptions } from "./arguments";

interface AnswerOptions extends PoolOptions {
  row?: number;
  stance?: Stance;
}

/** The row asked for, or else the first of this user's that has yet to answer. */
function defenderFor(contest: LiveContest, row: number | undefined): Participant {
  const own = defenders(contest.state).filter((each) => contest.owns(each));
  const index = row ?? (own.find((each) => !each.declared) ?? own[0])?.index;
  if (index === undefined) throw new MoveRefused("notYours");
  checkInteger("row", index, 1);
  return participantIn(contest, index);
}

/** A macro's defence is held to all that the dialog Other… would hold a player's to. */
function checkedByForm(view: FormView<Move>, values: FormValues): Move {
  refuseIdle(unusedField(view, values));
  const fields = view.groups.flatMap((group) => group.fields);
  return (
    view.result ?? refuseProblems(fields.flatMap(({ name, error }) => (error ? { field: name, message: error } : [])))
  );
}

function defence(contest: LiveContest, options: AnswerOptions): Move {
  const defender = defenderFor(contest, options.row);
  const offered = defencesFor(contest, defender);
  // A defeated defender is offered nothing.
  const { stance = options.weapon ? "fight" : (offered[0]?.stance ?? "none") } = options;
  checkChoice("stance", stance, [...new Set(offered.map((each) => each.stance)), "none"]);
  if (stance === "none") return { kind: "defend", answers: [answerWith(contest, defender, undefined)] };

  const character = liveCharacter(contest, defender);
  const chosen = poolChoices(character, options);
  const usual = offered.find((each) => each.stance === stance && each.weapon === (chosen.weapon ?? each.weapon));
  const [first = "", second = ""] = chosen.traits.length > 0 ? chosen.traits : (usual?.traits ?? []);
  const fight = stance === "fight" ? "on" : "";
  const values = { ...valuesFor(chosen), fight, weapon: chosen.weapon ?? usual?.weapon ?? "", first, second };
  return checkedByForm(defenceForm(cardContext(contest, false), defender, character, values), values);
}

export async function answer(card: string, options: AnswerOptions = {}): Promise<void> {
  checkOptions(options, [...POOL_OPTIONS, "row", "stance"]);
  await contests().play(card, (contest) => defence(contest, options));
}

/** Rolls the damage that the card is waiting for, or else its pools. */
export async function rollContest(card: string): Promise<void> {
  const contest = contests().contest(card);
  const seen = !(contest instanceof Unreadable) && contest.access.results;
  const landed = seen ? contest.matchups.filter((matchup) => damageRollOf(contest.state, matchup)?.due) : [];
  if (landed.length === 0) await contests().roll(card);
  for (const { participant } of landed) await contests().rollDamage(card, participant.index);
}

export function read(card: string): ContestSummary | null {
  const contest = contests().contest(card);
  return contest instanceof Unreadable || !contest.access.card ? null : summaryOf(contest);
}
