/**
 * A lasting power counts if it is on when the dice fall, whatever was on when its owner declared.
 */
import * as v from "valibot";
import { NO_CHANGES } from "../../rules/powers/changes";
import { definedIn } from "../../rules/values";
import { MAX_POWERS, MAX_ROWS } from "../limits";
import { Id, Power, type Invoked } from "../opening";
import { list } from "../bounded";
import type { Participant } from "../participant";
import { asInvoked, finished, participantAt, type State } from "../state";
import {
  currentAt,
  defineMove,
  distinct,
  itsRow,
  nothing,
  ownsAnyRow,
  RowNumber,
  type IllegalMove,
} from "./define";
import { whyNoInvoking } from "./invoke";

const Switched = v.object({
  row: RowNumber,
  on: list(Power, MAX_POWERS),
  off: list(Id, MAX_POWERS),
});

/**
 * The lasting powers that one row has switched on since, and the ids of those that it has switched
 * off.
 */
export type Switched = v.InferOutput<typeof Switched>;

/** As a power that is on already: it costs nothing more, and has had its outcomes. */
export function paidFor({
  prices: _prices,
  outcomes: _outcomes,
  attacks: _attacks,
  ...power
}: Invoked): Invoked {
  return { ...power, rouses: [], lasting: "on" };
}

/** One that this card switched on stays, for what it cost. */
function switchedOff(power: Invoked): Invoked[] {
  if (power.lasting !== "starts") return power.lasting === "on" ? [] : [power];
  const { id, name, struck, rouses, prices, outcomes, answer } = power;
  const paid = { id, name, struck, rouses, ...definedIn({ prices, outcomes, answer }) };
  return [{ ...paid, ...NO_CHANGES, lasting: "starts", wentOff: true }];
}

function without({ powers }: Participant, off: readonly string[]): Invoked[] {
  return powers.flatMap((power) => (off.includes(power.id) ? switchedOff(power) : power));
}

export function awaitsDice(state: State, participant: Participant): boolean {
  return (
    participant.declared !== null && participant.dice === null && !finished(state, participant)
  );
}

function whyNoSwitching(state: State, { row, on, off }: Switched): IllegalMove | null {
  const participant = currentAt(state, row);
  if (!participant) return "noSuchRow";
  if (!awaitsDice(state, participant)) return "notNow";
  return whyNoInvoking(
    state,
    { ...participant, powers: without(participant, off) },
    { powers: on, effort: false },
  );
}

/** Whoever may roll a card's dice brings its lasting powers up to date first. */
export const lasting = defineMove(
  v.object({ kind: v.literal("lasting"), rows: list(Switched, MAX_ROWS, 1) }),
  {
    mayPlayerMake: ownsAnyRow,
    whyIllegal(state, { rows }) {
      if (!distinct(rows.flatMap(itsRow))) return "notNow";
      return (
        rows.map((each) => whyNoSwitching(state, each)).find((reason) => reason !== null) ?? null
      );
    },
    apply(state, { rows }) {
      for (const { row, on, off } of rows) {
        const participant = participantAt(state, row);
        const kept = without(participant, off);
        const added = asInvoked(state, on).map((power) =>
          paidFor({ ...power, struck: false, rouses: [] }),
        );
        participant.powers = [...kept, ...added];
      }
    },
    rows: nothing,
    declares: nothing,
    thrown: nothing,
  },
);
