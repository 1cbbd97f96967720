/** The API's ways to read a card and play it on. `card` is its message's id. */
import { answerWith, defencesFor } from "../../contest/client/defences";
import { liveCharacter, participantIn, type LiveContest } from "../../contest/client/live-contest";
import { MoveRefused } from "../../contest/client/move-refused";
import type { Move } from "../../contest/moves";
import { damageRollOf } from "../../contest/results/damage";
import { defenders } from "../../contest/state";
import { Unreadable } from "../../contest/unreadable";
import type { Stance } from "../../rules/rulesets/defences";
import { checkChoice, checkInteger } from "../../rules/validate";
import { defenceForm } from "../../view/forms/card-forms";
import { cardContext } from "../chat/mounted";
import { summaryOf, type ContestSummary } from "../chat/summary";
import { contests } from "../host";
import { checkOptions, POOL_OPTIONS, resultOf, typedFor, type PoolOptions } from "./arguments";

interface AnswerOptions extends PoolOptions {
  row?: number;
  stance?: Stance;
}

function defence(contest: LiveContest, options: AnswerOptions): Move {
  const own = defenders(contest.state).filter((each) => contest.owns(each));
  const index = options.row ?? (own.find((each) => !each.declared) ?? own[0])?.index;
  if (index === undefined) throw new MoveRefused("notYours");
  checkInteger("row", index, 1);
  const participant = participantIn(contest, index);
  const offered = defencesFor(contest, participant);
  // A defeated defender is offered nothing.
  const { traits, stance = options.weapon ? "fight" : (offered[0]?.stance ?? "none") } = options;
  checkChoice("stance", stance, [...new Set(offered.map((each) => each.stance)), "none"]);
  if (stance === "none") return { kind: "defend", answers: [answerWith(contest, participant, undefined)] };

  const character = liveCharacter(contest, participant);
  const given = typedFor(character, options, { fight: stance === "fight" });
  const usual = offered.find((each) => each.stance === stance && each.weapon === (given.weapon ?? each.weapon));
  const [first = "", second = ""] = traits?.length ? traits : (usual?.traits ?? []);
  const typed = { weapon: usual?.weapon ?? "", ...given, first, second };
  return resultOf(defenceForm(cardContext(contest, false), participant, character, typed), typed);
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
