/**
 * Describes a form's fields and reads them in one pass, so that what is drawn and what is checked
 * never differ.
 */
import type { NumberRange, Problem } from "../../contest/problems";
import { clamp } from "../../rules/values";
import type { Translate } from "../labels";
import { problemText } from "../problems";
import {
  fieldsIn,
  type Field,
  type FormValues,
  type FormView,
  type Group,
  type Option,
} from "./form-view";

type FieldOptions = Pick<Field, "hint" | "placeholder" | "wide" | "rare" | "savedTo">;

/** How a field for text looks, and what it takes. */
export type TextOptions = FieldOptions & { max: number; required?: boolean; wraps?: boolean };

/** Each method adds a field to the form, and gives its value. */
export class Fields {
  readonly groups: Group[] = [];
  /** The value of each field that was accepted. */
  readonly accepted = new Map<string, string | number | boolean | null>();
  readonly t: Translate;
  readonly #typed: FormValues;
  readonly #unsaved: ReadonlySet<string>;

  constructor(t: Translate, typed: FormValues, unsaved: ReadonlySet<string> = new Set()) {
    this.t = t;
    this.#typed = typed;
    this.#unsaved = unsaved;
  }

  get valid(): boolean {
    return this.groups.every(
      (group) => !group.error && group.fields.every((field) => !field.error),
    );
  }

  /** What the user has entered in a field, if anything. */
  typed(name: string): string | undefined {
    return this.#typed[name];
  }

  /** Starts a group; the fields that follow belong to it. */
  group(legend = "", list = false): Group {
    const group = { legend, fields: [], list };
    this.groups.push(group);
    return group;
  }

  /** Holds the form back until the user has chosen something. */
  ask(prompt: string, group = this.group()): void {
    Object.assign(group, { error: prompt, asks: true });
  }

  /** Every field that has been described so far. */
  list(): Field[] {
    return fieldsIn(this.groups);
  }

  refuse(name: string, error: string): void {
    const field = this.list().find((each) => each.name === name);
    if (field) field.error ??= error;
    this.accepted.delete(name);
  }

  /** Says something beside a field whose value is accepted all the same. */
  warn(name: string, hint: string): void {
    const field = this.list().find((each) => each.name === name);
    if (field) field.hint = hint;
  }

