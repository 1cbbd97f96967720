/** Sorts one character's pieces by what they are, using the labels that they come after. */
import { isSameName } from "../../rules/character/names";
import { CATEGORIES } from "../../rules/character/traits";
import type { ItemData } from "../character";
import type { SourcePower } from "../powers/source-power";
import { oneLine } from "../plain-text";
import {
  PATHS_HEADING,
  POWERS_HEADING,
  SKILLS_HEADING,
  type Meaning,
  type Rated,
} from "./meanings";
import { isBonus, type Span } from "./phrases";
import { isStat, type Piece } from "./pieces";
import { couldBeTitle, headingsIn } from "./titles";

/** A number of the text. An `ownSkill` is one under Skills whose name we do not know. */
export type Stat = (Rated | { kind: "ownSkill"; name: string }) & {
  value: number;
  piece: Piece;
};

/** What a text says of one character. */
export interface StatBlock {
  stats: Stat[];
  fields: { name: string; text: string; span: Span }[];
  natures: Extract<Meaning, { kind: "nature" }>[];
  items: ItemData[];
  powers: SourcePower[];
  unplaced: Span[];
}

const DOTS_IN_BRACKETS = /^\s*(\d+)(?:[ -]?(?:pts?|points?|dots?)\.?)?$/i;

/** Whether a piece is past the end of the text that a label heads. */
function endsText(piece: Piece): boolean {
  return (
    piece.startsParagraph ||
    isStat(piece) ||
    (piece.isLabel && (piece.startsLine || !!piece.meaning))
  );
}

/** Reads the pieces in turn. */
class Sorter {
  readonly block: StatBlock = {
    stats: [],
    fields: [],
    natures: [],
    items: [],
    powers: [],
    unplaced: [],
  };
  readonly #text: string;
  readonly #pieces: readonly Piece[];
  #place = 0;
  /** That of the list that is being read. */
  #heading = "";
  #isInLine = false;

  constructor(text: string, pieces: readonly Piece[]) {
    this.#text = text;
    this.#pieces = pieces;
    this.#title();
    for (let piece = this.#next(); piece; piece = this.#next()) this.#sort(piece);
  }

  #next(fits: (piece: Piece) => boolean = () => true): Piece | undefined {
    const piece = this.#pieces[this.#place];
    if (!piece || !fits(piece)) return undefined;
    this.#place++;
    return piece;
  }

  /** Where the pieces end that follow and fit. */
  #endOfRun({ end }: Span, fits: (piece: Piece) => boolean): number {
    for (let piece = this.#next(fits); piece; piece = this.#next(fits)) end = piece.end;
    return end;
  }

  #field(name: string, from: number, span: Span): void {
    const text = oneLine(this.#text.slice(from, span.end)).replace(/^[\s:=]+|[\s:=–—-]+$/g, "");
    if (text) this.block.fields.push({ name, text, span });
  }

  /** The name is what comes first, as far as its line goes or until something known. */
  #title(): void {
    this.#place = headingsIn(this.#text, this.#pieces);
    this.block.unplaced.push(...this.#pieces.slice(0, this.#place));
    const first = this.#pieces[this.#place];
    const isNamed = this.#pieces.some(({ meaning }) => meaning?.name === "Name");
    if (!first || isNamed || !couldBeTitle(first)) return;
    const end = first.meaning
      ? first.end
      : this.#endOfRun(first, (piece) => !piece.meaning && (piece === first || !piece.startsLine));
    this.#field("Name", first.start, { start: first.start, end });
  }

