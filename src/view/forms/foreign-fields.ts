/** Asks what another system's sheet does not know of its items. Each answer is saved at once. */
import type { Contender } from "../../contest/open";
import type { Character } from "../../rules/character/character";
import { WEAPON_TYPES } from "../../rules/health/damage-types";
import { readResistText } from "../../rules/powers/pool-text";
import { RULESETS } from "../../rules/rulesets";
import { present } from "../../rules/values";
import { traitName } from "../labels";
import type { Fields } from "./fields";
import { optionsOf, type Field, type Option } from "./form-view";

/** A character, and the UUID of its actor. */
interface Owner {
  identity: Pick<Contender["identity"], "actor">;
  character: Character;
}

function savedTo({ identity }: Owner, item: string, key: string): Pick<Field, "savedTo"> {
  return { savedTo: { actor: identity.actor, item, key } };
}

export function damageTypeField(fields: Fields, owner: Owner, weaponId?: string): void {
  const { t } = fields;
  const weapon = owner.character.weapons.find(({ id }) => id === weaponId);
  if (!owner.character.foreign || !weapon) return;
  const options = optionsOf(WEAPON_TYPES, (type) => t(`blow.${type}`));
  fields.select("damageType", t("item.type"), weapon.type, options, {
    wide: true,
    ...savedTo(owner, weapon.id, "type"),
  });
}

export function wornFields(fields: Fields, owner: Owner): void {
  const { t } = fields;
  if (!owner.character.foreign) return;
  fields.group(t("form.armorWorn"));
  for (const { id, name, points, worn } of owner.character.armor) {
    const hint = t("gear.points", { points });
    fields.check(`worn-${id}`, name, worn, { hint, wide: true, ...savedTo(owner, id, "worn") });
  }
}

function resistingOptions({ t }: Fields, current: readonly string[]): Option[] {
  const { attributes, skills } = RULESETS.opposed;
  const optionsIn = (group: string, traits: readonly string[]): Option[] =>
    traits.map((value) => ({ value, group, label: traitName(t, null, value) }));
  const listed = [
    ...optionsIn(t("sheet.attributes"), Object.values(attributes).flat()),
    ...optionsIn(t("sheet.skills"), Object.values(skills).flat()),
  ];
  const others = current.filter((name) => !listed.some(({ value }) => value === name));
  return [
    { value: "", label: t("form.none") },
    ...others.map((name) => ({ value: name, label: name })),
    ...listed,
  ];
}

/** With no first trait, the power is rolled alone. */
export function resistingFields(fields: Fields, owner: Owner, powerId?: string): void {
  const { t } = fields;
  const power = owner.character.powers.find(({ id }) => id === powerId);
  if (!owner.character.foreign || !power) return;
  const [first = "", second = ""] = readResistText(power.resist);
  const options = resistingOptions(fields, present([first, second]));
  const about = savedTo(owner, power.id, "resist");
  // Each option stands for the whole pool that choosing it would make.
  const pool = (...traits: string[]): string => present(traits).join(" + ");
  const firsts = options.map((option) => ({
    ...option,
    value: option.value && pool(option.value, second),
  }));
  const seconds = options.map((option) => ({ ...option, value: pool(first, option.value) }));
  fields.group();
  fields.select("resist", t("item.resist"), pool(first, second), firsts, about);
  if (first)
    fields.select("alsoResist", t("form.alsoResisting"), pool(first, second), seconds, about);
}
