import * as v from "valibot";
import { SPECIAL_KINDS } from "../../rules/dice/die";
import { rollsWillpower } from "../../rules/dice/pool";
import { pricesOf } from "../declare";
import { MAX_POWERS, MAX_ROWS } from "../limits";
import { Declaration, PoolPart, Power } from "../opening";
import { list } from "../bounded";
import { addPowers, NOTHING_PLANNED, type Participant } from "../participant";
import { progressOf } from "../results/attempts";
import { roundCostsOf } from "../results/costs";
import { awaitsNextRound } from "../results/matchups";
import { trackerChanges } from "../results/special-dice";
import { activePowers, participantAt, participants, sitsOut, type State } from "../state";
import {
  currentAt,
  defineMove,
  distinct,
  itsRow,
  nothing,
  ownsAnyRow,
  ownsRow,
  RoundNumber,
  RowNumber,
  type IllegalMove,
} from "./define";
import { whyNoInvoking } from "./invoke";
import { paidFor } from "./lasting";

/** From one round of an extended contest to the next. */

/** Those who will roll again. */
export function stillRolling(state: State): Participant[] {
  const decided = new Set(
    progressOf(state).flatMap(({ participant, extended }) =>
      extended?.verdict ? participant : [],
    ),
  );
  return participants(state).filter(
    (participant) => !decided.has(participant) && !sitsOut(state, participant),
  );
}

/** The players' characters whose owners may still want to reroll or invoke. */
export function notReady(state: State): Participant[] {
  return stillRolling(state).filter(({ ready, snapshot }) => !ready && snapshot.owners.length > 0);
}

function isBetweenRounds(state: State, round: number): boolean {
  return round === state.round && awaitsNextRound(progressOf(state));
}

/** A participant as they will be once the round has turned. */
export function inNextRound(participant: Participant): Participant {
  const { powers, effort, pool } = participant.planned;
  const lasting = participant.powers.filter((power) => power.lasting).map(paidFor);
  const earlierPowers = [
    ...participant.earlierPowers,
    ...activePowers(participant).filter(({ outcomes }) => outcomes),
  ];
  const turned = {
    ...participant,
    dice: null,
    rerolled: null,
    powers: lasting,
    earlierPowers,
    effort: false,
  };
  addPowers(turned, powers, effort);
  const declared =
    turned.declared && pool
      ? {
          ...turned.declared,
          nightmare: undefined,
          noHunger: undefined,
          noReroll: undefined,
          ...pool,
        }
      : turned.declared;
  return { ...turned, declared, gmSuccesses: 0, ready: false, planned: NOTHING_PLANNED };
}

const Plan = v.object({
  row: RowNumber,
  powers: list(Power, MAX_POWERS),
  effort: v.boolean(),
  /** Older moves name no stance, and keep the one that they had. */
  pool: v.optional(
    v.object({
      ...v.pick(Declaration, ["parts", ...SPECIAL_KINDS, "noHunger", "noReroll"]).entries,
      stance: v.optional(v.literal("other")),
    }),
  ),
});

function whyNoPlan(
  state: State,
  rolling: Participant[],
  plan: v.InferOutput<typeof Plan>,
): IllegalMove | null {
  const participant = rolling.find(({ index }) => index === plan.row);
  if (!participant) return "noSuchRow";
  const changesRoll = plan.effort || plan.pool !== undefined;
  if (participant.ready && plan.powers.length === 0 && !changesRoll) return "notNow";
  if (changesRoll && participant.declared?.stance === "none") return "notNow";
  return whyNoInvoking(state, inNextRound(participant), plan);
}

/**
 * Says that an owner is done with this round, and what they bring to the next. That is paid for
 * when it begins.
 */
