/** The dialog in which the GM adds a line to a card. */
import { MAX_NARRATION, type Move } from "../../contest/moves/index";
import type { CardContext } from "../card/context";
import { Fields, type FormView, type FormValues } from "./fields";

export function narrationForm({ t, state }: CardContext, typed: FormValues): FormView<Move> {
  const fields = new Fields(t, typed);
  const text = fields.text("text", t("form.narration"), state.narration, { max: MAX_NARRATION, wide: true });
  return fields.finish<Move>({ title: t("form.narration"), submit: t("form.save"), result: { kind: "narrate", text } });
}
