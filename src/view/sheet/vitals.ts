/** All that goes up and down in play, as a sheet's header and the GM's window both show it. */
import { hasHunger, valueOf, type Character } from "../../rules/character/character";
import { HUNGER } from "../../rules/character/names";
import { inSortOrder } from "../../rules/character/stats";
import { xpTracker } from "../../rules/experience/record";
import { BOXED_TRACKS, type BoxedTrack } from "../../rules/health/damage-types";
import { MAX_DOTS, MAX_HUNGER, MAX_TRACKER } from "../../rules/limits";
import { drawnOn } from "../../rules/presets/on-sheet";
import type { Fields } from "../forms/fields";
import type { Field } from "../forms/form-view";
import { signed, type Translate } from "../labels";
import { trackView, type TrackView } from "../pictures";
import { onChips, type OnChip } from "./on-them";
import { dotsView, type DotsView } from "./traits";

/** Not a path: a tracker's value is the fold of the wound log. Its id follows. */
export const TRACKER_FIELD = "tracker.";

/** A row of boxes, with its penalty and the marks that it has no room for. */
export interface BoxesView extends TrackView {
  penalty: string;
  spare: string;
}

/** A tracker with a small maximum is a row of dots, and any other a number. */
export interface TrackerView {
  key: string;
  label: string;
  dots: DotsView | null;
  fields: Field[];
  max: number | null;
}

/** What changes in play. */
export interface Vitals {
  tracks: BoxesView[];
  hunger: DotsView | null;
  trackers: TrackerView[];
  xp: TrackerView | null;
  on: OnChip[];
}

function boxesView(t: Translate, character: Character, track: BoxedTrack): BoxesView {
  const { tracks, penalties } = character;
  const view = { ...trackView(t, track, tracks[track]), penalty: "", spare: "" };
  const penalty = penalties.find((each) => each.track === track);
  if (penalty) view.penalty = t(`level.${penalty.level}`);
  if (penalty?.dice) view.penalty += ` ${signed(penalty.dice)}`;
  if (track === "health" && character.defeated) view.penalty = t("status.defeated");
  const unshown = tracks.boxes[track].length - tracks[track].size;
  if (unshown > 0) view.spare = t("track.unshown", { count: unshown });
  return view;
}

/** A row of dots with the trackers that are drawn on it, which fill it from the far end. */
function trackerDots(character: Character, key: string, label: string, max: number): DotsView {
  const value = valueOf(character, key);
  const view = dotsView(TRACKER_FIELD + key, label, value, value, max, max);
  const drawn = drawnOn(character, key);
  const firstCrossed = max - (drawn ? valueOf(character, drawn) : 0) + 1;
  return {
    ...view,
    dots: view.dots.map((dot) => ({ ...dot, crossed: dot.value >= firstCrossed })),
  };
}

/** `prefix` tells one character's fields from another's, where several share a window. */
export function vitalsOf(fields: Fields, character: Character, prefix = ""): Vitals {
  const { t } = fields;
  const trackers = inSortOrder(character.stats.trackers).map(
    ([key, { name: label, max }]): TrackerView => {
      if (max !== null && max <= MAX_DOTS)
        return { key, label, max, fields: [], dots: trackerDots(character, key, label, max) };
      const group = fields.group();
      fields.counter(prefix + TRACKER_FIELD + key, label, valueOf(character, key), {
        min: 0,
        max: max ?? MAX_TRACKER,
      });
      return { key, label, max, fields: group.fields, dots: null };
    },
  );
  const xp = trackers.find(({ key }) => key === xpTracker(character.stats)) ?? null;
  const { hunger } = character.tracks;
  return {
    tracks: BOXED_TRACKS.map((track) => boxesView(t, character, track)),
    hunger: hasHunger(character.stats)
      ? dotsView(HUNGER, t("track.hunger"), hunger, hunger, MAX_HUNGER)
      : null,
    trackers: trackers.filter((tracker) => tracker !== xp),
    xp,
    on: onChips(t, character),
  };
}
