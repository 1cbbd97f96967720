/** The fields that build a pool, shared by the roll dialog and the defender's. */
import type { Choice } from "../../contest/declare";
import type { Declaration, Power } from "../../contest/opening";
import { dotsOf, isNpc, type Character, type Stats } from "../../rules/character/character";
import { CATEGORIES, categoryOf, SKILLS, TRAITS, type Category } from "../../rules/character/traits";
import { isTrait } from "../../rules/dice/pool";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf } from "../../rules/values";
import { diceText, joined, modifierLabels, poolName, powerEffects, traitName, type Translate } from "../labels";
import type { Fields, FormValues, FormView, Option } from "./fields";
import { costProblems, powerField, RANGES, type Problem } from "./roll-checks";

/** The ruleset's skills, any other that has dots, and the sheet's own, in the reader's alphabetical order. */
export function skillsIn(t: Translate, { rules, stats }: Character, category: Category): string[] {
  const listed = RULESETS[rules].skills[category];
  const others = SKILLS.filter(
    (skill) => categoryOf(skill) === category && !listed.includes(skill) && stats.skills[skill] > 0,
  );
  const own = Object.keys(stats.ownSkills).filter((id) => stats.ownSkills[id]?.category === category);
  return [...listed, ...others, ...own].sort((a, b) => traitName(t, stats, a).localeCompare(traitName(t, stats, b)));
}

/** A weapon or a specialty can outlive the sheet's own skill that it names, or be moved to a sheet without it. */
export function traitLabel(t: Translate, stats: Stats | null, trait: string): string {
  return (stats ? isTrait(stats, trait) : isOneOf(TRAITS, trait)) ? traitName(t, stats, trait) : t("form.none");
}

/** `also` keeps on offer a trait that a weapon or a command named, though this ruleset does not list it. */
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
  const unlisted = also.filter((trait) => isTrait(stats, trait) && !listed.some(({ value }) => value === trait));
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

export function poolFields(fields: Fields, character: Character, initial: readonly string[]): Choice {
  const { t } = fields;
  const { stats } = character;
  const options = traitOptions(t, character, initial);
  const none = { value: "", label: t("form.none") };
  const traits = [
    fields.select("first", t("form.first"), initial[0] ?? "", options),
    fields.select("second", t("form.second"), initial[1] ?? "", [none, ...options]),
  ].filter((trait): trait is string => Boolean(trait));
  const modifier = fields.number("modifier", t("form.modifier"), 0, RANGES.modifier);
  const specialties = Object.entries(stats.specialties)
    .filter(([, { trait }]) => traits.includes(trait))
    .map(([value, { name }]) => ({ value, label: name }));
  const specialty =
    specialties.length > 0 ? fields.select("specialty", t("form.specialty"), "", [none, ...specialties]) : "";
  return { traits, modifier, specialty };
}

export function refuseAll(fields: Fields, problems: readonly Problem[]): void {
  for (const { field, message } of problems) fields.refuse(field, message);
}

/** `spent` is what the side has already invoked, which is not offered again. `asUsed` gives what a power would do now. */
export function powerFields(
  fields: Fields,
  character: Character,
  spent: { powers: readonly Pick<Power, "id">[]; effort: boolean } = { powers: [], effort: false },
  asUsed = (power: Power): Power => power,
): { powers: string[]; effort: boolean } {
  const { t } = fields;
  const ruleset = RULESETS[character.rules];
  fields.group(t("form.powers"));
  const powers: Power[] = [];
  for (const power of character.powers) {
    if (spent.powers.some(({ id }) => id === power.id)) continue;
    const hint = powerEffects(t, asUsed(power), ruleset);
    if (fields.check(powerField(power.id), power.name, false, { hint, wide: true })) powers.push(power);
  }
  const offered = ruleset.willpowerBuys === "success" && !spent.effort;
  const effort = offered && fields.check("effort", t("form.effort"), false, { wide: true });
  refuseAll(fields, costProblems(t, character, { powers, effort }, spent.powers.length));
  return { powers: powers.map(({ id }) => id), effort };
}

export function poolSummary(t: Translate, { parts, hunger }: Declaration, size: number): FormView<unknown>["summary"] {
  const hungry = Math.min(hunger, size);
  return {
    pool: joined([poolName(t, parts), diceText(t, size)]),
    chips: [...modifierLabels(t, parts), ...(hungry > 0 ? [`${t("track.hunger")} ${hungry}`] : [])],
  };
}

/** For when a weapon is chosen, which brings its own traits. */
export function withoutTraits({ first: _first, second: _second, ...others }: FormValues): FormValues {
  return others;
}
