/** The top of an actor's sheet: who it is, what goes up and down in play, and its upkeep. */
import { isNpc } from "../../rules/character/character";
import { WILLPOWER } from "../../rules/character/names";
import { inSortOrder, RATINGS, type SheetField } from "../../rules/character/stats";
import { xpLeft, xpSpent } from "../../rules/experience/record";
import { MAX_NAME } from "../../rules/limits";
import { accentOf } from "../../rules/presets/on-sheet";
import type { Accent } from "../../rules/presets/preset-stats";
import { RULESETS } from "../../rules/rulesets";
import type { Fields } from "../forms/fields";
import type { Field } from "../forms/form-view";
import { joined } from "../labels";
import type { SheetContext, Tab } from "./context";
import { priceButton, type PriceButton } from "./experience";
import { vitalsOf, type BoxesView, type TrackerView, type Vitals } from "./vitals";

/** A label that can be picked for a pool. */
interface Pickable {
  pick: { picked: boolean; buy: PriceButton | null } | null;
}

/** All that templates/parts/sheet-header.hbs draws, but for the upkeep. */
export interface HeaderView extends Vitals {
  name: Field[];
  subtitle: string;
  accent: Accent;
  locked: boolean;
  spending: boolean;
  tracks: (BoxesView & Pickable)[];
  trackers: (TrackerView & Pickable)[];
  /** "of 39", once some has been spent. */
  xpEarned: string;
  /** What is due because of where the trackers stand. */
  due: string[];
  /** None under rules that leave them idle. */
  ratings: { key: string; label: string; value: number }[];
  /** Where the ratings can be overridden. */
  ratingsTab: Tab;
}

const FIELDS_IN_SUBTITLE = 3;
const LONGEST_IN_SUBTITLE = 40;

/** "Ventrue" speaks for itself, but "13" needs its "Generation". */
function inSubtitle({ name, text }: SheetField): string {
  if (text.length > LONGEST_IN_SUBTITLE) return "";
  return /^\d+$/.test(text) ? `${name} ${text}` : text;
}

export function headerView(fields: Fields, context: SheetContext): HeaderView {
  const { t, character, source, picked } = context;
  const name = fields.group();
  fields.text("name", t("sheet.name"), context.name, { max: MAX_NAME, required: true });
  const vitals = vitalsOf(fields, character);
  const pickOf = (key: string): Pickable["pick"] => ({
    picked: picked.includes(key),
    buy: priceButton(context, key),
  });
  const texts = inSortOrder(source.fields).map(([, field]) => inSubtitle(field));
  const spent = xpSpent(source);
  const ratings = RULESETS[character.rules].usesRatings(context.house) ? RATINGS : [];
  return {
    ...vitals,
    name: name.fields,
    subtitle: joined(texts.filter(Boolean).slice(0, FIELDS_IN_SUBTITLE)),
    accent: accentOf(character),
    locked: source.locked,
    spending: context.spending,
    tracks: vitals.tracks.map((track) => ({
      ...track,
      pick: track.name === WILLPOWER ? pickOf(WILLPOWER) : null,
    })),
    trackers: vitals.trackers.map((tracker) => ({ ...tracker, pick: pickOf(tracker.key) })),
    xpEarned: spent > 0 ? t("xp.of", { total: spent + xpLeft(character) }) : "",
    due: vitals.on
      .filter(({ end, hint }) => !end && hint)
      .map(({ text, hint }) => joined([text, hint])),
    ratings: ratings.map((key) => ({
      key,
      label: t(`rating.${key}`),
      value: character.ratings[key],
    })),
    ratingsTab: isNpc(source) ? "traits" : "details",
  };
}
