/** The dialogs that give a condition, and the one that ends a scene or a night. */

import {
  consequenceKey,
  consequenceMove,
  consequenceOffer,
} from "../../contest/client/consequences";
import { participantIn } from "../../contest/client/live-contest";
import type { Move } from "../../contest/moves/index";
import type { Named } from "../../rules/character/stats";
import { giving, type Condition } from "../../rules/powers/conditions";
import { present } from "../../rules/values";
import type { Pressed } from "../card/buttons";
import type { CardContext } from "../card/context";
import { joined, type Translate } from "../labels";
import { Fields } from "./fields";
import { optionsOf, type Form, type FormValues, type FormView } from "./form-view";

export function conditionForm(
  t: Translate,
  name: string,
  conditions: readonly Condition[],
  typed: FormValues,
): FormView<Condition> {
  const fields = new Fields(t, typed);
  const options = optionsOf(
    conditions.map((each) => each.name),
    (each) => each,
  );
  const picked = fields.select("condition", t("item.condition"), "", options, { wide: true });
  const result = conditions.find((each) => each.name === picked);
  if (!result) fields.refuse("condition", t("error.noConditions"));
  return fields.finish({
    title: t("form.conditionTitle", { name }),
    notices: present([result?.system.notes]),
    submit: t("form.add"),
    focus: "condition",
    result,
  });
}

export function consequenceForm(
  context: CardContext,
  typed: FormValues,
  { row }: Pressed,
): FormView<Move> {
  const participant = participantIn(context, row);
  const { conditions = [] } = consequenceOffer(context, participant) ?? {};
  const { result, ...view } = conditionForm(
    context.t,
    participant.snapshot.name,
    conditions,
    typed,
  );
  return {
    ...view,
    result: result && consequenceMove(context, row, consequenceKey(giving(result))),
  };
}

/** What ends for one character. */
export interface Ending {
  name: string;
  powers: readonly Named[];
}

/** "Mara: Toughness, Paranoia · Tobin: Harm". */
export function endingsText(endings: readonly Ending[]): string {
  return joined(
    endings.map(({ name, powers }) => `${name}: ${powers.map((power) => power.name).join(", ")}`),
  );
}

export function endForm(
  t: Translate,
  span: "scene" | "night",
  endings: readonly Ending[],
): Form<true> {
  const notice =
    endings.length > 0 ? t("end.will", { list: endingsText(endings) }) : t("end.nothing");
  return (typed) =>
    new Fields(t, typed).finish({
      title: t(`end.${span}`),
      notices: [notice],
      submit: t(`end.${span}`),
      result: true,
    });
}
