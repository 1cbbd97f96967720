/** The dialogs that only ask whether to go ahead. */

import { present } from "../../rules/values";
import type { Translate } from "../labels";
import { Fields } from "./fields";
import type { Form } from "./form-view";

export function confirmForm(t: Translate, title: string, notices: string[]): Form<true> {
  const buttons = { submit: t("form.yes"), decline: t("form.no") };
  return (typed) => new Fields(t, typed).finish({ title, notices, ...buttons, result: true });
}

/** `users` are the names of whatever would stop working. */
export function deleteForm(t: Translate, name: string, users: readonly string[]): Form<true> {
  const usedBy = users.length > 0 && t("sheet.usedBy", { name, users: users.join(", ") });
  return confirmForm(
    t,
    t("sheet.delete", { name }),
    present([usedBy, t("sheet.confirmDelete", { name })]),
  );
}

/** At Hunger 5 a Rouse check is made only if it is forced. */
export function forcedRouseForm(t: Translate): Form<true> {
  return confirmForm(t, t("cost.forcedRouse"), [t("rouse.onlyForced")]);
}
