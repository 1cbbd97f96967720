/** Finds where one character ends and the next begins. */
import { ATTRIBUTES, CATEGORIES } from "../../rules/character/traits";
import { isOneOf } from "../../rules/values";
import { DIFFICULTY } from "./meanings";
import { isStat, type Piece } from "./pieces";

const MAX_TITLE = 60;
const MAX_TITLE_WORDS = 6;

/** The numbers that a piece gives, of those that every character has only once. */
function basicsIn({ meaning, numbers }: Piece): readonly string[] {
  if (!meaning || numbers.length === 0) return [];
  if (meaning.kind === "pools") return CATEGORIES;
  return isOneOf([...CATEGORIES, ...ATTRIBUTES, DIFFICULTY], meaning.name) ? [meaning.name] : [];
}

/** A name, or a clan or a nature that stands for one. */
export function couldBeTitle({ meaning, start, end }: Piece): boolean {
  if (meaning?.kind === "item") return meaning.item.type === "preset";
  if (meaning) return meaning.kind === "nature" || meaning.name === "Name";
  return end - start <= MAX_TITLE;
}

/** A part of a sentence is no title. */
function standsAlone({ endsSentence, name, isLabel }: Piece, next?: Piece): boolean {
  if (endsSentence || name.split(" ").length > MAX_TITLE_WORDS) return false;
  return isLabel || !next || next.startsLine || next.meaning !== undefined;
}
/** Of the pieces between two characters' basic numbers, the place of the second one's title. */
function titleAmong(between: readonly Piece[], next: Piece): number {
  const all = [...between, next];
  // A label on a line of its own can be a name. With text after it, it is a part of a block.
  const titles = between.filter(
    (piece, place) =>
      couldBeTitle(piece) &&
      standsAlone(piece, all[place + 1]) &&
      !all[place - 1]?.isLabel &&
      (!piece.isLabel || piece.meaning !== undefined || all[place + 1]?.meaning !== undefined),
  );
  const title =
    titles.findLast(({ startsParagraph }) => startsParagraph) ??
    all.findLast(({ startsParagraph }) => startsParagraph) ??
    titles.findLast(({ startsLine }) => startsLine) ??
    all.findLast(({ startsLine }) => startsLine) ??
    titles.at(-1);
  return title ? all.indexOf(title) : -1;
}

/** Pools and attributes never belong to one character. */
function repeats(seen: ReadonlySet<string>, piece: Piece): boolean {
  const basics = basicsIn(piece);
  const clashes = (ours: readonly string[], theirs: readonly string[]): boolean =>
    ours.some((name) => seen.has(name)) && basics.some((name) => theirs.includes(name));
  return (
    basics.some((name) => seen.has(name)) ||
    clashes(CATEGORIES, ATTRIBUTES) ||
    clashes(ATTRIBUTES, CATEGORIES)
  );
}

/** A block may have nothing but a name and a difficulty. */
function isTitled(piece: Piece, before?: Piece): boolean {
  if (!before?.startsParagraph || !couldBeTitle(before) || before.isLabel) return false;
  return piece.meaning?.name === DIFFICULTY && !piece.startsParagraph && standsAlone(before, piece);
}

/** After a block with nothing but a difficulty, pools under a new name are someone else's. */
function followsDifficulty(
  seen: ReadonlySet<string>,
  between: readonly Piece[],
  piece: Piece,
): boolean {
  if (seen.size !== 1 || !seen.has(DIFFICULTY) || basicsIn(piece).length === 0) return false;
  const title = between.findLast(({ meaning }) => meaning?.kind !== "list");
  return !!title && title.startsParagraph && !title.meaning && standsAlone(title);
}
/** Characters with no basic numbers are told apart by a name after an empty line. */
function byParagraphs(block: readonly Piece[]): Piece[][] {
  const isTitle = (piece: Piece, place: number): boolean =>
    piece.startsParagraph && couldBeTitle(piece) && block.slice(place + 1, place + 3).some(isStat);
  const blocks: Piece[][] = [[]];
  const hasBasics = block.some((piece) => basicsIn(piece).length > 0);
  for (const [place, piece] of block.entries()) {
    if (!hasBasics && isTitle(piece, place) && blocks.at(-1)?.some(isStat)) blocks.push([]);
    blocks.at(-1)?.push(piece);
  }
  return blocks;
}

export function blocksOf(pieces: readonly Piece[]): Piece[][] {
  const blocks: Piece[][] = [];
  let seen = new Set<string>();
  let start = 0;
  let afterBasics = 0;
  for (const [place, piece] of pieces.entries()) {
    const nearest = pieces.slice(Math.max(afterBasics, place - 3), place);
    const opens =
      repeats(seen, piece) ||
      followsDifficulty(seen, nearest, piece) ||
      (seen.size > 0 && isTitled(piece, pieces[place - 1]));
    const title = opens ? titleAmong(pieces.slice(afterBasics, place), piece) : -1;
    if (title >= 0) {
      blocks.push(pieces.slice(start, afterBasics + title));
      start = afterBasics + title;
      seen = new Set(pieces.slice(start, place).flatMap(basicsIn));
    }
    const basics = basicsIn(piece);
    // A difficulty after other numbers may close this block, or open the next.
    const isSure = seen.size === 0 || !basics.includes(DIFFICULTY) || title >= 0;
    if (basics.length > 0 && isSure) afterBasics = place + 1;
    for (const name of basics) seen.add(name);
  }
  return [...blocks, pieces.slice(start)].flatMap(byParagraphs);
}
