/**
 * Describes a form's fields and reads them in one pass, so that what is drawn and what is checked
 * never differ.
 */
import type { NumberRange, Problem } from "../../contest/problems";
import { clamp } from "../../rules/values";
import type { Translate } from "../labels";
import { problemText } from "../problems";
import type { OddsView } from "./odds-chart";

/**
 * What the user has typed or picked, by field. A field that is not here shows its initial value.
 */
export type FormValues = Readonly<Record<string, string>>;

/** One entry of a menu. */
export interface Option {
  value: string;
  label: string;
  group?: string;
}

/** One control, with its value and whatever is wrong with it. */
export interface Field {
  name: string;
  label: string;
  kind: "number" | "text" | "notes" | "select" | "radio" | "check";
  value: string;
  initial: string;
  hint?: string;
  placeholder?: string;
  error?: string;
  /** Its value is sound, but the write failed. */
  unsaved: boolean;
  wide?: boolean;
  /** Text that takes as many lines as it needs. */
  wraps?: boolean;
  /** Most rolls do without it, so it stands under More. */
  rare?: boolean;
  /** A change is no part of the form's result: it is saved under this key of an actor's item. */
  savedTo?: { actor: string; item: string; key: string };
  /** The most characters that it takes. */
  max?: number;
  groups?: { label: string; options: (Option & { selected: boolean })[] }[];
}

/** Fields under one legend. */
export interface Group {
  legend: string;
  fields: Field[];
  /** Its fields stand in one scrolling list. */
  list?: boolean;
  /** Its fields stand side by side. */
  row?: boolean;
  /** Each hint has a line of its own. */
  stacked?: boolean;
  /** It is closed until it is asked for, or holds a refusal. */
  closed?: { refused: boolean };
  error?: string;
  /**
   * Its error is only that nothing has been chosen yet, which is no fault until the form is sent.
   */
  asks?: boolean;
}

/** All that templates/form.hbs draws, and what sending the form would come to. */
export interface FormView<Result> {
  title: string;
  /** What it says after its fields. */
  lines?: string[];
  notices: string[];
  groups: Group[];
  summary: { pool: string; chips: string[] } | null;
  odds: OddsView | null;
  submit: string;
  /** In place of Cancel, for a question whose safe answer is no. That button then has the focus. */
  decline?: string;
  /** The field that has the focus when the dialog opens, in place of the button. */
  focus?: string;
  /** Null while any field is refused. */
  result: Result | null;
  /** Brings other fields into line with the one that has just changed. */
  follow?: (typed: FormValues, changed: string) => FormValues;
}

/** A dialog: what it shows for whatever has been typed. */
export type Form<Result> = (typed: FormValues) => FormView<Result>;

type FieldOptions = Pick<Field, "hint" | "placeholder" | "wide" | "rare" | "savedTo">;

/** How a field for text looks, and what it takes. */
export type TextOptions = FieldOptions & { max: number; required?: boolean; wraps?: boolean };

export function fieldsIn(groups: readonly Group[]): Field[] {
  return groups.flatMap((group) => group.fields);
}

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

export function optionsOf<T extends string>(
  values: readonly T[],
  labelOf: (value: T) => string,
): (Option & { value: T })[] {
  return values.map((value) => ({ value, label: labelOf(value) }));
}

/**
 * An optional number that is emptied again is as if untouched, so it cannot block a kind of roll
 * that needs one.
 */
export function withEntry(
  { groups, follow }: FormView<unknown>,
  typed: FormValues,
  name: string,
  value: string,
): FormValues {
  const field = fieldsIn(groups).find((each) => each.name === name);
  const { [name]: _before, ...others } = typed;
  if (field?.kind === "number" && field.initial === "" && value === "") return others;
  const entered = { ...others, [name]: value };
  return follow?.(entered, name) ?? entered;
}
