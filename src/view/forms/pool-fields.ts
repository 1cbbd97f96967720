/** The fields that build a pool, shared by the roll dialog and the defender's. */
import type { Choice } from "../../contest/declare";
import type { Declaration } from "../../contest/opening";
import { RANGES } from "../../contest/problems";
import {
  dotsOf,
  isNpc,
  valueOf,
  type Character,
  type Stats,
} from "../../rules/character/character";
import { WILLPOWER } from "../../rules/character/names";
import { inSortOrder } from "../../rules/character/stats";
import {
  CATEGORIES,
  categoryOf,
  SKILLS,
  TRAITS,
  type Category,
} from "../../rules/character/traits";
import { kindsOf } from "../../rules/dice/die";
import { isTrait } from "../../rules/dice/pool";
import { hungerOf } from "../../rules/dice/special-dice";
import { presetSkills } from "../../rules/presets/on-sheet";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf, present } from "../../rules/values";
import {
  alphabetical,
  diceText,
  joined,
  modifierLabels,
  poolName,
  specialDiceLabels,
  traitName,
  type Translate,
} from "../labels";
import { costText } from "../power-labels";
import type { Fields } from "./fields";
import type { FormValues, FormView, Option } from "./form-view";

/**
 * The preset's or the ruleset's skills, any other that has dots, and the sheet's own, in the
 * reader's alphabetical
 * order.
 */
export function skillsIn(t: Translate, character: Character, category: Category): string[] {
  const { rules, stats } = character;
  const listed = presetSkills(character, category) ?? RULESETS[rules].skills[category];
  const others = SKILLS.filter(
    (skill) => categoryOf(skill) === category && !listed.includes(skill) && stats.skills[skill] > 0,
  );
  const own = Object.keys(stats.ownSkills).filter(
    (id) => stats.ownSkills[id]?.category === category,
  );
  return [...listed, ...others, ...own].sort((a, b) =>
    alphabetical(t, traitName(t, stats, a), traitName(t, stats, b)),
  );
}

/**
 * A weapon or a specialty can outlive the sheet's own skill that it names, or be moved to a sheet
 * without it.
 */
export function traitLabel(t: Translate, stats: Stats | null, trait: string): string {
  const exists = stats ? isTrait(stats, trait) : isOneOf(TRAITS, trait);
  return exists ? traitName(t, stats, trait) : t("form.none");
}

/**
 * `also` keeps on offer a trait that a weapon or a command named, though this ruleset does not list
 * it.
 */
function traitOptions(t: Translate, character: Character, also: readonly string[]): Option[] {
  const { stats, rules } = character;
  const attributes = t("sheet.attributes");
  const optionsIn = (group: string, traits: readonly string[]): Option[] =>
    traits.map((value) => {
      const dots = dotsOf(stats, value);
      const name = traitName(t, stats, value);
      // An NPC's attributes and ordinary skills add nothing to its pool.
      const counts = !isNpc(stats) || (dots > 0 && group !== attributes);
      return { value, group, label: counts ? `${name} (${dots})` : name };
    });
  const listed = [
    ...optionsIn(t("sheet.pools"), isNpc(stats) ? CATEGORIES : []),
    ...optionsIn(
      attributes,
      CATEGORIES.flatMap((category) => RULESETS[rules].attributes[category]),
    ),
    ...optionsIn(
      t("sheet.skills"),
      CATEGORIES.flatMap((category) => skillsIn(t, character, category)),
    ),
  ];
  const valued = (group: string, value: string): Option => ({
    value,
    group,
    label: `${traitName(t, stats, value)} (${valueOf(character, value)})`,
  });
  listed.push(
    ...inSortOrder(stats.traits).map(([id, { heading }]) => valued(heading, id)),
    ...[WILLPOWER, ...inSortOrder(stats.trackers).map(([id]) => id)].map((id) =>
      valued(t("sheet.trackers"), id),
    ),
  );
  const unlisted = also.filter(
    (trait) => isTrait(stats, trait) && !listed.some(({ value }) => value === trait),
  );
  return [...optionsIn("", unlisted), ...listed];
}

