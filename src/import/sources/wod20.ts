/** Actors exported from the Foundry system WoD20 (`worldofdarkness`). */
import type { Nature } from "../../rules/character/stats";
import { ATTRIBUTES, type Category } from "../../rules/character/traits";
import { WEAPON_TYPES } from "../../rules/health/damage-types";
import { MAX_DOTS, MAX_STAT } from "../../rules/limits";
import type { ImportedCharacter } from "../character";
import { readNature, readSize, readWounds } from "../draft";
import {
  bare,
  drop,
  fieldsAt,
  flagOf,
  keyAmong,
  keysOf,
  listAt,
  numberOf,
  slotAt,
  systemOf,
  takeText,
  textOf,
  type Fields,
} from "../fields";
import { addArmor, addWeapon, itemDefault, itemNumber, readItems, type SourceItem } from "../read-items";
import { addSpecialty, readAttributes, readSkill, skillNamed } from "../read-traits";

const LEVELS = ["bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated"];
const GROUPS = ["talent", "skill", "knowledge"];

function natureOf(kind: string): Nature | undefined {
  if (kind === "vampire") return kind;
  if (/^(mortal|hunter|mage)$/.test(kind)) return "mortal";
  return kind ? "supernatural" : undefined;
}

function categoryOfGroup(group: string): Category {
  if (group.includes("talent")) return "social";
  return group.includes("skill") ? "physical" : "mental";
}

function readSpeciality(draft: ImportedCharacter, name: string, trait: Fields): void {
  if (addSpecialty(draft, name, textOf(trait.speciality))) drop(trait, "speciality");
}

/** Abilities are grouped in the oldest files, and flat in later ones. */
function readAbilities(draft: ImportedCharacter, abilities: Fields, group = ""): void {
  for (const key of keysOf(abilities)) {
    const ability = fieldsAt(abilities, key);
    if (!group && GROUPS.includes(key)) {
      readAbilities(draft, ability, key);
      continue;
    }
    readSkill(draft, key, slotAt(abilities, key), categoryOfGroup(group || textOf(ability.type)));
    readSpeciality(draft, key, ability);
  }
}

/** The newest files keep every ability as an item, and older ones their secondary abilities. */
function readAbilityItem(draft: ImportedCharacter, { name, type, system }: SourceItem): boolean {
  const group = textOf(system.type);
  const isSecondaryAbility = type === "trait" && group.endsWith("secondability");
  if (type !== "ability" && !isSecondaryAbility) return false;
  const key = skillNamed(system.id) ?? name;
  readSkill(draft, key, [system, "value"], categoryOfGroup(group));
  readSpeciality(draft, key, system);
  return true;
}

function readHealth(draft: ImportedCharacter, system: Fields): void {
  const health = fieldsAt(system, "health");
  const damage = fieldsAt(health, "damage");
  const levels = numberOf(fieldsAt(system, "traits", "health", "totalhealthlevels").max) || LEVELS.length;
  // Seven levels is every sheet's size, not this character's, so the ruleset's own formula may replace it.
  if (levels !== LEVELS.length) readSize(draft, "health", [{ levels }, "levels"]);
  readWounds(
    draft,
    "health",
    { aggravated: [damage, "aggravated"], lethal: [damage, "lethal"], bashing: [damage, "bashing"] },
    draft.sizes.health ?? LEVELS.length,
  );
  drop(fieldsAt(system, "traits"), "health");
  drop(damage, "woundlevel", "woundpenalty");
  drop(health, ...LEVELS);
}

/** `permanent` is the rating, and `temporary` what is left of it. */
function readWillpower(draft: ImportedCharacter, willpower: Fields): void {
  readSize(draft, "willpower", [willpower, "permanent"], MAX_DOTS);
  const rating = draft.sizes.willpower;
  const left = numberOf(willpower.temporary);
  if (rating === null || left === undefined || left > rating) return;
  readWounds(draft, "willpower", { superficial: [{ spent: rating - left }, "spent"] });
  drop(willpower, "temporary");
}

function readWeapon(draft: ImportedCharacter, item: SourceItem): void {
  const attack = fieldsAt(item.system, "attack");
  const damage = fieldsAt(item.system, "damage");
  const addsStrength = bare(damage.attribute) === "strength";
  if (addsStrength) drop(damage, "attribute");
  if (numberOf(item.system.difficulty) === 6) drop(item.system, "difficulty");
  const skill = takeText(attack, "ability");
  addWeapon(draft, item, {
    attribute: keyAmong(ATTRIBUTES, attack.attribute) ? takeText(attack, "attribute") : "",
    skill: skill === "custom" ? "" : skill,
    accuracy: itemNumber(draft, item, "accuracy", [attack, "accuracy"], -MAX_STAT),
    damage: itemNumber(draft, item, "damage", [damage, "bonus"]),
    type: keyAmong(WEAPON_TYPES, damage.type) ?? itemDefault(draft, item, "type", "lethal"),
    addsStrength,
    ranged: item.type === "rangedweapon",
  });
}

/** Our armour has one number for bashing and lethal, so it takes the better. */
function readArmor(draft: ImportedCharacter, item: SourceItem): void {
  const soak = fieldsAt(item.system, "soak");
  const bashing = numberOf(soak.bashing) ?? 0;
  const lethal = numberOf(soak.lethal) ?? 0;
  if (bashing === lethal) drop(soak, "bashing");
  drop(fieldsAt(item.system, "forms"), "hashomid");
  const worn = flagOf(item.system.isequipped) ?? itemDefault(draft, item, "worn", false);
  addArmor(draft, item, "soak", [soak, bashing > lethal ? "bashing" : "lethal"], worn);
}

/** Returns whether the item found a place. `willpower` is the data of the item that was already read as Willpower. */
function readItem(draft: ImportedCharacter, item: SourceItem, willpower: Fields | undefined): boolean {
  if (item.type === "meleeweapon" || item.type === "rangedweapon") {
    readWeapon(draft, item);
    return true;
  }
  if (item.type === "armor") {
    readArmor(draft, item);
    return true;
  }
  if (item.system === willpower) return true;
  return readAbilityItem(draft, item);
}

/** An actor's type says what creature it is, except for the type "PC", whose settings do. */
function creatureOf(actor: Fields): string {
  const type = bare(actor.type);
  if (type !== "pc") return type;
  return bare(fieldsAt(systemOf(actor), "settings").splat);
}

/** Totals that the sheet works out, and the copies that an old migration leaves beside `advantages`. */
function dropDerived(system: Fields): void {
  const copies = keysOf(fieldsAt(system, "advantages")).filter((key) => key in system);
  drop(system, "soak", "movement", ...copies);
  drop(fieldsAt(system, "initiative"), "base");
}

export function readWod20(draft: ImportedCharacter, actor: Fields): void {
  const system = systemOf(actor);
  readNature(draft, natureOf(creatureOf(actor)));
  const willpower = listAt(actor, "items")
    .map(systemOf)
    .find(({ id }) => bare(id) === "willpower");
  readHealth(draft, system);
  readWillpower(draft, willpower ?? fieldsAt(system.advantages ?? system, "willpower"));

  const attributes = fieldsAt(system, "attributes");
  readAttributes(draft, attributes);
  for (const key of ATTRIBUTES) readSpeciality(draft, key, fieldsAt(attributes, key));
  readAbilities(draft, fieldsAt(system, "abilities"));

  readItems(draft, actor, (item) => readItem(draft, item, willpower));
  dropDerived(system);
}
