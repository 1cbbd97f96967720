/** One entry of the wound log: it marks boxes, changes a counter, or sets a switch. */
import type { Rules } from "../rulesets/choices";
import { isOneOf } from "../values";
import {
  BOXED_TRACKS,
  MARKED_TRACKS,
  SWITCHED_TRACKS,
  type BoxedTrack,
  type DamageType,
  type MarkedTrack,
  type TrackName,
  type WoundCause,
} from "./damage-types";

/** Damage or Hunger. A negative amount heals. */
export interface Harm {
  track: MarkedTrack;
  type: DamageType;
  amount: number;
  /** How much of the amount armour turned superficial. */
  softened?: number;
}

/** Raises or lowers a tracker. */
export interface Count {
  track: "tracker";
  amount: number;
  /** The tracker's id. A card knows one on someone else's sheet only by its name. */
  key?: string;
  label?: string;
}

/**
 * A status, a lasting power or a condition. An amount of 1 switches it on, and −1 switches off the
 * entries that
 * it names.
 */
export interface Switch {
  track: (typeof SWITCHED_TRACKS)[number];
  amount: number;
  /** The id of the status or the power. */
  key?: string;
  label?: string;
  /** As JSON: a condition's fields, or the answer to a lasting power's question. */
  data?: string;
}

/** What an entry does. */
export type Change = Harm | Count | Switch;

/** What an entry did when it was written, which no later change of size or ruleset alters. */
export interface Placement {
  /** The track's size then, or the tracker's maximum. */
  size: number;
  rules: Rules;
  /** For each point of damage, the number of the box that it marked, or 0 if it found none. */
  boxes: number[];
  /** How many of those points, from the first, had an empty box. The others worsened one. */
  filled: number;
  /** The marks that it took away, or the entries that it switched off, each named by `markName`. */
  clears: string[];
}

/**
 * Where one "set it to 3" stands among the others on its track, so that of two said at once only
 * one counts.
 */
export interface SetOrder {
  /** Shared by the entries that one click wrote. */
  edit: string;
  /** The last such edit that its author had seen. */
  after: string;
  /** One more than that edit's turn. 0 for an entry that adds or takes away, and sets nothing. */
  turn: number;
}

/** Where an entry came from. */
export interface Origin {
  cause: WoundCause;
  /** Who or what it came from, as plain text; may be empty. */
  source: string;
  /** The id of the chat message that it came from, or empty. */
  card: string;
  /** The server's time when its card came to owe it. */
  at?: number;
}

/**
 * The one shape that an actor's schema gives every entry. With no `size` it has yet to be placed:
 * see upgrade.ts.
 */
export interface StoredEntry extends Origin, Partial<Placement>, Partial<SetOrder> {
  track: TrackName;
  amount: number;
  type?: DamageType;
  softened?: number;
  key?: string;
  label?: string;
  data?: string;
  /** Its place in the log: one above the highest when it was written. */
  seq: number;
}

/** An entry as it is read. */
export type Entry<Kind extends Change = Change> = Kind &
  Origin &
  Placement &
  SetOrder & { seq: number };

export function isHarm<T extends Change>(change: T): change is Extract<T, Harm> {
  return isOneOf(MARKED_TRACKS, change.track);
}

export function isSwitch<T extends Change>(change: T): change is Extract<T, Switch> {
  return isOneOf(SWITCHED_TRACKS, change.track);
}

/** Whether it is damage or healing, on Health or Willpower. */
export function isOnBoxes<T extends Change>(
  change: T,
): change is Extract<T, Harm> & { track: BoxedTrack } {
  return isOneOf(BOXED_TRACKS, change.track);
}

/**
 * Every field spelled out, since Foundry may not fill in the defaults of a new entry, and merges a
 * rewritten one.
 */
export function wholeEntry(entry: StoredEntry): Required<StoredEntry> {
  // One literal, since Node 20 takes a hundred times as long over several spreads.
  return {
    type: "superficial",
    softened: 0,
    key: "",
    label: "",
    data: "",
    size: 0,
    rules: "resisted",
    boxes: [],
    filled: 0,
    clears: [],
    at: 0,
    edit: "",
    after: "",
    turn: 0,
    ...entry,
  };
}