  /**
   * A number that goes up and down: "+3" and "-2" change it, and "3" sets it. One that has a
   * placeholder can be left empty, and then there is no number to change.
   */
  counter(
    name: string,
    label: string,
    initial: number | null,
    { min, max, ...fieldOptions }: NumberRange & FieldOptions,
  ): void {
    const typed = this.#add(
      { name, label, kind: "number", ...fieldOptions },
      String(initial ?? ""),
    );
    const isEmpty = fieldOptions.placeholder !== undefined && typed.trim() === "";
    const start = isSigned(typed) ? (initial ?? NaN) : 0;
    this.#accept(name, isEmpty ? null : start + wholeNumberIn(typed), { min, max });
  }

  /** Gives whether the number is within its range. */
  #accept(name: string, value: number | null, { min, max }: NumberRange): boolean {
    const fits = value === null || (value >= min && value <= max);
    if (fits) this.accepted.set(name, value);
    else this.refuse(name, this.t("error.number", { min, max }));
    return fits;
  }

  /** Shows each beside its field. One that has no field stands by itself. */
  refuseAll(problems: readonly Problem[]): void {
    for (const problem of problems) {
      const text = problemText(this.t, problem);
      if (this.list().some(({ name }) => name === problem.field)) this.refuse(problem.field, text);
      else if (!this.groups.some(({ error }) => error === text)) this.group().error = text;
    }
  }

  /** What a builder gave, unless that is problems, which are then shown. */
  take<Built extends object>(built: Built | Problem[]): Built | null {
    if (!Array.isArray(built)) return built;
    this.refuseAll(built);
    return null;
  }

  /** A refused number reads as its initial value, so that the preview stays up. */
  number(name: string, label: string, initial: number, range: NumberRange & FieldOptions): number {
    return this.#number(name, label, initial, range, false) ?? clamp(0, range.min, range.max);
  }

  optionalNumber(
    name: string,
    label: string,
    initial: number | null,
    range: NumberRange & FieldOptions,
  ): number | null {
    return this.#number(name, label, initial, range, true);
  }

  text(
    name: string,
    label: string,
    initial: string,
    { max, required, ...fieldOptions }: TextOptions,
  ): string {
    const value = this.#add({ name, label, kind: "text", max, ...fieldOptions }, initial).trim();
    this.accepted.set(name, value);
    if (value.length > max) this.refuse(name, this.t("error.tooLong", { max }));
    if (required && value === "") this.refuse(name, this.t("error.blank"));
    return value;
  }

  /** Free text, kept exactly as typed. */
  notes(name: string, label: string, initial: string): void {
    this.accepted.set(name, this.#add({ name, label, kind: "notes", wide: true }, initial));
  }

  check(name: string, label: string, initial: boolean, fieldOptions: FieldOptions = {}): boolean {
    const checked =
      this.#add({ name, label, kind: "check", ...fieldOptions }, initial ? "on" : "") !== "";
    this.accepted.set(name, checked);
    return checked;
  }

  /** A value that is no longer on offer falls back to the first option. */
  select<T extends string>(
    name: string,
    label: string,
    initial: string,
    options: readonly (Option & { value: T })[],
    fieldOptions: FieldOptions & { kind?: "radio" } = {},
  ): T | undefined {
    const wanted = this.#typed[name] ?? initial;
    const chosen = (options.find((option) => option.value === wanted) ?? options[0])?.value;
    const groups = [...new Set(options.map((option) => option.group ?? ""))].map((group) => ({
      label: group,
      options: options
        .filter((option) => (option.group ?? "") === group)
        .map((option) => ({ ...option, selected: option.value === chosen })),
    }));
    this.#add({ name, label, kind: "select", groups, ...fieldOptions }, initial);
    if (chosen !== undefined) this.accepted.set(name, chosen);
    return chosen;
  }

  finish<Result>(
    view: Pick<FormView<Result>, "title" | "submit"> & Partial<FormView<Result>>,
  ): FormView<Result> {
    const rare = this.list().filter((field) => field.rare);
    const more: Group = {
      legend: this.t("form.more"),
      fields: rare,
      closed: { refused: rare.some(({ error }) => error) },
    };
    const usual = this.groups.map((group) => ({
      ...group,
      fields: group.fields.filter((field) => !field.rare),
    }));
    const groups = [...usual, more].filter((group) => group.fields.length > 0 || group.error);
    return {
      notices: [],
      summary: null,
      odds: null,
      ...view,
      groups,
      result: this.valid ? (view.result ?? null) : null,
    };
  }

  #add(field: Omit<Field, "value" | "initial" | "unsaved">, initial: string): string {
    const value = this.#typed[field.name] ?? initial;
    const unsaved = this.#unsaved.has(field.name);
    (this.groups.at(-1) ?? this.group()).fields.push({ ...field, value, initial, unsaved });
    return value;
  }

  #number(
    name: string,
    label: string,
    initial: number | null,
    range: NumberRange & FieldOptions,
    optional: boolean,
  ): number | null {
    const { min, max, ...fieldOptions } = range;
    const typed = this.#add(
      { name, label, kind: "number", ...fieldOptions },
      String(initial ?? ""),
    );
    const value = optional && typed.trim() === "" ? null : wholeNumberIn(typed);
    if (this.#accept(name, value, range)) return value;
    return initial !== null && initial >= min && initial <= max ? initial : null;
  }
}

/** In a counter, such a number is a change. */
export function isSigned(text: string): boolean {
  return /^\s*[+−-]/.test(text);
}

/** NaN for any other text. "-0" reads as 0. */
function wholeNumberIn(text: string): number {
  const digits = text.trim().replace("−", "-");
  if (!/^[+-]?\d+$/.test(digits)) return NaN;
  return Number(digits) || 0;
}
