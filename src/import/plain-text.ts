/**
 * Rich text to plain text. The result is still untrusted, and must be shown as text. No HTML parser is used, since many
 * fields hold plain notes, and a parser would swallow "<unknown>" and all that follows "x<y".
 */
import { decodeHTMLStrict } from "entities/decode";

const BLOCKS = /^(p|div|br|hr|li|tr|h[1-6]|blockquote|section|pre|details|summary)$/;
/** Only known tags go, so that "<unknown>" in a plain note stays. */
const INLINE = /^([abisu]|em|strong|span|font|img|ul|ol|su[bp]|code|mark|table|tbody|thead|t[dh]|script|style)$/;

/** A match gives up at the next opening tag, so that a run of unclosed ones is not searched to the end each time. */
const STYLE_ELEMENT = /<style\b(?:(?!<style\b).)*?<\/style\s*>/gis;
const TAG = /<\/?(\w{1,10})(?:[\s/][^<>]*)?>/g;
const ENTITY = /&#?\w{1,32};/g;
const REPLACEMENT_CHARACTER = "\ufffd";

function replaceTag(tag: string, name: string): string {
  const lower = name.toLowerCase();
  if (BLOCKS.test(lower)) return "\n";
  if (!INLINE.test(lower)) return tag;
  const address = / (?:href|src)="(?!data:)([^"]+)"/.exec(tag)?.[1];
  if (address) return `(${address}) `;
  const isCell = lower === "td" || lower === "th";
  return isCell ? " " : "";
}

/** A number that is no character stays as it was written. */
function replaceEntity(entity: string): string {
  const decoded = decodeHTMLStrict(entity);
  return decoded === REPLACEMENT_CHARACTER ? entity : decoded;
}

function replaceGap(gap: string): string {
  return /[\r\n]/.test(gap) ? "\n" : " ";
}

export function plainText(html: string): string {
  return html
    .replace(STYLE_ELEMENT, "")
    .replace(TAG, replaceTag)
    .replace(ENTITY, replaceEntity)
    .replace(/\s+/g, replaceGap)
    .trim();
}

/** For names and messages: no line breaks, control characters or terminal colours. */
export function oneLine(text: string): string {
  return text
    .replace(/\p{Cc}(\[[\d;]{1,20}m)?/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}
