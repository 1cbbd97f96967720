/** Actors exported from the Foundry system wod5e, once called vtm5e. */
import { npcAttribute } from "../../rules/character/character";
import type { Nature } from "../../rules/character/stats";
import { ATTRIBUTES, CATEGORIES, categoryOf } from "../../rules/character/traits";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
import { MAX_STAT } from "../../rules/limits";
import { recordOf } from "../../rules/values";
import type { ImportedCharacter } from "../character";
import { byDefault, mapNumber, readHunger, readNature, readSize, readWounds } from "../draft";
import {
  bare,
  drop,
  fieldsAt,
  flagOf,
  keysOf,
  listAt,
  numberIn,
  numberOf,
  slotAt,
  systemOf,
  textOf,
  type Fields,
} from "../fields";
import { addArmor, addWeapon, itemDefault, itemNumber, readItems, type SourceItem } from "../read-items";
import { addSpecialty, readAttributes, readSkill, readSkills } from "../read-traits";

const DEFAULT_POOL = 4;

function natureOf(kind: string): Nature | undefined {
  if (kind === "vampire") return kind;
  if (/^(mortal|ghoul|hunter)$/.test(kind)) return "mortal";
  return /^(werewolf|spirit)$/.test(kind) ? "supernatural" : undefined;
}

function readPools(draft: ImportedCharacter, system: Fields): void {
  const pools = recordOf(CATEGORIES, (trait) => {
    const subject = { code: "trait", trait } as const;
    const slot = slotAt(fieldsAt(system, "standarddicepools"), trait);
    return mapNumber(draft, subject, slot, MAX_STAT) ?? byDefault(draft, subject, DEFAULT_POOL);
  });
  draft.pools = pools;
  draft.attributes = recordOf(ATTRIBUTES, (attribute) => npcAttribute(pools[categoryOf(attribute)]));
  const exceptional = fieldsAt(system, "exceptionaldicepools");
  for (const key of keysOf(exceptional)) {
    if (flagOf(fieldsAt(exceptional, key).active) !== false) readSkill(draft, key, slotAt(exceptional, key));
  }
  // An NPC's sheet does not show attributes, but its data may hold them at their starting dot.
  for (const attribute of listAt(system, "attributes")) if (numberOf(attribute.value) === 1) drop(attribute, "value");
}

/** A bonus of one die is a specialty. Any other is left for the notes. */
function readSpecialties(draft: ImportedCharacter, skills: Fields): void {
  for (const key of keysOf(skills)) {
    for (const bonus of listAt(skills, key, "bonuses")) {
      const placed = (numberOf(bonus.value) ?? 1) === 1 && addSpecialty(draft, key, textOf(bonus.source));
      if (placed) drop(bonus, "source", "value", "paths");
    }
  }
}

/** The first trait in a weapon's pool whose path has this prefix, or an empty string. */
function takePoolTrait(weapon: Fields, prefix: string): string {
  const part = listAt(weapon, "dicepool").find(({ path }) => textOf(path).startsWith(prefix));
  if (!part) return "";
  const name = textOf(part.path).slice(prefix.length);
  drop(part, "path");
  return name;
}

function readWeapon(draft: ImportedCharacter, item: SourceItem): void {
  const { system } = item;
  const attribute = takePoolTrait(system, "attributes.");
  const skill = takePoolTrait(system, "skills.");
  const ranged = bare(system.weaponType) === "ranged";
  if (bare(system.weaponType) !== "supernatural") drop(system, "weaponType");
  addWeapon(draft, item, {
    attribute,
    skill,
    ranged,
    accuracy: 0,
    damage: itemNumber(draft, item, "damage", [system, "weaponvalue"]),
    type: itemDefault(draft, item, "type", skill === "brawl" ? "bashing" : "lethal"),
    addsStrength: itemDefault(draft, item, "addsStrength", !ranged),
  });
}

/** The file does not say which armour is worn, and nobody wears it all at once. */
function readArmor(draft: ImportedCharacter, item: SourceItem): void {
  const isFirst = !draft.items.findLast((other) => other.type === "armor");
  const worn = itemDefault(draft, item, "worn", isFirst);
  addArmor(draft, item, "points", [item.system, "armorvalue"], worn);
}

function readSpecialtyItem(draft: ImportedCharacter, { name, system }: SourceItem): boolean {
  const placed = addSpecialty(draft, textOf(system.skill), name);
  if (placed) drop(system, "skill");
  return placed;
}

/** Returns whether the item found a place. */
function readItem(draft: ImportedCharacter, item: SourceItem): boolean {
  if (numberOf(item.system.quantity) === 1) drop(item.system, "quantity");
  switch (item.type) {
    case "weapon":
      readWeapon(draft, item);
      return true;
    case "armor":
      readArmor(draft, item);
      return true;
    case "specialty":
      return readSpecialtyItem(draft, item);
    default:
      return false;
  }
}

/** For a file that does not say: only a vampire has Blood Potency or Disciplines. */
function guessNature(system: Fields): Nature {
  if (numberOf(fieldsAt(system, "blood").potency)) return "vampire";
  const hasDiscipline = listAt(system, "disciplines").some(({ value }) => numberOf(value));
  return hasDiscipline ? "vampire" : "mortal";
}

function readTracks(draft: ImportedCharacter, system: Fields): void {
  for (const track of BOXED_TRACKS) {
    const boxes = fieldsAt(system, track);
    readSize(draft, track, [boxes, "max"]);
    readWounds(draft, track, { aggravated: [boxes, "aggravated"], superficial: [boxes, "superficial"] });
    // Derived, and often stale.
    drop(boxes, "value");
  }
}

export function readWod5e(draft: ImportedCharacter, actor: Fields): void {
  const system = systemOf(actor);
  const npc = actor.type ? bare(actor.type) === "spc" : "standarddicepools" in system;
  const stated = natureOf(bare(npc ? system.spcType : actor.type));
  readNature(draft, stated, guessNature(system));
  if (stated) drop(system, "spcType");
  readTracks(draft, system);

  if (npc) readPools(draft, system);
  else {
    readAttributes(draft, fieldsAt(system, system.attributes ? "attributes" : "abilities"));
    readSkills(draft, fieldsAt(system, "skills"));
  }
  readSpecialties(draft, fieldsAt(system, npc ? "exceptionaldicepools" : "skills"));

  // Every actor carries every creature's fields, some of which start at 1.
  if (draft.nature === "vampire") readHunger(draft, slotAt(system, "hunger"));
  else if (numberIn(slotAt(system, "hunger")) === 1) drop(system, "hunger");
  if (draft.nature !== "supernatural") drop(system, "rage", "crinosHealth", "activeForm");
  readItems(draft, actor, (item) => readItem(draft, item));
}