export function weaponField(
  fields: Fields,
  character: Character,
  initial = "",
): Character["weapons"][number] | undefined {
  if (character.weapons.length === 0) return undefined;
  const { t } = fields;
  const weapons = character.weapons.map(({ id, name }) => ({ value: id, label: name }));
  const chosen = fields.select("weapon", t("form.weapon"), initial, [
    { value: "", label: t("form.bareHands") },
    ...weapons,
  ]);
  return character.weapons.find(({ id }) => id === chosen);
}

const TRAIT_FIELDS = ["first", "second", "third", "fourth", "fifth", "sixth"] as const;

/** Each trait that is chosen brings a menu for one more. */
export function traitFields(
  fields: Fields,
  options: readonly Option[],
  initial: readonly string[],
): string[] {
  const { t } = fields;
  const wanted = TRAIT_FIELDS.map((name, place) => fields.typed(name) ?? initial[place] ?? "");
  const shown = TRAIT_FIELDS.slice(0, Math.max(2, wanted.findLastIndex(Boolean) + 2));
  const chosen = shown.map((name, place) =>
    fields.select(name, t(`form.${name}`), initial[place] ?? "", options, {
      rare: place >= Math.max(2, initial.length),
    }),
  );
  return present(chosen);
}

function diceField(fields: Fields, traits: readonly string[], initial: Choice): number | undefined {
  const { t } = fields;
  const hasDice = initial.dice !== undefined || fields.typed("dice") !== undefined;
  if (traits.length > 0 && !hasDice) return undefined;
  const dice = fields.optionalNumber("dice", t("form.dice"), initial.dice ?? null, RANGES.dice);
  if (traits.length === 0 && dice === null) fields.refuse("dice", t("error.noPool"));
  return dice ?? undefined;
}

function specialtyField(
  fields: Fields,
  stats: Stats,
  traits: readonly string[],
  initial = "",
): Choice["specialty"] {
  const { t } = fields;
  const specialties = Object.entries(stats.specialties)
    .filter(([, { trait }]) => traits.includes(trait))
    .map(([value, { name }]) => ({ value, label: name }));
  if (specialties.length === 0) return "";
  const none = { value: "", label: t("form.none") };
  return fields.select("specialty", t("form.specialty"), initial, [none, ...specialties]);
}

function hungerField(
  fields: Fields,
  character: Character,
  traits: readonly string[],
  initial: Choice["hunger"],
): Choice["hunger"] {
  const mayBeHungry = hungerOf(character) > 0 && !traits.includes(WILLPOWER);
  if (!mayBeHungry) return initial;
  return fields.check("hunger", fields.t("form.hungerDice"), initial !== false, {
    rare: initial !== false,
  });
}

export function poolFields(fields: Fields, character: Character, initial: Choice): Choice {
  const { t } = fields;
  const none = { value: "", label: t("form.none") };
  const traits = traitFields(
    fields,
    [none, ...traitOptions(t, character, initial.traits)],
    initial.traits,
  );
  const dice = diceField(fields, traits, initial);
  const modifier = fields.number(
    "modifier",
    t("form.modifier"),
    initial.modifier ?? 0,
    RANGES.modifier,
  );
  const specialty = specialtyField(fields, character.stats, traits, initial.specialty);
  const hunger = hungerField(fields, character, traits, initial.hunger);
  return { traits, dice, modifier, specialty, hunger };
}

export function poolSummary(
  t: Translate,
  declaration: Declaration,
  size: number,
): FormView<unknown>["summary"] {
  const { parts, powers } = declaration;
  const powerChips = powers
    .filter((power) => power.lasting === "on" || costText(t, power))
    .map((power) => joined([power.name, costText(t, power)]));
  const chips = [
    ...modifierLabels(t, parts),
    ...powerChips,
    ...specialDiceLabels(t, kindsOf(declaration, size)),
  ];
  return {
    pool: joined([poolName(t, parts), diceText(t, size)]),
    chips,
  };
}

/** For when a weapon is chosen, which brings its own traits. */
export function withoutTraits(typed: FormValues): FormValues {
  return Object.fromEntries(Object.entries(typed).filter(([name]) => !isOneOf(TRAIT_FIELDS, name)));
}

export function grappleNotices(t: Translate, name: string, character: Character): string[] {
  return character.grappled ? [t("card.grappled", { name })] : [];
}
