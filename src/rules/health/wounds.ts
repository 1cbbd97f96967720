/**
 * Health, Willpower, Hunger, trackers and what is switched on are the fold of an actor's wound log.
 */
import { MAX_HUNGER } from "../limits";
import { RULESETS } from "../rulesets";
import { recordOf } from "../values";
import { trackOf } from "./boxes";
import { BOXED_TRACKS } from "./damage-types";
import type { Entry, StoredEntry, Switch } from "./entry";
import type { WoundLog } from "./log";
import { foldMarks, type FoldedMarks } from "./marking";
import { foldSwitches } from "./switches";
import { foldTrackers, type TrackerValues } from "./trackers";
import type { Track, TrackTerms } from "./tracks";
import { placedEntries } from "./upgrade";

/** What a log comes to. */
export interface Tracks extends TrackTerms, FoldedMarks, TrackerValues {
  health: Track;
  willpower: Track;
  hunger: number;

  /** The entries that keep a status or a lasting power on. */
  switches: Map<string, Switch>;
  /** The ids of the statuses that cards have given, and of the lasting powers that are on. */
  statuses: string[];
  powersOn: string[];
  /** The entries in order, less those that a rival overruled. */
  entries: [key: string, entry: Entry][];
}

/** A log, and what it comes to under the world's rules. */
export interface Logged {
  log: WoundLog;
  tracks: Tracks;
}

/** Reads a log as any release stored it. */
export function foldWounds(terms: TrackTerms, log: WoundLog): Tracks {
  const { rules, sizes, trackers, baseValues } = terms;
  const entries = placedEntries(terms, log);
  const standing = entries.filter(([key]) => !log.undone[key]);
  const marks = foldMarks(RULESETS[rules], standing);
  const counts = foldTrackers(terms, log, standing);
  const switches = foldSwitches(standing);
  const idsOn = (track: Switch["track"]): string[] =>
    [...switches.values()].filter((each) => each.track === track).map(({ key = "" }) => key);
  return {
    rules,
    sizes,
    trackers,
    baseValues,
    entries,
    ...marks,
    ...counts,
    ...recordOf(BOXED_TRACKS, (track) =>
      trackOf(RULESETS[rules], marks.boxes[track], sizes[track]),
    ),
    hunger: Math.min(MAX_HUNGER, marks.boxes.hunger.length),
    done: new Map([...marks.done, ...counts.done]),
    after: new Map([...marks.after, ...counts.after]),
    switches,
    statuses: idsOn("status"),
    powersOn: idsOn("power"),
  };
}

/** The entries that do not yet record the boxes that they marked, rewritten so that they do. */
export function unrecorded({ entries, placements }: Tracks): Record<string, StoredEntry> {
  const rewritten: Record<string, StoredEntry> = {};
  for (const [key, entry] of entries) {
    const placement = placements.get(key) ?? entry;
    const isRecorded =
      entry.filled === placement.filled && entry.boxes.join() === placement.boxes.join();
    if (!isRecorded) rewritten[key] = { ...entry, ...placement };
  }
  return rewritten;
}
