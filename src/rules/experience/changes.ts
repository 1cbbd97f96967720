/** Awards, purchases and their undoing, each as the one write that it comes to. */
import type { Character, Stats } from "../character/character";
import type { Specialty } from "../character/stats";
import { MAX_TRACKER } from "../limits";
import { sumOf } from "../values";
import { levelOf, nextDot, specialtyPrice } from "./prices";
import { experienceOf, xpLeft, xpTracker, type ExperienceEntry } from "./record";

/** What is written. `key` is the entry's, and also makes the same change twice count once. */
export interface ExperienceChange {
  key: string;
  entry: ExperienceEntry;
  /** What it adds to the balance. */
  amount: number;
  dot?: { trait: string; level: number };
  /** A specialty to add, or with none to remove. */
  specialty?: { id: string; added?: Specialty };
}

/** Why it cannot be done. Each code has a text under `xp` in lang/. */
export interface ExperienceRefusal {
  refused: "noPrice" | "tooDear" | "tooMuch" | "spent" | "builtOn" | "undoneAlready";
  price?: number;
  left?: number;
  max?: number;
}

/** An actor as it plays, and as it is stored. */
export interface Learner {
  character: Character;
  source: Stats;
}

type Result = ExperienceChange | ExperienceRefusal;

function nextSeq({ stats }: Character): number {
  return (experienceOf(stats).at(-1)?.[1].seq ?? 0) + 1;
}

function ifRoom(character: Character, change: ExperienceChange): Result {
  const max = character.stats.trackers[xpTracker(character.stats) ?? ""]?.max ?? MAX_TRACKER;
  return xpLeft(character) + change.amount > max ? { refused: "tooMuch", max } : change;
}

export function awarding(
  { character }: Learner,
  key: string,
  amount: number,
  reason: string,
): Result {
  return ifRoom(character, { key, amount, entry: { seq: nextSeq(character), amount, reason } });
}

function paying(
  character: Character,
  price: number,
  bought: Pick<ExperienceEntry, "reason" | "dot" | "specialty">,
): Result {
  const left = xpLeft(character);
  if (price > left) return { refused: "tooDear", price, left };
  const seq = nextSeq(character);
  // 0 − 0 is 0, where −0 would be stored as something else.
  const amount = 0 - price;
  const key = `xp${seq}-${bought.dot?.trait ?? bought.specialty ?? ""}`;
  return { key, amount, entry: { seq, amount, ...bought }, dot: bought.dot };
}

/** `name` is the trait's, for the record. */
export function buyingDot({ character, source }: Learner, trait: string, name: string): Result {
  const next = nextDot(character, source, trait);
  if (!next) return { refused: "noPrice" };
  const { level, price } = next;
  return paying(character, price, { reason: `${name} ${level}`, dot: { trait, level } });
}

export function buyingSpecialty(
  { character }: Learner,
  id: string,
  added: Specialty,
  reason = added.name,
): Result {
  const price = specialtyPrice(character);
  if (price === null) return { refused: "noPrice" };
  const paid = paying(character, price, { reason, specialty: id });
  return "refused" in paid ? paid : { ...paid, specialty: { id, added } };
}

/** A dot that has since been taken off by hand is only refunded. */
export function undoing(learner: Learner, key: string): Result {
  const { character } = learner;
  const standing = experienceOf(character.stats).filter(([, { undone }]) => !undone);
  const entry = new Map(standing).get(key);
  if (!entry) return { refused: "undoneAlready" };
  const { amount, dot, seq } = entry;
  if (amount > xpLeft(character)) return { refused: "spent" };
  if (dot && standing.some(([, later]) => later.seq > seq && later.dot?.trait === dot.trait))
    return { refused: "builtOn" };
  return ifRoom(character, takingBack(learner, key, entry));
}

/**
 * Whether undoing or restoring this entry of the wound log would take XP that a later purchase
 * needed. The balance would stop at 0, and the purchase be had for less.
 */
export function takesSpent(character: Character, kind: "undo" | "restore", key: string): boolean {
  const { entries, done } = character.tracks;
  const tracker = xpTracker(character.stats);
  const own = entries.filter(([, entry]) => entry.track === "tracker" && entry.key === tracker);
  const place = own.findIndex(([each]) => each === key);
  const amount = own[place]?.[1].amount;
  if (amount === undefined) return false;
  const taken = kind === "undo" ? amount : -amount;
  let balance = xpLeft(character);
  for (const [later, { cause }] of own.slice(place + 1).reverse()) {
    if (cause === "experience" && balance < taken) return true;
    balance -= sumOf((done.get(later) ?? []).map((change) => change.amount));
  }
  return false;
}
/** Whether this purchase crossed another, and the XP did not stretch to both. */
export function isOverdrawn({ tracks }: Character, key: string): boolean {
  const own = new Map(tracks.entries).get(key);
  return tracks.entries.some(([each, { cause, seq, amount }]) => {
    const paid = sumOf((tracks.done.get(each) ?? []).map((change) => change.amount));
    return cause === "experience" && seq === own?.seq && paid > amount;
  });
}

export function takingBack(
  { character, source }: Learner,
  key: string,
  entry: ExperienceEntry,
): ExperienceChange {
  const { amount, dot, specialty } = entry;
  const change: ExperienceChange = { key, amount: 0 - amount, entry: { ...entry, undone: true } };
  const level = dot ? (levelOf(character, source, dot.trait) ?? 0) : 0;
  // A tracker that has fallen since did so in play, and would be one lower without the purchase.
  const isTracker = dot && Object.hasOwn(source.trackers, dot.trait);
  if (dot && level >= (isTracker ? 1 : dot.level))
    change.dot = { trait: dot.trait, level: level - 1 };
  if (specialty && Object.hasOwn(source.specialties, specialty))
    change.specialty = { id: specialty };
  return change;
}
