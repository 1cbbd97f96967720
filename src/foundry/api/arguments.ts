/** Reads what a caller passes. Options become what a user would have typed, so that both pass the same checks. */
import type { Character, Named } from "../../rules/character/character";
import { isTrait } from "../../rules/dice/pool";
import { checkChoice, checkFlag, checkObject, refuseArgument } from "../../rules/validate";
import { unusedField, type FormValues, type FormView } from "../../view/forms/fields";
import { documentAt, modelOf } from "../actors/characters";
import { tokenOf } from "../actors/opponents";

/** An actor, a token or its document, or the UUID of one. */
export type Who = Actor | TokenDocument | foundry.canvas.placeables.Token | string;

export interface PoolOptions {
  traits?: string[];
  modifier?: number;
  /** Items go by id or by name. */
  weapon?: string;
  powers?: string[];
  willpower?: boolean;
}

export const POOL_OPTIONS = ["traits", "modifier", "weapon", "powers", "willpower"];

export function checkOptions(options: object, known: readonly string[]): void {
  checkObject("options", options);
  for (const key of Object.keys(options)) checkChoice("each option", key, known);
}

export function listOf<T>(name: string, list: T[] = []): T[] {
  return Array.isArray(list) ? list : refuseArgument(name, "a list", list);
}

export function resolve(name: string, who: Who): [Actor, TokenDocument | null] {
  const given = typeof who === "string" ? documentAt(who) : who;
  const found = given instanceof foundry.canvas.placeables.Token ? given.document : given;
  const actor = found instanceof TokenDocument ? found.actor : found;
  if (!(actor instanceof Actor) || !modelOf(actor)) refuseArgument(name, "an actor, a token or the UUID of one", who);
  return [actor, found instanceof TokenDocument ? found : tokenOf(actor)];
}

function itemId(name: string, items: readonly Named[], wanted: string): string {
  const item = items.find(({ id }) => id === wanted) ?? items.find((each) => each.name === wanted);
  return item?.id ?? refuseArgument(name, "the id or name of one that the actor has", wanted);
}

/** `fields` holds the other options, under the names of their fields. */
export function typedFor(character: Character, options: PoolOptions, fields: object = {}): FormValues {
  const { weapon, modifier, willpower } = options;
  const traits = listOf("traits", options.traits);
  if (traits.length > 2) refuseArgument("traits", "at most 2 traits", traits.length);
  for (const trait of traits)
    if (!isTrait(character.stats, trait)) refuseArgument("each of traits", "a trait's key", trait);
  checkFlag("willpower", willpower);
  const powers = listOf("powers", options.powers).map((power) => itemId("each of powers", character.powers, power));
  const values: [string, unknown][] = [
    ...Object.entries({
      ...fields,
      modifier,
      effort: willpower,
      weapon: weapon === undefined ? weapon : itemId("weapon", character.weapons, weapon),
    }),
    ...powers.map((id): [string, boolean] => [`power-${id}`, true]),
  ];
  return Object.fromEntries(
    values.flatMap(([name, value]) => (value === undefined || value === false ? [] : [[name, String(value)]])),
  );
}

const OPTION_OF_FIELD: Partial<FormValues> = { effort: "willpower", first: "traits[0]", second: "traits[1]" };

/** Throws what the dialog would have shown, and refuses what the dialog would have had no place for. */
export function resultOf<Result>(view: FormView<Result>, typed: FormValues): Result {
  const unused = unusedField(view, typed);
  if (unused) throw new RangeError(`${OPTION_OF_FIELD[unused] ?? unused} does not apply to this roll`);
  if (view.result !== null) return view.result;
  const errors = view.groups.flatMap(({ error, fields }) => [
    error,
    ...fields.map((field) => field.error && `${field.name}: ${field.error}`),
  ]);
  throw new RangeError(errors.filter(Boolean).join(" "));
}