  #labelled(label: Piece, { name, isLong }: Extract<Meaning, { kind: "field" }>): void {
    const { start, numbers } = label;
    if (numbers.length > 0) {
      this.#field(name, start + this.#text.slice(start).search(/\d/), label);
      return;
    }
    const first = this.#next((piece) => !endsText(piece)) ?? label;
    const goesOn = (piece: Piece): boolean =>
      !endsText(piece) && (isLong || !(piece.startsLine || piece.meaning));
    this.#field(name, label.end, { start, end: this.#endOfRun(first, goesOn) });
  }

  /** In a list, an unknown name is added to the sheet. An unknown label takes its text along. */
  #unknown(piece: Piece): void {
    const { name, numbers, brackets, isLabel, start } = piece;
    const heading = this.#heading;
    const [value] = numbers;
    if (heading === POWERS_HEADING && name && !(isLabel && piece.startsLine)) {
      if (!isLabel) this.block.powers.push({ name, level: value, text: brackets });
      else this.block.unplaced.push(piece);
    } else if (heading && name && value !== undefined && numbers.length === 1 && !isBonus(name)) {
      const kind = heading === SKILLS_HEADING ? "ownSkill" : "ownTrait";
      this.block.stats.push({ kind, name, heading, value, piece });
    } else if (isLabel) {
      this.#heading = "";
      this.block.unplaced.push({ start, end: this.#endOfRun(piece, (next) => !endsText(next)) });
    } else this.block.unplaced.push(piece);
  }

  #thing(piece: Piece, meaning: Extract<Meaning, { kind: "item" | "nature" }>): void {
    const { block } = this;
    if (piece.numbers.length + piece.brackets.length > 0) block.unplaced.push(piece);
    if (meaning.kind === "nature") block.natures.push(meaning);
    else if (meaning.item.type === "preset")
      block.fields.push({ name: meaning.item.system.fills, text: meaning.name, span: piece });
    else if (meaning.item.type === "power") block.powers.push({ name: meaning.name, text: [] });
    else if (!block.items.some(({ name }) => isSameName(name, meaning.name)))
      block.items.push(structuredClone(meaning.item));
  }

  /** A list that begins beside its label ends with its line, unless that is only wrapped. */
  #endsList(piece: Piece): boolean {
    const before = this.#pieces[this.#place - 2];
    if (before?.meaning?.kind === "list") {
      this.#isInLine = !piece.startsLine;
      return false;
    }
    const isWrapped = this.#text.slice(before?.end, piece.start).trim() !== "";
    const isFinished = piece.startsLine && !isWrapped && before?.numbers.length === 1;
    return piece.startsParagraph || (this.#isInLine && isFinished);
  }

  /** In a list, an unknown name may go on after a colon or a line end, or have its dots in brackets. */
  #unbroken(piece: Piece): Piece {
    if (this.#heading === "" || piece.numbers.length > 0) return piece;
    const [, dots] = DOTS_IN_BRACKETS.exec(piece.brackets[0] ?? "") ?? [];
    if (dots) return { ...piece, numbers: [Number(dots)], brackets: piece.brackets.slice(1) };
    if (piece.startsLine || (piece.isLabel && this.#heading === POWERS_HEADING)) return piece;
    const gap = piece.isLabel ? " " : "\n";
    const rest = this.#next(
      ({ start, meaning, numbers }) =>
        !meaning && numbers.length === 1 && this.#text.slice(piece.end, start) === gap,
    );
    if (!rest) return piece;
    // "Craft: Painting 2" is "Craft (Painting) 2".
    const naming = piece.isLabel
      ? { name: piece.name, brackets: [rest.name, ...rest.brackets] }
      : { name: `${piece.name} ${rest.name}` };
    return { ...rest, start: piece.start, ...naming };
  }

  /** In a list, "Nature 2" is a Realm, "Generation 2" a Background and "Path of Blood 2" no morality. */
  #isNamesake({ meaning, numbers, startsLine }: Piece): boolean {
    if (meaning?.kind === "tracker") return this.#heading === PATHS_HEADING && !!meaning.insteadOf;
    return meaning?.kind === "field" && this.#heading !== "" && numbers.length === 1 && !startsLine;
  }

  #sort(piece: Piece): void {
    const { meaning, numbers } = piece;
    if (this.#endsList(piece)) this.#heading = "";
    if (!meaning || this.#isNamesake(piece)) this.#unknown(this.#unbroken(piece));
    else if (meaning.kind === "list")
      this.#heading = isColumn(meaning.name) ? this.#heading : meaning.heading;
    else if (meaning.kind === "field") this.#labelled(piece, meaning);
    else if (meaning.kind === "item" || meaning.kind === "nature") this.#thing(piece, meaning);
    else if (meaning.kind === "pools") {
      for (const [place, name] of CATEGORIES.entries())
        this.block.stats.push({ kind: "trait", name, value: numbers[place] ?? 0, piece });
    } else this.block.stats.push({ ...meaning, value: numbers[0] ?? 0, piece });
  }
}

/** "Physical:" parts a list of skills, and does not end it. */
function isColumn(label: string): boolean {
  return CATEGORIES.some((category) => isSameName(category, label));
}

export function statBlockOf(text: string, pieces: readonly Piece[]): StatBlock {
  return new Sorter(text, pieces).block;
}
