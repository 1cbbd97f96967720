/** The fields in which a power's questions are answered. */

import { questionField } from "../../contest/problems";
import { raisedDots, type Character } from "../../rules/character/character";
import { sharedName } from "../../rules/character/names";
import type { Named } from "../../rules/character/stats";
import { inPower } from "../../rules/fault";
import type { PowerStats } from "../../rules/powers/power-stats";
import {
  openQuestions,
  wholeAnswer,
  type OpenQuestions,
  type PowerAnswer,
} from "../../rules/powers/questions";
import { traitName } from "../labels";
import type { Fields } from "./fields";
import { optionsOf } from "./form-view";

/** Up to this many answers stand side by side, and take one click. */
const MOST_BUTTONS = 6;

function manner(count: number): { wide: true; kind?: "radio" } {
  return count <= MOST_BUTTONS ? { wide: true, kind: "radio" } : { wide: true };
}

function amountField(
  fields: Fields,
  name: string,
  asked: NonNullable<OpenQuestions["amount"]>,
  initial: number,
): number {
  const { min, max } = asked;
  const label = asked.label || fields.t("item.amount");
  const count = max - min + 1;
  if (count > MOST_BUTTONS)
    return fields.number(name, label, initial, { min, max, wide: true, hint: `${min}–${max}` });
  const numbers = Array.from({ length: count }, (_, place) => String(min + place));
  return Number(
    fields.select(name, label, String(initial), optionsOf(numbers, String), manner(count)),
  );
}

export function questionFields(
  fields: Fields,
  character: Character,
  power: PowerStats & Named,
  given?: PowerAnswer,
): PowerAnswer {
  const { t } = fields;
  const { stats } = character;
  const { amount, trait } = inPower(power, () => openQuestions(character, power));
  const answer = wholeAnswer(character, power, given);
  if (trait) {
    const options = trait.ids.map((id) => ({
      value: sharedName(stats, id),
      label: `${traitName(t, stats, id)} (${raisedDots(character, id)})`,
    }));
    answer.trait = fields.select(
      questionField(power.id, "trait"),
      trait.label || t("sheet.trait"),
      answer.trait ?? "",
      options,
      manner(options.length),
    );
  }
  if (amount)
    answer.amount = amountField(
      fields,
      questionField(power.id, "amount"),
      amount,
      answer.amount ?? amount.min,
    );
  return answer;
}
