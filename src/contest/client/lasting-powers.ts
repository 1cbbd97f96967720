/** Compares the lasting powers on a card with those that are on now. */
import * as v from "valibot";
import type { Character } from "../../rules/character/character";
import { addsUp } from "../../rules/powers/power-stats";
import { isSwitchedOn } from "../../rules/powers/switched-on";
import { declaredRoll } from "../declared-choice";
import { guardsOf, lastingPowers } from "../declared-powers";
import { MAX_POWERS } from "../limits";
import type { MoveOf } from "../moves";
import { awaitsDice, type Switched } from "../moves/lasting";
import { Power, type Invoked } from "../opening";
import type { Participant } from "../participant";
import { participants, sideOf, situationOf } from "../state";
import type { LiveContest } from "./live-contest";

/** Whether a power on the card has been on, so that its being off now was its owner's doing. */
function hasBeenOn({ effects }: LiveContest, owner: Participant, power: Invoked): boolean {
  if (power.lasting !== "starts") return power.lasting === "on";
  const switched = effects.find(
    ({ participant, owed }) =>
      participant === owner && owed.track === "power" && owed.key === power.id,
  );
  return switched?.status === "applied" && !power.wentOff;
}

/** Parsing puts a power's fields in one order, and drops what only a card adds. */
function isSamePower(a: Power, b: Power): boolean {
  return JSON.stringify(v.parse(Power, a)) === JSON.stringify(v.parse(Power, b));
}

function switchedBy(
  contest: LiveContest,
  participant: Participant,
  character: Character,
): Switched {
  const { state } = contest;
  const situation = situationOf(state, sideOf(participant));
  const guards = situation.mayBeHurt ? guardsOf(character) : [];
  const rolls = participant.declared?.stance !== "none";
  const now = rolls
    ? lastingPowers(character, declaredRoll(state, participant, character), situation)
    : guards;
  const stillOn = character.powers.filter((power) => isSwitchedOn(character, power));
  // One that has been used again goes off and comes back, with its new numbers.
  const hasGrown = (power: Invoked): boolean => {
    const today = now.find(({ id }) => id === power.id);
    const adds = stillOn.some((each) => each.id === power.id && addsUp(each));
    return (
      adds &&
      !power.struck &&
      power.lasting === "on" &&
      today !== undefined &&
      !isSamePower(today, power)
    );
  };
  const isOff = (power: Invoked): boolean =>
    hasBeenOn(contest, participant, power) && !stillOn.some(({ id }) => id === power.id);
  const staying = participant.powers.filter((power) => !hasGrown(power)).map(({ id }) => id);
  return {
    row: participant.index,
    on: now.filter(({ id }) => !staying.includes(id)).slice(0, MAX_POWERS - staying.length),
    off: participant.powers.filter((power) => isOff(power) || hasGrown(power)).map(({ id }) => id),
  };
}

/** Null while the card is up to date. */
export function lastingMove(contest: LiveContest): MoveOf<"lasting"> | null {
  const { state } = contest;
  const rows: Switched[] = [];
  for (const participant of participants(state)) {
    const character = contest.live(participant)?.character;
    if (!character || !awaitsDice(state, participant)) continue;
    const switched = switchedBy(contest, participant, character);
    if (switched.on.length + switched.off.length > 0) rows.push(switched);
  }
  return rows.length > 0 ? { kind: "lasting", rows } : null;
}
