/** The dialog in which the GM adds a line to a card. */
import { MAX_NARRATION } from "../../../contest/limits";
import type { Move } from "../../../contest/moves";
import type { CardContext } from "../../card/context";
import { Fields } from "../fields";
import type { FormValues, FormView } from "../form-view";

export function narrationForm({ t, state }: CardContext, typed: FormValues): FormView<Move> {
  const fields = new Fields(t, typed);
  const text = fields.text("text", t("form.narration"), state.narration, {
    max: MAX_NARRATION,
    wide: true,
  });
  return fields.finish<Move>({
    title: t("form.narration"),
    submit: t("form.save"),
    result: { kind: "narrate", text },
  });
}
