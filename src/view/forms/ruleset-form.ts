import { RULES, type Rules } from "../../rules/rulesets/choices";
import type { Translate } from "../labels";
import { Fields, optionsOf, type Form } from "./fields";

/** The question that a new world asks its GM. */
export function rulesetForm(t: Translate, current: Rules): Form<Rules> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const options = optionsOf(RULES, (rules) => t(`ruleset.${rules}`));
    return fields.finish({
      title: t("form.rulesetTitle"),
      notices: [...RULES.map((rules) => t(`rulesetAbout.${rules}`)), t("setting.ruleset.hint")],
      submit: t("form.save"),
      result: fields.select("ruleset", t("setting.ruleset.name"), current, options, { wide: true }),
    });
  };
}
