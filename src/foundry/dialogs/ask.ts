import type { Form } from "../../view/forms/fields";
import type { Asking } from "./form-dialog";

/** The way into a dialog, which is loaded on demand. */

/** Opens a form, and hands its result to `act`. Resolves to what `act` gave, or to null if the user cancels. */
export async function ask<Result, Outcome>(
  form: Form<Result>,
  act: (result: Result) => Promise<Outcome>,
  asking?: Asking,
): Promise<Outcome | null> {
  return (await import("./form-dialog")).openDialog(form, act, asking);
}
