import { MAX_NAME } from "../../contest/limits";
import type { RollKind } from "../../contest/open";
import { isNpc } from "../../rules/character/character";
import { RATINGS } from "../../rules/character/stats";
import { diceIn, poolSize, traitParts } from "../../rules/dice/pool";
import { BOXED_TRACKS, type BoxedTrack } from "../../rules/health/damage-types";
import { MAX_HUNGER } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import type { Field, Fields } from "../forms/fields";
import { diceText, joined, modifierLabels, poolName, signed } from "../labels";
import { trackView, type TrackView } from "../pictures";
import { TABS, type SheetContext, type Tab } from "./context";
import { entryLists, npcPools, settingsGroup, type EntryList, type NpcPools } from "./details";
import { gearLists, weaponRows, type GearList } from "./gear";
import { dotsView, traitColumns, type DotsView } from "./traits";
import { woundsView, type WoundsView } from "./wounds";

/** Not a path: Hunger is the fold of the wound log. */
export const HUNGER = "hunger";

/** All that templates/actor-sheet.hbs draws. What belongs to a closed tab is left out. */
export interface ActorSheetView {
  name: Field[];
  tracks: (TrackView & { penalty: string; spare: string })[];
  hunger: DotsView | null;
  ratings: { key: string; label: string; value: number }[];
  /** Where the ratings can be overridden. */
  ratingsTab: Tab;
  idle: string;
  tabs: { id: string; label: string; active: boolean }[];
  traits?: ReturnType<typeof traitColumns>;
  /** The weapons again, beside the traits, so that an attack is one click. */
  attacks?: GearList["rows"];
  npc?: NpcPools;
  settings?: Field[];
  gear?: GearList[];
  wounds?: WoundsView;
  entries?: EntryList[];
  effects: SheetContext["effects"];
  notes?: Field[];
  bar: { pool: string; working: string; draggable: boolean; buttons: { kind: RollKind; label: string }[] };
}

function rollBar({ t, character, picked, targets }: SheetContext): ActorSheetView["bar"] {
  const parts = picked.length > 0 ? traitParts(character, picked) : [];
  const size = poolSize(character.rules, [diceIn(parts)]);
  const against = targets.length > 0 ? t("sheet.against", { names: targets.join(", ") }) : t("sheet.noTarget");
  return {
    pool: parts.length > 0 ? joined([poolName(t, parts), diceText(t, size)]) : t("sheet.pickTraits"),
    working: joined([...modifierLabels(t, parts), against]),
    draggable: parts.length > 0,
    buttons: (["static", "contest", "entrance", "dominate", "hit"] as const).map((kind) => ({
      kind,
      label: t(`button.${kind}`),
    })),
  };
}

function headerTrack({ t, character }: SheetContext, track: BoxedTrack): ActorSheetView["tracks"][number] {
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

/** An NPC's first tab holds all that play needs, gear included. */
function firstTab(fields: Fields, context: SheetContext): Partial<ActorSheetView> {
  const { source } = context;
  if (!isNpc(source)) return { traits: traitColumns(context), attacks: weaponRows(context) };
  return {
    npc: npcPools(fields, context, source),
    settings: settingsGroup(fields, context).fields,
    gear: gearLists(context),
  };
}

function detailsTab(fields: Fields, context: SheetContext): Partial<ActorSheetView> {
  const settings = isNpc(context.source) ? undefined : settingsGroup(fields, context).fields;
  return { settings, entries: entryLists(fields, context) };
}

const TAB_VIEWS: Record<Tab, (fields: Fields, context: SheetContext) => Partial<ActorSheetView>> = {
  traits: firstTab,
  gear: (_fields, context) => ({ gear: gearLists(context) }),
  wounds: (_fields, context) => ({ wounds: woundsView(context) }),
  details: detailsTab,
  notes: () => ({}),
};

/** Only the open tab is drawn. */
export function viewActorSheet(fields: Fields, context: SheetContext): ActorSheetView {
  const { t, character, source, tab } = context;
  const { tracks, stats } = character;
  const tabs = TABS.filter((id) => id !== "gear" || !isNpc(source));
  const name = fields.group();
  fields.text("name", t("sheet.name"), context.name, { max: MAX_NAME, required: true });
  // Described on every tab, since a keystroke may still be on its way when the tab changes.
  const notes = fields.group();
  fields.notes("system.notes", t("tab.notes"), source.notes);

  return {
    name: name.fields,
    tracks: BOXED_TRACKS.map((track) => headerTrack(context, track)),
    hunger:
      stats.nature === "vampire" ? dotsView(HUNGER, t("track.hunger"), tracks.hunger, tracks.hunger, MAX_HUNGER) : null,
    ratings: RATINGS.map((key) => ({ key, label: t(`rating.${key}`), value: character.ratings[key] })),
    ratingsTab: isNpc(source) ? "traits" : "details",
    idle: RULESETS[character.rules].usesRatings(context.house) ? "" : t("sheet.ratingsIdle"),
    tabs: tabs.map((id) => ({ id, label: t(`tab.${id}`), active: id === tab })),
    effects: context.effects,
    notes: tab === "notes" ? notes.fields : undefined,
    bar: rollBar(context),
    ...TAB_VIEWS[tab](fields, context),
  };
}
