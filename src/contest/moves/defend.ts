import * as v from "valibot";
import { STANCES } from "../../rules/rulesets/defences";
import { pricesOf } from "../declare";
import { MAX_DEFENDERS } from "../limits";
import { Declaration } from "../opening";
import { list } from "../bounded";
import { declare } from "../participant";
import {
  allowsFightingBack,
  asInvoked,
  inReach,
  participantAt,
  takesAnswers,
  type State,
} from "../state";
import {
  creditGm,
  defenderAt,
  defineMove,
  distinct,
  itsRow,
  nothing,
  ownsRow,
  RowNumber,
  type Declared,
  type IllegalMove,
} from "./define";
import { whyNoInvoking } from "./invoke";

const Answer = v.object({
  row: RowNumber,
  stance: v.picklist(STANCES),
  declaration: Declaration,
  /** The stored name of a participant's `hasSecretDefence`. It is set against the truth too. */
  heedsSecrets: v.optional(v.literal(true)),
});

/** One defender's declared defence. */
export type Answer = v.InferOutput<typeof Answer>;

function whyNoAnswer(
  state: State,
  { row, stance, declaration }: Answer,
  byGm: boolean,
): IllegalMove | null {
  const defender = defenderAt(state, row);
  if (!defender) return "noSuchRow";
  if (defender.declared) return "answered";
  if (stance === "fight" && !allowsFightingBack(state)) return "notInRules";
  if (stance === "fight" && !byGm && !inReach(state, defender, declaration.weapon))
    return "outOfReach";
  return whyNoInvoking(state, defender, declaration);
}

function declaredBy({ row, stance, declaration }: Answer): Declared {
  // No defence needs no actor, so that a deleted defender does not hold up the others.
  const free = stance === "none" && declaration.powers.length === 0;
  return { row, costs: free ? [] : pricesOf(declaration) };
}

/** Declares the defences of one defender or several. */
export const defend = defineMove(
  v.object({ kind: v.literal("defend"), answers: list(Answer, MAX_DEFENDERS, 1) }),
  {
    mayPlayerMake: (state, { answers }, owns) =>
      answers.every(({ row }) => ownsRow(state, row, owns)),
    whyIllegal(state, { answers }, byGm) {
      if (!takesAnswers(state)) return "notNow";
      if (!distinct(answers.map(({ row }) => row))) return "answered";
      return (
        answers
          .map((answer) => whyNoAnswer(state, answer, byGm))
          .find((reason) => reason !== null) ?? null
      );
    },
    apply(state, { answers }, { id, byGm }) {
      for (const { row, declaration, stance, heedsSecrets = false } of answers) {
        const defender = participantAt(state, row);
        declare(
          defender,
          { ...declaration, powers: asInvoked(state, declaration.powers) },
          stance,
          id,
        );
        defender.hasSecretDefence = heedsSecrets;
        if (byGm && defender.snapshot.owners.length > 0) creditGm(defender, "answered");
      }
    },
    rows: ({ answers }) => answers.flatMap(itsRow),
    declares: ({ answers }) => answers.map(declaredBy),
    thrown: nothing,
    rollsIfGm: true,
  },
);
