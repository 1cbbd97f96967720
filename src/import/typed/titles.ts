/** Tells a character's name from the headings and the prose around it. */
import type { Piece } from "./pieces";

const MAX_TITLE = 60;
const MAX_TITLE_WORDS = 6;
/** A heading over a part of an adventure, or over a group of its characters. */
const HEADING =
  /^(chapter|session|scene|act|part|appendix) |\b([ns]pcs|characters|cast|antagonists|allies|enemies|mortals|animals|ghouls|vampires)\b/i;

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

/** Whether it starts a line, and could be a name there. */
export function isTitleLine(piece: Piece, next?: Piece): boolean {
  return piece.startsLine && couldBeTitle(piece) && standsAlone(piece, next);
}

/** Whether these are an NPC's pools, in the line of what comes before them. */
export function isPoolsBeside(piece?: Piece): boolean {
  return piece?.meaning?.kind === "pools" && !piece.startsLine;
}

/** Of the pieces between two characters' basic numbers, the place of the second one's title. */
export function titleAmong(between: readonly Piece[], next: Piece): number {
  const all = [...between, next];
  // A label on a line of its own can be a name. With text after it, it is a part of a block.
  const titles = between.filter(
    (piece, place) =>
      couldBeTitle(piece) &&
      standsAlone(piece, all[place + 1]) &&
      !all[place - 1]?.isLabel &&
      (!piece.isLabel || piece.meaning !== undefined || all[place + 1]?.meaning !== undefined),
  );
  // A name has its numbers or a line such as Clan after it, and a part of a biography has prose.
  const opensBlock = (title: Piece): boolean => {
    const after = all[all.indexOf(title) + 1];
    return after === next || (after?.meaning?.kind === "field" && !after.meaning.isLong);
  };
  const openings = titles.filter(({ startsParagraph }) => startsParagraph);
  const title =
    openings.findLast(opensBlock) ??
    openings.at(-1) ??
    all.findLast(({ startsParagraph }) => startsParagraph) ??
    titles.findLast(({ startsLine }) => startsLine) ??
    all.findLast(({ startsLine }) => startsLine) ??
    titles.at(-1);
  return title ? all.indexOf(title) : -1;
}

/**
 * How many of a block's pieces are headings above its name. Their words show that, or a colon or an
 * empty line above a name that has its pools beside it.
 */
export function headingsIn(text: string, block: readonly Piece[]): number {
  const firstKnown = block.findIndex(({ meaning }) => meaning !== undefined);
  let count = 0;
  for (const [place, piece] of block.slice(0, firstKnown + 1).entries()) {
    const next = block[place + 1];
    if (place === 0 || !isTitleLine(piece, next)) continue;
    const isParted = block[place - 1]?.isLabel || (piece.startsParagraph && !piece.isLabel);
    const above = text.slice(block[count]?.start, piece.start);
    if (!HEADING.test(above) && !(isParted && isPoolsBeside(next))) break;
    count = place;
  }
  return count;
}
