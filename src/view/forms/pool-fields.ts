/** The fields that build a pool, shared by the roll dialog and the defender's. */
import { pricesOf, type Choice } from "../../contest/declare";
import { MAX_POWERS } from "../../contest/limits";
import type { Declaration, Power } from "../../contest/opening";
import { dotsOf, isNpc, type Character, type Stats } from "../../rules/character/character";
import { CATEGORIES, categoryOf, SKILLS, TRAITS, type Category } from "../../rules/character/traits";
import { diceIn, isTrait, powerDice, unpayable } from "../../rules/dice/pool";
import { MAX_DICE } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf } from "../../rules/values";
import { diceText, joined, modifierLabels, poolName, powerEffects, traitName, type Translate } from "../labels";
import type { Fields, FormView, Option } from "./fields";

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
  const option =
    (group: string) =>
    (value: string): Option => {
      const dots = dotsOf(stats, value);
      const name = traitName(t, stats, value);
      const counts = !isNpc(stats) || (dots > 0 && group !== attributes);
      return { value, group, label: counts ? `${name} (${dots})` : name };
    };
  const attributes = t("sheet.attributes");
  const listed = [
    ...(isNpc(stats) ? CATEGORIES.map(option(t("sheet.pools"))) : []),
    ...CATEGORIES.flatMap((category) => RULESETS[rules].attributes[category]).map(option(attributes)),
    ...CATEGORIES.flatMap((category) => skillsIn(t, character, category)).map(option(t("sheet.skills"))),
  ];
  const unlisted = also.filter((trait) => isTrait(stats, trait) && !listed.some(({ value }) => value === trait));
  return [...unlisted.map(option("")), ...listed];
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
  const modifier = fields.number("modifier", t("form.modifier"), 0, { min: -MAX_DICE, max: MAX_DICE });
  const specialties = Object.entries(stats.specialties)
    .filter(([, { trait }]) => traits.includes(trait))
    .map(([value, { name }]) => ({ value, label: name }));
  const specialty =
    specialties.length > 0 ? fields.select("specialty", t("form.specialty"), "", [none, ...specialties]) : "";
  return { traits, modifier, specialty };
}

/** A cost that cannot be paid is refused beside the box that asked for it. */
export function powerFields(
  fields: Fields,
  character: Character,
  spent: { powers: readonly Pick<Power, "id">[]; effort: boolean } = { powers: [], effort: false },
): { powers: string[]; effort: boolean } {
  const { t } = fields;
  const ruleset = RULESETS[character.rules];
  const chosen: Power[] = [];
  const pay = (name: string, effort: boolean): void => {
    const unpaid = unpayable(character, pricesOf({ powers: chosen, effort }));
    if (unpaid) fields.refuse(name, t(`denied.${unpaid}`));
  };
  fields.group(t("form.powers"));
  for (const power of character.powers.filter(({ id }) => !spent.powers.some((used) => used.id === id))) {
    const name = `power-${power.id}`;
    if (!fields.check(name, power.name, false, { hint: powerEffects(t, power, ruleset), wide: true })) continue;
    chosen.push(power);
    if (chosen.length + spent.powers.length > MAX_POWERS)
      fields.refuse(name, t("error.tooManyPowers", { max: MAX_POWERS }));
    if (power.cost !== "none") pay(name, false);
  }
  const offered = ruleset.willpowerBuys === "success" && !spent.effort;
  const effort = offered && fields.check("effort", t("form.effort"), false, { wide: true });
  if (effort) pay("effort", true);
  return { powers: chosen.map(({ id }) => id), effort };
}

export function refuseOversize(fields: Fields, character: Character, { parts, powers }: Declaration): void {
  const size = diceIn(parts) + Math.max(0, powerDice(character.rules, powers));
  if (size > MAX_DICE) fields.refuse("modifier", fields.t("error.poolTooLarge", { size, max: MAX_DICE }));
}

export function poolSummary(t: Translate, { parts, hunger }: Declaration, size: number): FormView<unknown>["summary"] {
  const hungry = Math.min(hunger, size);
  return {
    pool: joined([poolName(t, parts), diceText(t, size)]),
    chips: [...modifierLabels(t, parts), ...(hungry > 0 ? [`${t("track.hunger")} ${hungry}`] : [])],
  };
}
