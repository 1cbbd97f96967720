/** Takes out of a text what a PDF, Markdown or a word processor put into it. */

const UNSEEN = /[\u00ad\u200b-\u200f\u2060\ufeff]/g;
const LINE_END = /\r\n?|[\f\v\u0085\u2028\u2029]/g;
const BROKEN_WORD = /(?<=\p{L})[-\u00ad\u2010] *\n *(?=\p{L})/gu;
const RULE = /^(```\w*|[-=_*~|: ]{3,})$/;
const TABLE_RULE = /^(?=.*\|)[|: -]+$/;
const TERMINAL_COLOUR = /\p{Cc}\[[\d;]{1,20}m/gu;
const LIST_MARK = /[-–—*+•·▪■●◦‣\uf0b7]|\d{1,2}[.)]/.source;
const LINE_MARKS = new RegExp(`^(?:(?:#+|>|${LIST_MARK})\\s+)+`);
const BULLET = new RegExp(`^(?:${LIST_MARK})\\s`);
const EMPHASIS = /[*`]+|(?<![\p{L}\d])_+|_+(?![\p{L}\d])|\\(?=\p{P})/gu;
const LINK = /\[([^[\]]*)\]\(\w+:[^()]*\)/g;
const DOTS = /[●•⬤◆■○◦◯◇□](?: ?[●•⬤◆■○◦◯◇□])*/g;
const FILLED = /[●•⬤◆■]/g;
const CELL_BORDER = /[|\t]/;
const NUMBER_CELL = /^[\d/ ]+$/;

/** A lone bullet between two things parts them, unless the text rates its traits in dots. */
function withDotsCounted(text: string): string {
  const usesDots = [...text.matchAll(DOTS)].some(([run]) => run.length > 1);
  return text.replace(DOTS, (run: string, at: number) => {
    const followsNumber = /[\d)] ?$/.test(text.slice(Math.max(0, at - 2), at));
    const endsPiece = /^ ?([,;.(\n]|$)/.test(text.slice(at + 1, at + 3));
    const isBullet = run.length === 1 && !endsPiece && (followsNumber || !usesDots);
    return isBullet ? ";" : ` ${run.match(FILLED)?.length ?? 0}`;
  });
}

function cellsOf(line: string): string[] {
  return line
    .replace(/^\||\|$/g, "")
    .split(CELL_BORDER)
    .map((cell) => cell.trim());
}

/** In a table whose first row names the columns, each number gets its column's name. */
function withColumnsNamed(lines: readonly string[]): string[] {
  const named: string[] = [];
  let columns: string[] = [];
  for (const [place, line] of lines.entries()) {
    const cells = cellsOf(line);
    const below = cellsOf(lines[place + 1] ?? "");
    const numbersBelow = below.filter((cell) => NUMBER_CELL.test(cell)).length;
    if (cells.length === below.length && numbersBelow > 1 && !/\d/.test(line)) {
      columns = cells;
      continue;
    }
    if (cells.length !== columns.length) columns = [];
    const withName = (cell: string, column: number): string =>
      NUMBER_CELL.test(cell) ? `${columns[column] ?? ""} ${cell}` : cell;
    named.push(cells.map(withName).filter(Boolean).join("; "));
  }
  return named;
}

/** Items of a list that have neither a number nor a stop would run together without their marks. */
function withoutMarks(line: string, next = ""): string {
  const bare = line.replace(LINE_MARKS, "").replace(EMPHASIS, "");
  const runsOn = BULLET.test(line) && BULLET.test(next) && /^[^\d:]*\p{L}$/u.test(bare);
  return runsOn ? `${bare};` : bare;
}

export function cleanText(typed: string): string {
  const text = typed
    .normalize("NFKC")
    .replace(LINE_END, "\n")
    .replace(/ +/g, " ")
    .replace(BROKEN_WORD, "")
    .replace(UNSEEN, "")
    .replace(TERMINAL_COLOUR, "")
    .replace(LINK, "$1");
  const lines = text
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => !TABLE_RULE.test(line))
    .map((line, place, all) => (RULE.test(line) ? "" : withoutMarks(line, all[place + 1])));
  return withColumnsNamed(withDotsCounted(lines.join("\n")).split("\n")).join("\n");
}
