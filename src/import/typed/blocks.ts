/** Finds where one character ends and the next begins. */
import { ATTRIBUTES, CATEGORIES } from "../../rules/character/traits";
import { isOneOf } from "../../rules/values";
import { DIFFICULTY } from "./meanings";
import { isStat, type Piece } from "./pieces";
import { couldBeTitle, isPoolsBeside, isTitleLine, titleAmong } from "./titles";

/** Enough pieces for a name, what comes before it, and the labels of lists after it. */
const LOOK_BACK = 4;

/** The numbers that a piece gives, of those that every character has only once. */
function basicsIn({ meaning, numbers }: Piece): readonly string[] {
  if (!meaning || numbers.length === 0) return [];
  if (meaning.kind === "pools") return CATEGORIES;
  return isOneOf([...CATEGORIES, ...ATTRIBUTES, DIFFICULTY], meaning.name) ? [meaning.name] : [];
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

/**
 * A block may have nothing but a difficulty, and so repeat nothing of its neighbour's. Then a name
 * parts the two. `before` are the pieces just before this one.
 */
function isNamedAnew(seen: ReadonlySet<string>, before: readonly Piece[], piece: Piece): boolean {
  if (seen.size === 0 || basicsIn(piece).length === 0) return false;
  const place = before.findLastIndex(({ meaning }) => meaning?.kind !== "list");
  const [last, title] = [before[place - 1], before[place]];
  if (!title || !isTitleLine(title)) return false;
  const followsDifficulty = seen.size === 1 && seen.has(DIFFICULTY);
  if (followsDifficulty) return title.startsParagraph || isPoolsBeside(piece);
  if (piece.meaning?.name !== DIFFICULTY || title.isLabel || piece.startsParagraph) return false;
  // With no empty line above it, it may be the end of a text that was wrapped.
  return title.startsParagraph || last?.meaning !== undefined;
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
    const before = pieces.slice(Math.max(0, place - LOOK_BACK), place);
    const opens = repeats(seen, piece) || isNamedAnew(seen, before, piece);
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
