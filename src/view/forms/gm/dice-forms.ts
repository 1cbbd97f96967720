/** The dialogs in which the GM types in real dice. */
import type { Move } from "../../../contest/moves";
import type { MoveOf } from "../../../contest/moves/index";
import type { Participant } from "../../../contest/participant";
import { damageRollOf } from "../../../contest/results/damage";
import { matchupResolver } from "../../../contest/results/matchups";
import {
  afterThrow,
  kindsIn,
  poolOf,
  readyToRoll,
  scoringAt,
} from "../../../contest/results/pools";
import type { State } from "../../../contest/state";
import { tensEarnDice } from "../../../rules/dice/tens-again";
import { MAX_DICE, STANDARD_TARGET } from "../../../rules/limits";
import type { CardContext } from "../../card/context";
import { diceText, joined, specialDiceLabels } from "../../labels";
import { Fields } from "../fields";
import type { FormValues, FormView } from "../form-view";

/**
 * Null if left blank. A 0 is a ten, as on a real die. `count` gives how many are needed, which can
 * depend on what they show.
 */
function facesField(
  fields: Fields,
  name: string,
  label: string,
  count: (faces: number[]) => number,
  hint = "",
): number[] | null {
  const { t } = fields;
  const fieldOptions = {
    max: 40 * MAX_DICE,
    hint: joined([diceText(t, count([])), hint]),
    placeholder: t("form.facesExample"),
    wide: true,
  };
  const words = fields
    .text(name, label, "", fieldOptions)
    .split(/[\s,;]+/)
    .filter(Boolean);
  const unread = words.find((word) => !/^(\d|10)$/.test(word));
  if (unread !== undefined) fields.refuse(name, t("error.face", { word: unread }));
  if (words.length === 0) return null;
  const faces = words.map((word) => Number(word) || 10);
  if (faces.length !== count(faces))
    fields.refuse(name, t("error.faceCount", { count: count(faces), found: faces.length }));
  return faces;
}

/** An empty pool has nothing to type, and is rolled with the rest. */
function typedThrow(
  fields: Fields,
  state: State,
  participant: Participant,
): MoveOf<"typeDice">["throws"][number] | null {
  const { t } = fields;
  const row = participant.index;
  const size = poolOf(state, participant);
  if (size === 0) return participant.dice ? null : { row, faces: [] };

  const split = (typed: number[]): { faces: number[]; again?: number[] } => ({
    faces: typed.slice(0, size),
    ...(typed.length > size && { again: typed.slice(size) }),
  });
  function count(typed: number[]): number {
    if (typed.length < size) return size;
    const { due, spare } = afterThrow(state, { ...participant, dice: null }, split(typed));
    return typed.length + due - spare;
  }
  const special = specialDiceLabels(t, kindsIn(state, participant)).join(", ");
  const earns = tensEarnDice(scoringAt(state, participant, STANDARD_TARGET));
  const hint = joined([
    special && t("form.specialFirst", { dice: special }),
    earns && t("form.earnedLast"),
  ]);
  const typed = facesField(fields, `row-${row}`, participant.snapshot.name, count, hint);
  return typed && { row, ...split(typed) };
}

export function typeDiceForm({ t, state }: CardContext, typed: FormValues): FormView<Move> {
  const fields = new Fields(t, typed);
  const throws = readyToRoll(state).flatMap(
    (participant) => typedThrow(fields, state, participant) ?? [],
  );
  if (throws.every(({ faces }) => faces.length === 0)) fields.ask(t("error.noFaces"));
  return fields.finish<Move>({
    title: t("form.typeDiceTitle"),
    submit: t("form.save"),
    result: { kind: "typeDice", throws },
  });
}

export function typeDamageForm(
  { t, state }: CardContext,
  participant: Participant,
  typed: FormValues,
): FormView<Move> {
  const fields = new Fields(t, typed);
  const { dice = 0, soakDice = 0 } = damageRollOf(state, matchupResolver(state)(participant)) ?? {};
  const needed = (name: "damage" | "soak", count: number): number[] => {
    const faces = count > 0 ? facesField(fields, name, t(`form.${name}`), () => count) : [];
    if (!faces) fields.refuse(name, t("error.faceCount", { count, found: 0 }));
    return faces ?? [];
  };
  const result: Move = {
    kind: "typeDamage",
    row: participant.index,
    faces: needed("damage", dice),
    soak: needed("soak", soakDice),
  };
  return fields.finish<Move>({ title: t("form.typeDiceTitle"), submit: t("form.save"), result });
}
