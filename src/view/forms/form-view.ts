/** A form as it is drawn, and what has been entered into it. */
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

export function fieldsIn(groups: readonly Group[]): Field[] {
  return groups.flatMap((group) => group.fields);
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
