/**
 * Finds the names in each phrase. A line may end in the middle of a name, as in a PDF, or between
 * two that nothing else parts, so the names themselves have to decide.
 */

import type { Meaning, Meanings } from "./meanings";
import { isBonus, phrasesOf, POOLS, type Phrase, type Span } from "./phrases";

/** One name with its numbers and brackets. With no `meaning`, it is unknown. */
export interface Piece extends Span, Pick<Phrase, "numbers" | "brackets" | "isLabel"> {
  name: string;
  meaning?: Meaning;
  startsLine: boolean;
  /** Whether an empty line comes before it. */
  startsParagraph: boolean;
  endsSentence: boolean;
}

type Words = Phrase["words"];

const MAX_WORDS = 5;

function nameOf(words: Words): string {
  return words.map(({ text }) => text).join(" ");
}

function spaceBefore(text: string, start: number): string {
  let from = start;
  while (from > 0 && /\s/.test(text.charAt(from - 1))) from--;
  return from === 0 ? "\n\n" : text.slice(from, start);
}

function linesOf(text: string, words: Words): Words[] {
  const lines: Words[] = [];
  for (const word of words) {
    if (lines.length === 0 || spaceBefore(text, word.start).includes("\n")) lines.push([]);
    lines.at(-1)?.push(word);
  }
  return lines;
}

/** `tail` is the phrase whose numbers, brackets and colon belong to these words. */
function pieceOf(text: string, words: Words, meaning?: Meaning, tail?: Phrase): Piece {
  const start = words[0]?.start ?? tail?.start ?? 0;
  const lineEnds = spaceBefore(text, start).split("\n").length - 1;
  const { numbers = [], brackets = [], isLabel = false, end = words.at(-1)?.end ?? 0 } = tail ?? {};
  const place = { start, end, startsLine: lineEnds > 0, startsParagraph: lineEnds > 1 };
  const endsSentence = /[.!?]/.test(text.slice(end - 1, end + 1));
  return { ...place, endsSentence, name: nameOf(words), meaning, numbers, brackets, isLabel };
}

/** Words with no number: each line is a thing, a list's label or unknown, or two lines are one. */
function barePieces(text: string, meanings: Meanings, words: Words, tail?: Phrase): Piece[] {
  const known = (some: Words): Meaning | undefined => {
    const label = meanings.label(nameOf(some));
    return label?.kind === "list" ? label : meanings.thing(nameOf(some));
  };
  const lines = linesOf(text, words);
  const pieces: Piece[] = [];
  for (let place = 0; place < lines.length; place++) {
    const joined = lines.slice(place, place + 2).flat();
    const isBroken = place + 1 < lines.length && known(joined) !== undefined;
    const own = isBroken ? joined : (lines[place] ?? []);
    if (isBroken) place++;
    const piece = pieceOf(text, own, known(own), place === lines.length - 1 ? tail : undefined);
    // What opens a paragraph is more likely a character's name than part of a weapon's.
    if (!piece.startsParagraph) piece.meaning ??= meanings.gearFrom(piece.name);
    if (!piece.startsLine) piece.meaning ??= meanings.gearIn(piece.name);
    pieces.push(piece);
  }
  return pieces;
}

/** What these words mean just before the phrase's numbers or colon. */
function endingMeaning(meanings: Meanings, { numbers }: Phrase, name: string): Meaning | undefined {
  const label = meanings.label(name);
  if (numbers.length === 0) return label;
  const rated = meanings.rated(name);
  // "Health 5/7" may be a size or wounds. In "Hunger 2/5" and "Blood Pool 14/2" the points come first.
  const isPoints = numbers.length === 2 && (rated?.kind === "tracker" || rated?.kind === "hunger");
  if (rated && (isPoints || new Set(numbers).size === 1)) return rated;
  return label?.kind === "field" ? label : undefined;
}

/** The name at the end of a phrase: the longest that is whole, or else all its last line. */
function endingOf(text: string, meanings: Meanings, phrase: Phrase): [Words, Meaning?] {
  const { words, numbers } = phrase;
  const line = linesOf(text, words).at(-1) ?? [];
  if (numbers.length > 0 && isBonus(nameOf(line))) return [line, meanings.thing(nameOf(line))];
  for (let count = Math.min(words.length, MAX_WORDS); count > 0; count--) {
    const ending = words.slice(-count);
    const meaning = endingMeaning(meanings, phrase, nameOf(ending));
    // Punctuation before the name belongs to what came earlier.
    if (meaning && /\p{L}/u.test(ending[0]?.text ?? "")) return [ending, meaning];
  }
  if (numbers.length !== 1) return [line];
  return [line, meanings.ratedFrom(nameOf(line)) ?? meanings.thing(nameOf(line))];
}

function piecesIn(text: string, meanings: Meanings, phrase: Phrase): Piece[] {
  const { words, numbers, isLabel } = phrase;
  if (POOLS.test(numbers.join("/")))
    return [pieceOf(text, [], { kind: "pools", name: "pools" }, phrase)];
  if (words.length === 0) return [pieceOf(text, [], undefined, phrase)];
  if (numbers.length === 0 && !isLabel) return barePieces(text, meanings, words, phrase);
  const [ending, meaning] = endingOf(text, meanings, phrase);
  const before = barePieces(text, meanings, words.slice(0, -ending.length));
  return [...before, pieceOf(text, ending, meaning, phrase)];
}

export function piecesOf(text: string, meanings: Meanings): Piece[] {
  return phrasesOf(text).flatMap((phrase) => piecesIn(text, meanings, phrase));
}

/** Whether it gives the sheet a number. */
export function isStat({ meaning, numbers }: Piece): boolean {
  return numbers.length > 0 && meaning !== undefined && meaning.kind !== "item";
}
