import { RULESETS } from "../../../rules/rulesets";
import { RULES, type Rules } from "../../../rules/rulesets/choices";
import type { Translate } from "../../labels";
import { Fields } from "../fields";
import { optionsOf, type Form } from "../form-view";

/** The question that a new world asks its GM. */
export function rulesetForm(
  t: Translate,
  current: Rules,
): Form<{ rules: Rules; halving: boolean }> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const options = optionsOf(RULES, (rules) => t(`ruleset.${rules}`));
    const rules =
      fields.select("ruleset", t("setting.ruleset.name"), current, options, { wide: true }) ??
      current;
    const offersHalving = RULESETS[rules].damageTypes.includes("superficial");
    const halving =
      offersHalving && fields.check("halving", t("form.halving"), false, { wide: true });
    return fields.finish({
      title: t("form.rulesetTitle"),
      notices: [...RULES.map((each) => t(`rulesetAbout.${each}`)), t("setting.ruleset.hint")],
      submit: t("form.save"),
      result: { rules, halving },
    });
  };
}
