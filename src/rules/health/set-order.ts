/** Of two people who set a track at once, only one counts: otherwise "Hunger 2" said twice would make 4. */
import type { TrackName } from "./damage-types";
import type { Entry, SetOrder, Wound } from "./log";

function setsOn(entries: readonly Entry[], track: TrackName): (SetOrder & { key: string })[] {
  const sets = entries.filter(([, wound]) => wound.track === track && wound.turn);
  return sets
    .map(([key, { edit = "", after = "", turn = 0 }]) => ({ key, edit, after, turn }))
    .sort((a, b) => a.turn - b.turn);
}

/** The newest edit that set this track. */
export function lastSet(entries: readonly Entry[], track: TrackName): SetOrder | undefined {
  return setsOn(entries, track).at(-1);
}

/** The keys of the edits that lost. The newest counts, and so does each that a counted one came after. */
export function overruledKeys(entries: readonly Entry[], track: TrackName): string[] {
  const winners = new Map<number, string>();
  const overruled: string[] = [];
  for (const { key, edit, after, turn } of setsOn(entries, track).reverse()) {
    if (!winners.has(turn)) winners.set(turn, edit);
    if (winners.get(turn) === edit) winners.set(turn - 1, after);
    else overruled.push(key);
  }
  return overruled;
}

/** Whether one click wrote both. */
export function sameEdit(a: Wound, b: Wound): boolean {
  return Boolean(a.edit) && a.edit === b.edit;
}
