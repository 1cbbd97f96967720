/** Characters that were typed or pasted: stat blocks as adventures print them, or loose notes. */
import { V20_POWERS } from "../../packs/classic-powers";
import type { PowerEntry } from "../../packs/power-entry";
import type { PresetEntry } from "../../packs/presets";
import { firstOfEachName } from "../../rules/character/names";
import type { ImportedCharacter, ReadOptions } from "../character";
import { byDefault, checkItemCount, emptyDraft, fitName } from "../draft";
import { finishSheet } from "../finish";
import { ImportError } from "../import-error";
import { MAX_TEXT, MAX_TYPED_CHARACTERS } from "../limits";
import { oneLine } from "../plain-text";
import { powerFinder, powersFor } from "../powers/compendium";
import { addField } from "../sheet/entries";
import { startWithPreset } from "../sheet/preset";
import { blocksOf } from "./blocks";
import { cleanText } from "./clean-text";
import { isTwentieth, readKind } from "./kind";
import { Meanings } from "./meanings";
import { isNpc, readNumbers } from "./numbers";
import type { Span } from "./phrases";
import { isStat, piecesOf } from "./pieces";
import { forgetProse } from "./prose";
import { inUsualWords } from "./spellings";
import { statBlockOf, type StatBlock } from "./stat-block";

const ONLY_PUNCTUATION = /^([^\p{L}\d]|\band\b)*$/iu;
/** An empty line, or a line with a label. */
const NEW_PART = /^\n\n|^.\n[^\n:]+:/;
/** The text of the spans as it was written. Those that only punctuation parts stay together. */
function passagesOf(text: string, spans: readonly Span[]): string[] {
  const passages: Span[] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    const last = passages.at(-1);
    const continues = last && ONLY_PUNCTUATION.test(text.slice(last.end, start));
    const opensPart = NEW_PART.test(text.slice(Math.max(0, start - 2), end));
    if (continues && !opensPart) last.end = Math.max(last.end, end);
    else passages.push({ start, end });
  }
  const stopAfter = (end: number): string => /^[.!?]*/.exec(text.slice(end, end + 3))?.[0] ?? "";
  return passages.map(({ start, end }) => oneLine(text.slice(start, end) + stopAfter(end)));
}

/** The world's own come first. A ghoul has no preset to tell its edition. */
function knownPowers(
  draft: ImportedCharacter,
  block: StatBlock,
  { items = [], rules = "opposed" }: ReadOptions,
): PowerEntry[] {
  const isClassicMortal = draft.nature === "mortal" && isTwentieth(block, rules);
  return [
    ...items.filter((item) => item.type === "power"),
    ...(isClassicMortal ? Object.values(V20_POWERS) : []),
    ...powersFor(draft),
  ];
}

function characterOf(text: string, block: StatBlock, options: ReadOptions): ImportedCharacter {
  const { items = [], rules = "opposed" } = options;
  const draft = emptyDraft("typed");
  const title = block.fields.find(({ name }) => name === "Name");
  draft.name = fitName(draft, title?.text ?? "") || byDefault(draft, { code: "name" }, "Unnamed");
  const game = readKind(draft, text, block, rules);
  if (game) startWithPreset(draft, game, isNpc(block));
  readNumbers(draft, block);
  for (const field of block.fields)
    if (field !== title && !addField(draft, field.name, field.text))
      block.unplaced.push(field.span);

  checkItemCount(block.powers.length);
  for (const item of block.items) {
    draft.items.push(item);
    if (item.type === "armor") item.system.worn = true;
    if (item.type === "weapon")
      draft.report.mapped.push({ code: "weapon", name: item.name, value: item.system.damage });
    if (item.type === "armor")
      draft.report.mapped.push({ code: "armor", name: item.name, value: item.system.points });
  }
  const known = knownPowers(draft, block, options);
  // In the older games Potence and its like are powers in themselves.
  const innate = known
    .filter(({ name, system }) => system.duration === "always" && system.trait === name)
    .filter(({ name }) => block.stats.some((stat) => stat.name === name && stat.value > 0))
    .map(({ name }) => ({ name, text: [] }));
  const powers = firstOfEachName([...block.powers, ...innate]);
  const presets = items.filter((item): item is PresetEntry => item.type === "preset");
  finishSheet(draft, powers, powerFinder(known, options), presets);
  draft.report.unplaced = passagesOf(text, block.unplaced).map((label) => ({ label, text: "" }));
  return draft;
}

export function readTyped(typed: string, options: ReadOptions): ImportedCharacter[] {
  // Normalising can lengthen a text many times over.
  const text = typed.length > MAX_TEXT ? typed : inUsualWords(cleanText(typed));
  if (text.length > 2 * MAX_TEXT || typed.length > MAX_TEXT) throw new ImportError("tooLong");
  const meanings = new Meanings(options);
  const pieces = piecesOf(text, meanings);
  forgetProse(text, meanings, pieces);
  const blocks = blocksOf(pieces);
  if (blocks.length > MAX_TYPED_CHARACTERS) throw new ImportError("tooManyCharacters");
  const sorted = blocks.map((block) => statBlockOf(text, block));
  if (!pieces.some(isStat) && sorted.every(({ stats }) => stats.length === 0))
    throw new ImportError("noNumbers");
  return sorted.map((block) => characterOf(text, block, options));
}
