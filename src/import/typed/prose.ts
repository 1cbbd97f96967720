/** Takes its meaning from what only looks like a stat or a thing, since it stands in a sentence. */
import type { Meanings } from "./meanings";
import { isStat, type Piece } from "./pieces";
import { isPoolsBeside } from "./titles";

type Prose = "notes" | "field" | "value" | "sentence" | null;

const PROSE_LABEL =
  /\b(special|notes?|description|appearance|history|personality|tactics|hints|image|quote|bane)$/i;
/** What comes before a date, and is no name. */
const DATED = /\b(on|since|until|from|by|seen|met|born|died|hired)$/i;
/** A sentence cannot stop here. */
const UNFINISHED =
  /(,|\b(an?|the|his|her|their|ha[sd]|have|with|and|or|of|to|at|gains|uses|rolls))\n$/i;
/** Enough characters to hold any of those words, and the space before it. */
const LAST_WORD = 8;

/**
 * In "waited for 3 hours" the sentence goes on after the number, so that is no Fortitude 3. A whole
 * name that follows something known is in no sentence: "6/3/3 brawl 7 broken bottle".
 */
function forgetMidSentence(text: string, meanings: Meanings, pieces: readonly Piece[]): void {
  for (const [place, piece] of [...pieces.entries()].toReversed()) {
    const [previous, next] = [pieces[place - 1], pieces[place + 1]];
    const runsOn =
      next && !next.meaning && !next.isLabel && text.slice(piece.end, next.start) === " ";
    if (!runsOn || piece.numbers.length !== 1) continue;
    const isListed = previous?.meaning && !piece.startsLine && meanings.rated(piece.name);
    if (!isListed) piece.meaning = undefined;
  }
}

/** What a piece starts, if anything: a text under a label, or a sentence with none. */
function proseFrom({ name, meaning, isLabel, startsLine, startsParagraph }: Piece): Prose {
  if (isLabel && meaning?.kind === "field") return meaning.isLong ? "field" : "value";
  if (meaning) return null;
  if (isLabel) return PROSE_LABEL.test(name) ? "notes" : null;
  return startsLine && !startsParagraph && name.split(" ").length > 3 ? "sentence" : null;
}

/** Whether it starts its line, or follows a name that starts a line or a clause. */
function followsName(text: string, piece: Piece, name = piece): boolean {
  const before = text.slice(Math.max(0, name.start - 2), name.start);
  return piece.startsLine || name.startsLine || /[;.] $/.test(before);
}

function textBefore(text: string, piece: Piece, previous?: Piece): string {
  const { end = 0, isLabel = false } = previous ?? {};
  // A label's colon is its last character.
  return text.slice(isLabel ? end - 1 : end, piece.start);
}

/** Whether a piece only looks like a stat or a thing, where it stands. Pools in prose are a date. */
function isProse(text: string, prose: Prose, piece: Piece, previous?: Piece): boolean {
  if (prose === null) return false;
  const before = textBefore(text, piece, previous);
  const kind = piece.meaning?.kind;
  if (kind === "pools") return /^: ?$/.test(before) || !followsName(text, piece, previous);
  if (kind === "item") return prose === "sentence" && !piece.startsLine;
  if (!isStat(piece)) return false;
  if (prose === "sentence") return before === " " && !previous?.meaning;
  return prose === "notes" || (prose === "field" && before === " ");
}

function endsProse(text: string, prose: Prose, piece: Piece): boolean {
  const { meaning, isLabel, startsLine, startsParagraph, start, end } = piece;
  if (startsParagraph || (isLabel && meaning)) return true;
  const isWrapped = UNFINISHED.test(text.slice(Math.max(0, start - LAST_WORD), start));
  if (startsLine) return isLabel || (isStat(piece) && !(prose === "notes" && isWrapped));
  return meaning !== undefined && prose !== "notes" && text.slice(start, end).includes(":");
}

/** "Special: as a wolf she has Physical 8" gives her no pool, and starts no other character. */
function forgetUnderLabels(text: string, pieces: readonly Piece[]): void {
  let prose: Prose = null;
  for (const [place, piece] of pieces.entries()) {
    if (endsProse(text, prose, piece)) prose = null;
    if (isProse(text, prose, piece, pieces[place - 1])) piece.meaning = undefined;
    // They start the next character.
    if (piece.meaning?.kind === "pools") prose = null;
    prose = prose === "notes" ? prose : (proseFrom(piece) ?? prose);
  }
}

/** "Last seen 12/3/19" is no NPC. */
function forgetDates(pieces: readonly Piece[]): void {
  for (const [place, piece] of pieces.entries())
    if (isPoolsBeside(piece) && DATED.test(pieces[place - 1]?.name ?? ""))
      piece.meaning = undefined;
}

export function forgetProse(text: string, meanings: Meanings, pieces: readonly Piece[]): void {
  forgetDates(pieces);
  forgetMidSentence(text, meanings, pieces);
  forgetUnderLabels(text, pieces);
}
