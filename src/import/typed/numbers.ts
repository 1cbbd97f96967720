/** Puts a stat block's numbers on the sheet. What finds no place joins the block's `unplaced`. */

import { listedNames, plain } from "../../rules/character/names";
import { ATTRIBUTES, CATEGORIES } from "../../rules/character/traits";
import { MAX_HUNGER, MAX_STAT } from "../../rules/limits";
import { isOneOf } from "../../rules/values";
import type { ImportedCharacter } from "../character";
import { readHunger, readPools, readSize } from "../draft";
import type { Fields, Slot } from "../fields";

import { addSpecialty, readAttributes, readSkill } from "../read-traits";
import { readTracker, readTrait } from "../sheet/entries";
import { DIFFICULTY } from "./meanings";
import type { Stat, StatBlock } from "./stat-block";

/** The headings whose traits list their powers in brackets. */
const WITH_POWERS = ["Disciplines", "Arts"];

export function isNpc({ stats }: StatBlock): boolean {
  const has = (names: readonly string[]): boolean => stats.some(({ name }) => names.includes(name));
  return has(CATEGORIES) || !has(ATTRIBUTES);
}

/** A difficulty stands for a pool of twice as many dice. */
function usualPool({ fields }: StatBlock): number | undefined {
  const difficulty = parseInt(fields.find(({ name }) => name === DIFFICULTY)?.text ?? "");
  return difficulty > 0 ? Math.min(MAX_STAT, 2 * difficulty) : undefined;
}

/** A changeling's one number for Glamour is both the rating and the points. */
function readRating(draft: ImportedCharacter, { name, value }: Stat): void {
  const rating = Object.values(draft.traits).find((trait) => trait.name === `Permanent ${name}`);
  if (rating) readTrait(draft, rating, [{ value }, "value"]);
}
/** Returns whether the number found a place. */
function readStat(draft: ImportedCharacter, stat: Stat, slot: Slot): boolean {
  switch (stat.kind) {
    case "ownTrait":
      return readTrait(draft, stat, slot);
    case "tracker":
      readRating(draft, stat);
      return readTracker(draft, stat, slot);
    case "hunger":
      if (draft.nature === "vampire") readHunger(draft, slot);
      break;
    case "trait":
    case "ownSkill":
      if (!isOneOf([...ATTRIBUTES, ...CATEGORIES], stat.name)) readSkill(draft, stat.name, slot);
      break;
    case "size":
  }
  // A reader takes the number that it has placed.
  return slot[0][slot[1]] === undefined;
}

/** Returns whether what is in the brackets found a place. */
function readBrackets(draft: ImportedCharacter, block: StatBlock, stat: Stat): boolean {
  const names = listedNames(stat.piece.brackets.join().replaceAll(";", ","));
  if (stat.kind === "ownTrait" && WITH_POWERS.includes(stat.heading)) {
    for (const written of names) {
      const [, name = written, level] = /^(.*\S)\s+(\d)$/.exec(written) ?? [];
      block.powers.push({ name, trait: stat.name, level: Number(level ?? 0), text: [] });
    }
    return true;
  }
  const isTrait = isOneOf(["trait", "ownSkill"], stat.kind) && !isOneOf(CATEGORIES, stat.name);
  return names.every(
    (name) => isTrait && /\p{L}/u.test(name) && addSpecialty(draft, stat.name, name),
  );
}

/** Whether a second number says something that the sheet does not, as in "Blood Pool 14/2". */
function saysMore(stat: Stat): boolean {
  if (stat.kind !== "tracker" && stat.kind !== "hunger") return false;
  const [, second = stat.value] = stat.piece.numbers;
  return second !== stat.value && second !== (stat.kind === "hunger" ? MAX_HUNGER : stat.max);
}
export function readNumbers(draft: ImportedCharacter, block: StatBlock): void {
  const firsts = new Map(block.stats.toReversed().map((stat) => [plain(stat.name), stat]));
  const given: Fields = Object.fromEntries([...firsts].map(([key, { value }]) => [key, value]));
  readSize(draft, "health", [given, "health"]);
  readSize(draft, "willpower", [given, "willpower"]);
  if (isNpc(block)) readPools(draft, (category) => [given, category], usualPool(block));
  else readAttributes(draft, given);

  for (const stat of block.stats) {
    const key = plain(stat.name);
    const isPlaced = firsts.get(key) === stat && readStat(draft, stat, [given, key]);
    if (!isPlaced || !readBrackets(draft, block, stat) || saysMore(stat))
      block.unplaced.push(stat.piece);
  }
}
