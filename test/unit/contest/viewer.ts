import { viewCard } from "../../../src/view/card/card";
import { ENGLISH, fullKey } from "../lang/languages";

const TEXTS = new Map(
  Object.entries(ENGLISH).map(([key, text]) => [key.replace(fullKey(""), ""), text]),
);

export const english = (key, data = {}) =>
  TEXTS.get(key).replace(/\{(\w+)\}/g, (_all, name) => data[name]);

/** What a card and its forms are drawn from, for one user of a table, in English. */
export function contextFor(table, user = "gm") {
  return { ...table.contest(user), t: english, odds: false, userName: (id) => id };
}

export function cardFor(table, user = "gm") {
  const context = contextFor(table, user);
  return viewCard(context, context);
}

export function fieldOf(form, name) {
  return form.groups.flatMap((group) => group.fields).find((field) => field.name === name);
}

export function optionLabels(field) {
  return field.groups.flatMap((group) => group.options).map((option) => option.label);
}
