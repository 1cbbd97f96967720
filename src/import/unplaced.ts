/** Words whatever the readers left in a file, without the empty fields and bookkeeping of its schema. */
import type { Unplaced } from "./character";
import { bare, fieldsAt, flagOf, isFields, keysOf, numberOf, textOf, type Fields } from "./fields";
import { plainText } from "./plain-text";

/** Ids, display settings and derived totals. */
const BOOKKEEPING = new RegExp(
  "^(_.*|.*[vV]ersion|(uu|parent|macro|secondaryability)?id|settings|sort|order|total|roll|max|label|type|game|" +
    "im(g|age)|icon|locked|visible|active(When)?|selected.*|displayWhen.*|hasSkill.*|derived.*|" +
    "is(created|visible|rollable|active|favorited|removable|equipped|weapon))$",
);
/** Where `max` is something the player typed, not the length of a row of dots. */
const TYPED_MAXIMUM = ["exp", "clip"];
/** These read well with no label, and come first. */
const SELF_EVIDENT = ["name", "value", "permanent", "summary", "description", "details"];
/** Each of their fields is a subject of its own. */
const FOLDERS = ["headers", "bio", "advantages", "ephemeral"];

export function labelOf(key: string): string {
  const words = key.replace(/([a-z])([A-Z])/g, "$1 $2").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** WoD20 stores translation keys, whose last part is the word itself. */
function wordsOf(value: unknown): string {
  const text = plainText(textOf(value));
  return /^wod\.[\w.]+$/.test(text) ? text.slice(text.lastIndexOf(".") + 1) : text;
}

function describeField(fields: Fields, key: string): string {
  if (flagOf(fields[key])) return labelOf(key.replace(/^(is|has)/, ""));
  const text = describe(fields[key], key);
  if (!text || SELF_EVIDENT.includes(key)) return text;
  return text.includes("; ") ? `${labelOf(key)} (${text})` : `${labelOf(key)}: ${text}`;
}

/** Zero and a flag say nothing without their key. */
function describeScalar(value: unknown): string {
  if (numberOf(value) === 0 || flagOf(value) !== undefined) return "";
  return wordsOf(value);
}

function describeList(list: unknown[]): string {
  const entries = list.map((entry) => describe(entry)).filter(Boolean);
  const separator = list.some(isFields) ? "\n" : ", ";
  return entries.join(separator);
}

function isWorthShowing(key: string, parentKey: string): boolean {
  if (key === "max") return TYPED_MAXIMUM.includes(parentKey);
  return !BOOKKEEPING.test(key);
}

function describeObject(value: Fields, ownKey: string): string {
  const first = SELF_EVIDENT.filter((key) => key in value);
  const others = keysOf(value).filter((key) => !SELF_EVIDENT.includes(key) && isWorthShowing(key, ownKey));
  const parts = [...first, ...others].map((key) => describeField(value, key)).filter(Boolean);
  // A label or type alone is schema; beside a value it says which path, or what kind of power.
  const caption = wordsOf(value.type) || wordsOf(value.label);
  if (parts.length > 0 && caption && bare(caption) !== bare(ownKey)) parts.push(caption);
  return parts.join("; ");
}

/** Any value as text, which is empty if the value says nothing. `ownKey` is the key that it was found under. */
export function describe(value: unknown, ownKey = ""): string {
  if (!isFields(value)) return describeScalar(value);
  if (Array.isArray(value)) return describeList(value);
  return describeObject(value, ownKey);
}

export function unplacedFields(fields: Fields): Unplaced[] {
  return keysOf(fields).flatMap((key) => {
    if (BOOKKEEPING.test(key)) return [];
    if (FOLDERS.includes(key) && isFields(fields[key])) return unplacedFields(fieldsAt(fields, key));
    const text = describe(fields[key], key);
    if (!text && !flagOf(fields[key])) return [];
    return [{ label: labelOf(key), text }];
  });
}
