/** Cuts a text at its punctuation and after each number, before anything is known of its words. */

/** Something in the text, and where it is. */
export interface Span {
  start: number;
  end: number;
}

/** Words, with the number and the brackets that follow them: "Academics (History) 3". */
export interface Phrase extends Span {
  words: (Span & { text: string })[];
  /** More than one for "3/2" and "7/5/5". */
  numbers: number[];
  brackets: string[];
  /** Whether a colon follows its words, and no number. */
  isLabel: boolean;
}

const TOKEN = new RegExp(
  [
    /(?<brackets>[([](?:[^()[\]]|\([^()]*\))*[)\]])/,
    /(?<numbers>\d{1,6}(?: ?\/\s?\d{1,6}| \/ \d{1,6})*)(?![\p{L}\d]|\.\d)/u,
    /(?<colon>[:=])/,
    /(?<gap>[,;./]+(?![”"’])|\n\s*\n|(?<=\s)(?:[-–—·&]+|and)(?=\s))/,
    // The full stop of a title parts nothing, so "Mr. Knife" is a name and no weapon.
    /(?<word>(?:Mrs?|Ms|Dr|Prof|Sgt|Lt|Fr|St)\.(?= \p{L})|\d[\p{L}\d.]*|[^\s\d,;./:=()[\]]+|\S)/u,
  ]
    .map(({ source }) => source)
    .join("|"),
  "giu",
);

/** What may follow a number that a separator has parted from its name, as in a table. */
const ENDS_THERE = /^ ?([,;.(\n]|$)/;

/** An NPC's three pools need no name. With 20 or more in it, it is a date. */
export const POOLS = /^1?\d(\s*\/\s*1?\d){2}$/;

/** Whether the number after these words is a bonus, as in "Brawl +2", and so not the trait's own. */
export function isBonus(words: string): boolean {
  return words.endsWith("+");
}

function phraseAt(start: number): Phrase {
  return { start, end: start, words: [], numbers: [], brackets: [], isLabel: false };
}

export function phrasesOf(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  let isParted = true;
  for (const { 0: token, index: start, groups = {} } of text.matchAll(TOKEN)) {
    const end = start + token.length;
    let phrase = phrases.at(-1);
    if (groups.colon && phrase?.numbers.length === 0) Object.assign(phrase, { isLabel: true, end });
    if (groups.gap ?? groups.colon) {
      isParted = true;
      continue;
    }
    if (groups.numbers && ENDS_THERE.test(text.slice(end, end + 2))) isParted = false;
    if (!phrase || !continues(phrase, groups, isParted)) {
      phrase = phraseAt(start);
      phrases.push(phrase);
    }
    extend(phrase, groups, { start, end });
    isParted = false;
  }
  return phrases;
}

type Token = Partial<Record<string, string>>;

function continues(phrase: Phrase, token: Token, isParted: boolean): boolean {
  if (POOLS.test(token.numbers ?? "")) return false;
  if (token.numbers) return phrase.numbers.length === 0 && (phrase.isLabel || !isParted);
  if (isParted) return false;
  return !token.word || phrase.numbers.length + phrase.brackets.length === 0;
}

function extend(phrase: Phrase, { word, numbers, brackets }: Token, span: Span): void {
  phrase.end = span.end;
  if (word) phrase.words.push({ ...span, text: word });
  if (brackets) phrase.brackets.push(brackets.slice(1, -1).replace(/\s+/g, " ").trim());
  if (!numbers) return;
  phrase.numbers = numbers.split("/").map(Number);
  phrase.isLabel = false;
}
