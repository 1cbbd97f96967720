/**
 * A sheet saves one field at a time, so that it can never write back a stale copy of the rest. Text
 * is saved as it is typed, and everything else when it changes.
 */
import { Fields, isSigned } from "../../../view/forms/fields";
import type { Field } from "../../../view/forms/form-view";
import { inBackground, saved, t } from "../../feedback";
import { FieldSaver, type FieldValue } from "./field-saver";
import { listen, typedIn } from "../../drawing/listen";
import { Presses } from "./presses";

interface Sheet {
  /** Describes the sheet's fields, which is also what checks them. */
  describe(fields: Fields): unknown;
  save(name: string, value: FieldValue): Promise<unknown>;
  redraw(): Promise<unknown>;
}

/** A field's text as the sheet reads it. `value` is undefined if it is refused. */
interface Checked {
  field: Field;
  value: FieldValue | undefined;
}

/** In characters. */
const QUICK_TO_RETYPE = 30;
/** An update that changes nothing resolves to nothing, just as a refused one does. */
export async function savePath(
  document: Actor | Item,
  path: string,
  value: FieldValue,
): Promise<void> {
  if (foundry.utils.getProperty(document._source, path) === value) return;
  saved(await document.update({ [path]: value }));
}

function isText({ kind }: Field): boolean {
  return kind === "text" || kind === "notes";
}

/** Checks what is typed into a sheet, and saves what it accepts. */
export class FieldEditor {
  readonly presses = new Presses();
  readonly #sheet: Sheet;
  readonly #saver: FieldSaver;
  /** Refused text stays beside its reason until it is mended. */
  readonly #refused = new Map<string, string>();
  /** The field that is being typed in, and what it held before the first keystroke. */
  #typing: { name: string; before: string } | null = null;
  #body: HTMLElement | null = null;

  constructor(sheet: Sheet) {
    this.#sheet = sheet;
    this.#saver = new FieldSaver(sheet);
  }

  fields(): Fields {
    return new Fields(
      t,
      { ...this.#saver.typed(), ...Object.fromEntries(this.#refused) },
      this.#saver.failed,
    );
  }

  isTyping(name: string): boolean {
    return this.#typing?.name === name;
  }

  isRefused(name: string): boolean {
    return this.#refused.has(name);
  }
  /** Gives up a field's refused text. */
  forget(name: string): void {
    this.#refused.delete(name);
  }
  /** Runs another edit of the document once the saves before it are done. */
  inTurn(edit: () => Promise<unknown>): Promise<unknown> {
    return this.#saver.inTurn(edit);
  }

  listen(body: HTMLElement): void {
    this.#body = body;
    this.presses.listen(body);
    body.addEventListener("input", (event) => {
      const typed = typedIn(event);
      if (typed) inBackground(this.#input(typed.name, typed.value));
    });
    body.addEventListener("change", (event) => {
      const typed = typedIn(event);
      if (!typed) return;
      event.stopPropagation();
      inBackground(this.#change(typed.name, typed.value));
    });
    // A field that ends on the text it began with fires no change.
    body.addEventListener("focusout", () => this.#endTyping());
    listen(body, (action, target) => {
      if (action !== "saveAgain") return undefined;
      // The button is about to go, and the focus should not go with it.
      target.closest(".cp-field")?.querySelector<HTMLElement>("[data-field]")?.focus();
      return this.#saver.saveAgain(target.dataset.value ?? "");
    });
  }

  /**
   * Text that was refused can become right by a change elsewhere, and is then saved as it shows.
   */
  async saveMended(): Promise<void> {
    for (const [name, typed] of [...this.#refused]) {
      const checked = this.#check(name, typed);
      if (checked?.value === undefined || !this.#refused.delete(name)) continue;
      // "+5" was meant for the number as it stood then.
      const isStale = checked.field.kind === "number" && isSigned(typed);
      await (isStale
        ? this.#sheet.redraw()
        : this.#saver.save(name, { typed, value: checked.value, skippable: false }));
    }
  }
  /** What failed to save is kept for the next opening, and so is a long text that was refused. */
  close(): void {
    // Closing by the keyboard leaves the focus where it is, and a number is saved only as it loses
    // the focus.
    this.#body?.querySelector<HTMLElement>("[data-field]:focus")?.blur();
    this.#body = null;
    this.#typing = null;
    for (const [name, typed] of this.#refused)
      if (typed.length <= QUICK_TO_RETYPE) this.#refused.delete(name);
  }

  /** Null if the sheet no longer has the field. */
  #check(name: string, typed: string): Checked | null {
    const fields = new Fields(t, { [name]: typed });
    this.#sheet.describe(fields);
    const field = fields.list().find((each) => each.name === name);
    return field ? { field, value: fields.accepted.get(name) } : null;
  }

  async #input(name: string, typed: string): Promise<void> {
    const checked = this.#check(name, typed);
    if (!checked) return;
    if (this.#typing?.name !== name) {
      const before = this.#saver.typed()[name] ?? checked.field.initial;
      this.#typing = { name, before };
    }
    if (!isText(checked.field)) return;
    if (checked.value !== undefined) {
      this.#refused.delete(name);
      return this.#saver.save(name, { typed, value: checked.value, skippable: true });
    }
    // The way to a blank name saved its first letter. That is put right at once, since a reload may
    // come next.
    const { before } = this.#typing;
    this.#refused.set(name, typed);
    // What was typed up to the limit has been saved, and stays.
    if (typed.trim().length > (checked.field.max ?? Infinity))
      return void (await this.#sheet.redraw());
    const value = this.#check(name, before)?.value ?? before;
    await this.#saver.save(name, { typed: before, value, skippable: true });
  }

  async #change(name: string, typed: string): Promise<void> {
    this.#endTyping();
    const checked = this.#check(name, typed);
    if (!checked || isText(checked.field)) return;
    if (checked.value !== undefined) {
      this.#refused.delete(name);
      return this.#saver.save(name, { typed, value: checked.value, skippable: false });
    }
    this.#refused.set(name, typed);
    this.#saver.discard(name);
    await this.#sheet.redraw();
  }

  #endTyping(): void {
    if (!this.#typing) return;
    this.#typing = null;
    // Another user may have changed the field meanwhile.
    inBackground(this.#sheet.redraw());
  }
}