export const ready = defineMove(
  v.object({ kind: v.literal("ready"), round: RoundNumber, plans: list(Plan, MAX_ROWS, 1) }),
  {
    mayPlayerMake: (state, { plans }, owns) => plans.every(({ row }) => ownsRow(state, row, owns)),
    whyIllegal(state, { round, plans }) {
      if (!isBetweenRounds(state, round) || !distinct(plans.flatMap(itsRow))) return "notNow";
      const rolling = stillRolling(state);
      return (
        plans.map((plan) => whyNoPlan(state, rolling, plan)).find((reason) => reason !== null) ??
        null
      );
    },
    apply(state, { plans }) {
      for (const { row, powers, effort, pool } of plans) {
        const participant = participantAt(state, row);
        const { planned } = participant;
        participant.planned = {
          powers: [...planned.powers, ...powers],
          effort: planned.effort || effort,
          pool: pool ?? planned.pool,
        };
        participant.ready = true;
      }
    },
    rows: ({ plans }) => plans.flatMap(itsRow),
    declares: ({ plans }) => plans.map((plan) => ({ row: plan.row, costs: pricesOf(plan) })),
    thrown: nothing,
  },
);

const RoundStart = v.object({
  row: RowNumber,
  ...v.pick(Declaration, SPECIAL_KINDS).entries,
  penalties: list(PoolPart, 2),
  lasting: list(Power, MAX_POWERS),
});

/** A participant's special dice, wound penalties and lasting powers as a round begins. */
export type RoundStart = v.InferOutput<typeof RoundStart>;

export function beginRound(
  participant: Participant,
  { hunger, nightmare, penalties, lasting }: RoundStart,
): void {
  const { declared } = participant;
  if (!declared || declared.stance === "none") return;
  const parts = [...declared.parts.filter(({ kind }) => kind !== "penalty"), ...penalties];
  participant.declared = {
    ...declared,
    hunger: declared.noHunger || rollsWillpower(parts) ? 0 : hunger,
    nightmare,
    parts,
  };
  const struck = participant.powers.filter((power) => power.struck).map(({ id }) => id);
  const invoked = participant.powers.filter((power) => power.lasting !== "on");
  const on = lasting.filter(({ id }) => !invoked.some((power) => power.id === id));
  participant.powers = [
    ...invoked,
    ...on.map((power) => paidFor({ ...power, rouses: [], struck: struck.includes(power.id) })),
  ];
}

/** Begins the next round. Pools and rulings carry over. Dice, powers and Willpower do not. */
export const next = defineMove(
  v.object({
    kind: v.literal("next"),
    round: RoundNumber,
    /**
     * Older moves lack this. They keep the first round's Hunger and penalties, and wait for nobody.
     */
    conditions: v.optional(list(RoundStart, MAX_ROWS)),
  }),
  {
    mayPlayerMake: (state, move, owns) =>
      ownsAnyRow(state, move, owns) && (!move.conditions || notReady(state).every(owns)),
    whyIllegal(state, { round, conditions = [] }) {
      if (!isBetweenRounds(state, round)) return "notNow";
      if (!conditions.every(({ row }) => currentAt(state, row))) return "noSuchRow";
      const arePenalties = conditions.every(({ penalties }) =>
        penalties.every(({ kind, dice }) => kind === "penalty" && dice <= 0),
      );
      return arePenalties ? null : "wrongDice";
    },
    apply(state, { conditions = [] }) {
      const rolling = stillRolling(state);
      for (const { participant, round } of progressOf(state))
        if (round) participant.pastRounds.push(round);
      for (const participant of participants(state)) {
        state.pastCosts.push(...roundCostsOf(state, participant));
        participant.pastChanges = [
          ...participant.pastChanges,
          ...trackerChanges(state, participant),
        ];
        // A reroll may have decided the contest for someone who had made plans.
        if (!rolling.includes(participant)) participant.planned = NOTHING_PLANNED;
        Object.assign(participant, inNextRound(participant));
        participant.gmDid = participant.gmDid.filter((doing) => doing !== "typed");
      }
      for (const condition of conditions)
        beginRound(participantAt(state, condition.row), condition);
      state.round += 1;
    },
    rows: ({ conditions = [] }) => conditions.flatMap(itsRow),
    declares: nothing,
    thrown: nothing,
    rollsIfGm: true,
  },
);
