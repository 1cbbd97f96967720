import {
  asTyped,
  MAX_CIRCUMSTANCE_DICE,
  MAX_CIRCUMSTANCE_NAME,
  MAX_CIRCUMSTANCES,
  OFFERED_IN,
  type Circumstance,
} from "../../rules/dice/circumstances";
import { circumstanceLabel, circumstanceName, type Translate } from "../labels";
import { Fields } from "./fields";
import { optionsOf, type Form } from "./form-view";

/** The boxes that tick circumstances, and the GM's list of them. */

function circumstanceField(name: string): string {
  return `circumstance-${name}`;
}

export function circumstanceFields(
  fields: Fields,
  offered: readonly Circumstance[],
  ticked: readonly Circumstance[] = [],
): Circumstance[] {
  const { t } = fields;
  fields.group(t("form.circumstances"));
  return offered.filter((each) =>
    fields.check(
      circumstanceField(each.name),
      circumstanceLabel(t, each),
      ticked.some(({ name }) => name === each.name),
    ),
  );
}

/** Null for a row whose name is empty, which is how one is deleted. */
function rowFields(
  fields: Fields,
  place: number,
  stored: Circumstance | undefined,
  taken: Circumstance[],
): Circumstance | null {
  const { t } = fields;
  const shown = stored ? circumstanceName(t, stored.name) : "";
  fields.group(t("form.nthCircumstance", { number: place + 1 })).row = true;
  const name = fields.text(`name-${place}`, t("form.circumstanceName"), shown, {
    max: MAX_CIRCUMSTANCE_NAME,
  });
  const range = { min: -MAX_CIRCUMSTANCE_DICE, max: MAX_CIRCUMSTANCE_DICE };
  const dice = fields.number(`dice-${place}`, t("form.dice"), stored?.dice ?? -1, range);
  const options = optionsOf(OFFERED_IN, (each) => t(`offeredIn.${each}`));
  const offeredIn =
    fields.select(`offeredIn-${place}`, t("form.offeredIn"), stored?.offeredIn ?? "all", options) ??
    "all";
  if (name === "") return null;
  if (dice === 0) fields.refuse(`dice-${place}`, t("error.noDice"));
  if (taken.some((each) => circumstanceName(t, each.name) === name)) {
    fields.refuse(`name-${place}`, t("error.listedTwice", { name }));
  }
  return { name: stored && name === shown ? stored.name : asTyped(name), dice, offeredIn };
}

/** There is always one empty row, until the list is full. */
export function circumstancesForm(
  t: Translate,
  stored: readonly Circumstance[],
): Form<Circumstance[]> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const list: Circumstance[] = [];
    for (let place = 0; place < MAX_CIRCUMSTANCES; place++) {
      const row = rowFields(fields, place, stored[place], list);
      if (row) list.push(row);
      else if (place >= stored.length && typed[`name-${place + 1}`] === undefined) break;
    }
    return fields.finish({
      title: t("form.circumstances"),
      notices: [t("form.circumstancesHint")],
      submit: t("form.save"),
      result: list,
    });
  };
}
