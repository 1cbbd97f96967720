/** Puts a stat block's numbers on the sheet. What finds no place joins the block's `unplaced`. */

import { listedNames, plain } from "../../rules/character/names";
import type { OwnTrait, Rating } from "../../rules/character/stats";
import { ATTRIBUTES, CATEGORIES } from "../../rules/character/traits";
import { MAX_HUNGER, MAX_STAT, MAX_TARGET, MIN_TARGET } from "../../rules/limits";
import { isOneOf } from "../../rules/values";
import type { ImportedCharacter } from "../character";
import { readHunger, readPools, readSize } from "../draft";
import type { Fields, Slot } from "../fields";
import type { SourcePower } from "../powers/source-power";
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

/** A changeling's Glamour has one. */
function permanentOf({ traits }: ImportedCharacter, { name }: Stat): OwnTrait | undefined {
  return Object.values(traits).find((trait) => trait.name === `Permanent ${name}`);
}

/** In "Glamour 2/6" the 6 is the permanent rating, and in "Blood Pool 3/15" the 15 is the maximum. */
function readPoints(
  draft: ImportedCharacter,
  stat: Stat & { kind: "tracker" },
  slot: Slot,
): boolean {
  const limit = Math.max(...stat.piece.numbers);
  const permanent = permanentOf(draft, stat);
  if (permanent) readTrait(draft, permanent, [{ limit }, "limit"]);
  const max = stat.max === null ? null : Math.max(stat.max, limit);
  return readTracker(draft, { ...stat, max }, slot);
}

function readRating(draft: ImportedCharacter, rating: Rating, value: number): boolean {
  if (value < MIN_TARGET || value > MAX_TARGET) return false;
  draft.overrides[rating] = value;
  draft.report.mapped.push({ code: "rating", rating, value });
  return true;
}

/** Returns whether the number found a place. */
function readStat(draft: ImportedCharacter, stat: Stat, slot: Slot): boolean {
  switch (stat.kind) {
    case "ownTrait":
      return readTrait(draft, stat, slot);
    case "tracker":
      return readPoints(draft, stat, slot);
    case "rating":
      return readRating(draft, stat.rating, stat.value);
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

function namesInBrackets({ piece }: Stat): string[] {
  return listedNames(piece.brackets.join().replaceAll(";", ","));
}

/** Those in the brackets of a Discipline or an Art. */
export function powersIn(stat: Stat): SourcePower[] {
  if (stat.kind !== "ownTrait" || !WITH_POWERS.includes(stat.heading)) return [];
  return namesInBrackets(stat).map((written) => {
    const [, name = written, level] = /^(.*\S)\s+(\d)$/.exec(written) ?? [];
    return { name, trait: stat.name, level: Number(level ?? 0), text: [] };
  });
}

/** Returns whether what is in the brackets found a place. */
function readBrackets(draft: ImportedCharacter, block: StatBlock, stat: Stat): boolean {
  const powers = powersIn(stat);
  block.powers.push(...powers);
  if (powers.length > 0) return true;
  const isTrait = isOneOf(["trait", "ownSkill"], stat.kind) && !isOneOf(CATEGORIES, stat.name);
  // "(5 with Potence)" is a remark.
  return namesInBrackets(stat).every(
    (name) =>
      isTrait && /^(?![+−-]?\d+\b).*\p{L}/u.test(name) && addSpecialty(draft, stat.name, name),
  );
}

/** Whether a second number says something that the sheet does not, as in "Blood Pool 14/2". */
function saysMore(draft: ImportedCharacter, stat: Stat): boolean {
  const [, second = stat.value] = stat.piece.numbers;
  if (second === stat.value) return false;
  if (stat.kind !== "tracker") return stat.kind === "hunger" && second !== MAX_HUNGER;
  const isLimit = permanentOf(draft, stat) !== undefined || second >= (stat.max ?? Infinity);
  return second < stat.value || !isLimit;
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
    if (!isPlaced || !readBrackets(draft, block, stat) || saysMore(draft, stat))
      block.unplaced.push(stat.piece);
  }
}
