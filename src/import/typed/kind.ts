/** Whether a typed character is a mortal, a vampire or a changeling, and of which edition. */
import { V5_POWERS } from "../../packs/v5/index";
import type { PresetId } from "../../rules/character/stats";
import type { Rules } from "../../rules/rulesets/choices";
import type { ImportedCharacter } from "../character";
import { readNature } from "../draft";
import { findNamed } from "../words";
import { DIFFICULTY } from "./meanings";
import { powersIn } from "./numbers";
import type { StatBlock } from "./stat-block";

/** The traits, headings and fields that only such a character has. */
// prettier-ignore
const SIGNS = {
  changeling: ["Arts", "Realms", "Glamour", "Kith"],
  vampire: ["Disciplines", "Blood Potency", "Blood Pool", "hunger", "Clan", "Generation"],
  fifth: ["Blood Potency", "hunger", "composure", "resolve", DIFFICULTY],
  twentieth: ["Blood Pool", "Virtues", "appearance", "perception"],
};

/** A few words, such as "Ventrue ghoul", or the start of "A ghoul of the Prince". */
const GHOUL = /^([^\s:]+\s){0,2}\(?ghoul\)?((\s\S+){0,2}$|\s(of|in|to|who)\s)/i;
/** "Keeps a ghoul" is about someone else. */
const OWNED = /(\S(?<!\bis)\san?|\b(his|her|their|has|keeps|with))\sghoul/i;
const NONE = /^(none|n\/a)\b/i;

function saysMortal(text: string, { fields, unplaced }: StatBlock): boolean {
  const about = fields.filter(({ name }) => name === "Name" || name === "Clan");
  const remarks = unplaced.map(({ start, end }) => text.slice(start, end));
  const isGhoul = (words: string): boolean => GHOUL.test(words) && !OWNED.test(words);
  return (
    [...about.map((field) => field.text), ...remarks].some(isGhoul) ||
    about.some((field) => field.name === "Clan" && /\b(mortal|human)\b/i.test(field.text))
  );
}

/** Whether a block has any of these traits, headings or fields. */
function shows({ stats, fields }: StatBlock, signs: readonly string[]): boolean {
  const words = [
    ...stats.flatMap((stat) => (stat.kind === "ownTrait" ? [stat.name, stat.heading] : stat.name)),
    ...fields.filter((field) => !NONE.test(field.text)).map(({ name }) => name),
  ];
  return signs.some((sign) => words.includes(sign));
}

/** Whether its Disciplines are the older edition's. */
export function isTwentieth(block: StatBlock, rules: Rules): boolean {
  if (shows(block, SIGNS.fifth)) return false;
  if (shows(block, SIGNS.twentieth)) return true;
  // A V5 power would do nothing on the older edition's sheet.
  const powers = [...block.powers, ...block.stats.flatMap(powersIn)];
  const hasFifthPower = powers.some(({ name }) => findNamed(Object.values(V5_POWERS), name));
  return rules === "resisted" && !hasFifthPower;
}

/** The game of a vampire or a changeling. A ghoul has Disciplines and is neither. */
export function readKind(
  draft: ImportedCharacter,
  text: string,
  block: StatBlock,
  rules: Rules,
): PresetId | null {
  const others = shows(block, SIGNS.vampire) ? "vampire" : "mortal";
  const stated = saysMortal(text, block) ? "mortal" : block.natures[0]?.nature;
  readNature(draft, stated, shows(block, SIGNS.changeling) ? "supernatural" : others);
  if (draft.nature !== "vampire") return draft.nature === "mortal" ? null : "changeling";
  return isTwentieth(block, rules) ? "v20Vampire" : "v5Vampire";
}
