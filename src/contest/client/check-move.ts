/**
 * What a client checks before it sends a move: all that the fold will, and what only the live world
 * can tell.
 */
import { shortTracker, unpayable, type Price } from "../../rules/powers/prices";
import { refusalOf } from "../fold";
import { applyMove, definitionOf, mayPlayerMake, parseMove, type Move } from "../moves";
import type { Declared } from "../moves/define";
import { roundCostsOf } from "../results/costs";
import { matchupsOf } from "../results/matchups";
import type { OwedEffect } from "../results/owed-effect";
import { owedEffectsOf } from "../results/owed-effects";
import { participantAt, participants, type State } from "../state";
import { liveCharacter, type LiveContest } from "./live-contest";
import { MoveRefused } from "./move-refused";

function checkCosts(contest: LiveContest, { row, costs }: Declared): void {
  if (costs.length === 0) return;
  const unpaid = unpayable(liveCharacter(contest, participantAt(contest.state, row)), costs);
  if (unpaid) throw new MoveRefused(unpaid);
}

/**
 * Whether a move would change something that was applied, and that the sheet can no longer follow.
 */
function changesSettled({ id, state, effects }: LiveContest, move: Move, byGm: boolean): boolean {
  // Taking no defence would give back what was spent on one. The card must not wait on that for ever.
  const answering = move.kind === "defend" ? move.answers.map(({ row }) => row) : [];
  const settled = effects.filter(
    ({ status, wasApplied, participant }) =>
      status === "settled" && wasApplied !== false && !answering.includes(participant.index),
  );
  if (settled.length === 0) return false;
  const owedBy = (each: State): string => {
    const owed = owedEffectsOf(each, matchupsOf(each));
    const isSettled = ({ row, name }: OwedEffect): boolean =>
      settled.some(({ key }) => key === `${id}-${each.rows[row]?.id ?? ""}-${name}`);
    return JSON.stringify(owed.filter(isSettled).map(({ harm }) => harm));
  };
  const after = structuredClone(state);
  applyMove(after, move, "", byGm);
  return owedBy(after) !== owedBy(state);
}

/** Restoring a card or a power brings its costs back, and the points may have been spent since. */
function checkRestored(contest: LiveContest, move: Move): void {
  if (move.kind !== "reopen" && move.kind !== "strike") return;
  const after = structuredClone(contest.state);
  applyMove(after, move, "", true);
  for (const participant of participants(contest.state)) {
    const character = contest.live(participant)?.character;
    const isPaid = (name: string): boolean =>
      contest.effects.some(
        ({ key, held, status }) =>
          key === `${contest.id}-${participant.id}-${name}` &&
          (status === "settled" || Boolean(held?.amount)),
      );
    const prices = roundCostsOf(after, participantAt(after, participant.index)).flatMap(
      ({ name, harm }): Price[] =>
        harm.track === "tracker" && !isPaid(name)
          ? [{ kind: "tracker", key: harm.key, amount: -harm.amount }]
          : [],
    );
    if (character && shortTracker(character, prices)) throw new MoveRefused("noPoints");
  }
}

export function checkMove(contest: LiveContest, move: Move, user: string): void {
  const { state, isGm } = contest;
  if (!parseMove(move)) throw new MoveRefused("malformed");
  const refusal = refusalOf(state, move, user, isGm);
  if (refusal) throw new MoveRefused(refusal);

  const definition = definitionOf(move);
  if (definition.needsTurn && contest.turnOf !== null) throw new MoveRefused("notNow");
  for (const declared of definition.declares(move)) checkCosts(contest, declared);
  // The card may still name an owner whom the actor no longer has.
  const mayMake = isGm || mayPlayerMake(state, move, (participant) => contest.owns(participant));
  if (!mayMake) throw new MoveRefused("notYours");
  if (changesSettled(contest, move, isGm)) throw new MoveRefused("settled");
  checkRestored(contest, move);
}
