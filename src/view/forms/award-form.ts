import { MAX_NAME, MAX_TRACKER } from "../../rules/limits";
import type { Translate } from "../labels";
import { Fields } from "./fields";
import type { Form } from "./form-view";

/** Experience points, and what they are for. */
export interface Award {
  amount: number;
  reason: string;
}

export function awardForm(t: Translate, names: readonly string[]): Form<Award> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const amount = fields.number("amount", t("xp.name"), 1, { min: 1, max: MAX_TRACKER });
    const reason = fields.text("reason", t("xp.reason"), "", {
      max: MAX_NAME,
      placeholder: t("form.optional"),
    });
    return fields.finish({
      title: t("xp.award"),
      notices: [t("xp.forEach", { names: names.join(", ") })],
      submit: t("xp.award"),
      focus: "amount",
      result: { amount, reason },
    });
  };
}
