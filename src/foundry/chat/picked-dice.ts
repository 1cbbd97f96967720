import { MAX_REROLLED } from "../../contest/limits";
import { t, UserError } from "../system";

/** The dice ticked beside a reroll button. */
export function pickedDice(button: HTMLElement): number[] {
  const boxes = button.closest(".cp-side")?.querySelectorAll<HTMLInputElement>("input:checked") ?? [];
  const picks = [...boxes].map((box) => Number(box.value));
  if (picks.length < 1 || picks.length > MAX_REROLLED) throw new UserError(t("error.pickDice", { max: MAX_REROLLED }));
  return picks;
}
