import * as v from "valibot";
import { BOXED_TRACKS, DAMAGE_TYPES } from "../../rules/health/damage-types";
import type { Harm } from "../../rules/health/entry";
import { MAX_DICE } from "../../rules/limits";
import { present } from "../../rules/values";
import { MAX_GOAL, MAX_ROWS } from "../limits";
import { Difficulty } from "../opening";
import { integer, list } from "../bounded";
import { ATTACKER, type Participant } from "../participant";
import { landingOn } from "../results/damage";
import { matchupsOf } from "../results/matchups";
import { outcomeEffects } from "../results/outcomes";
import { isHit } from "../results/owed-effect";
import { gmDamageTo } from "../results/owed-effects";
import {
  isBeforeFormat3,
  isContest,
  participantAt,
  participants,
  rulesetOf,
  type State,
} from "../state";
import { defineMove, gmOnly, itsRow, nothing, RowNumber, type IllegalMove } from "./define";

/** The GM's last word on what the dice came to. */

const Amount = integer(0, MAX_DICE);

const RowAmendment = v.object({
  row: RowNumber,
  successes: v.optional(integer(-MAX_DICE, MAX_DICE)),
  headStart: v.optional(integer(0, MAX_GOAL)),
  /** What this row takes. Null, here and in `damageDice`, goes back to the rules. */
  damage: v.optional(
    v.nullable(
      v.object({ amount: Amount, type: v.picklist(DAMAGE_TYPES), track: v.picklist(BOXED_TRACKS) }),
    ),
  ),
  /** The type and the track of what it takes, while the amount goes by the rules. */
  damageAs: v.optional(
    v.nullable(v.object({ type: v.picklist(DAMAGE_TYPES), track: v.picklist(BOXED_TRACKS) })),
  ),
  damageDice: v.optional(v.nullable(Amount)),
});

/** What the GM changed of one row's result. Whatever it leaves out stays as it was. */
export type RowAmendment = v.InferOutput<typeof RowAmendment>;

function whyNoAmending(
  state: State,
  { row, headStart = 0, damage, damageAs, damageDice }: RowAmendment,
): IllegalMove | null {
  if (!participants(state).some(({ index }) => index === row)) return "noSuchRow";
  const fits = [
    headStart < (state.opening.goal ?? 1),
    present([damage, damageAs]).every(({ type }) => rulesetOf(state).damageTypes.includes(type)),
    damageDice === undefined || row !== ATTACKER,
  ];
  return fits.every(Boolean) ? null : "notInRules";
}

function setDamage(state: State, victim: Participant, harm: Harm): void {
  const matchups = matchupsOf(state);
  const landed = landingOn(state, matchups, victim);
  const isHitByPower = outcomeEffects(state, matchups).some(
    (effect) => effect.row === victim.index && isHit(effect) && effect.harm !== "unknown",
  );
  const before = victim.gmDamage;
  victim.gmDamage = { harm, replacesHit: landed.length > 0 || isHitByPower };
  const wasWaived = landed.every(({ participant }) => participant.waived);
  if (wasWaived || isBeforeFormat3(state))
    for (const { participant } of landed) participant.waived = false;
  // One name for good, or waiving the first of two hits would take the whole number off the sheet.
  if (!isBeforeFormat3(state))
    victim.gmDamage.name =
      before?.name ?? gmDamageTo(state, matchups, victim, outcomeEffects(state, matchups))[0]?.name;
}

function amendRow(
  state: State,
  { row, successes, headStart, damage, damageAs, damageDice }: RowAmendment,
): void {
  const participant = participantAt(state, row);
  participant.gmSuccesses = successes ?? participant.gmSuccesses;
  participant.headStart = headStart ?? participant.headStart;
  if (damageDice !== undefined) participant.gmDamageDice = damageDice;
  if (damageAs !== undefined) participant.gmDamageAs = damageAs;
  if (damage === null) participant.gmDamage = null;
  else if (damage) setDamage(state, participant, damage);
}

/** Changes successes, damage or a head start, or what a roll with no opponent needs. */
export const amend = defineMove(
  v.object({
    kind: v.literal("amend"),
    needed: v.optional(integer(1, MAX_DICE)),
    difficulty: v.optional(Difficulty),
    rows: list(RowAmendment, MAX_ROWS),
  }),
  {
    mayPlayerMake: gmOnly,
    whyIllegal(state, { needed, difficulty, rows }) {
      const changesTask = needed !== undefined || difficulty !== undefined;
      if (changesTask && isContest(state)) return "notInRules";
      if (!changesTask && rows.length === 0) return "notNow";
      return rows.map((row) => whyNoAmending(state, row)).find((reason) => reason !== null) ?? null;
    },
    apply(state, { needed, difficulty, rows }) {
      if (needed ?? difficulty) state.taskChanged = true;
      for (const participant of state.rows) {
        const { task } = participant;
        participant.task = {
          needed: needed ?? task.needed,
          difficulty: difficulty ?? task.difficulty,
        };
      }
      for (const row of rows) amendRow(state, row);
    },
    rows: ({ rows }) => rows.flatMap(itsRow),
    declares: nothing,
    thrown: nothing,
  },
);
