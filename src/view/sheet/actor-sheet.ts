import { MAX_NAME } from "../../contest/limits";
import type { RollKind } from "../../contest/open";
import { isNpc } from "../../rules/character/character";
import { RATINGS } from "../../rules/character/stats";
import { diceIn, poolSize, traitParts } from "../../rules/dice/pool";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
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

export interface ActorSheetView {
  name: Field[];
  tracks: (TrackView & { penalty: string; spare: string })[];
  hunger: DotsView | null;
  ratings: { key: string; label: string; value: number }[];
  /** Where the ratings can be overridden. */
  ratingsTab: Tab;
  idle: string;
  tabs: { id: string; label: string; active: boolean }[];
  traits: ReturnType<typeof traitColumns> | null;
  /** The weapons again, beside the traits, so that an attack is one click. */
  attacks: GearList["rows"];
  npc: NpcPools | null;
  settings: Field[] | null;
  gear: GearList[] | null;
  wounds: WoundsView | null;
  entries: EntryList[] | null;
  effects: SheetContext["effects"];
  notes: Field[] | null;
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

/** Only the open tab is drawn. An NPC's first tab holds all that play needs, gear included. */
export function viewActorSheet(fields: Fields, context: SheetContext): ActorSheetView {
  const { t, character, source, tab } = context;
  const { tracks, penalties, stats } = character;
  const npc = isNpc(source) ? source : null;
  const ratingsTab = npc ? "traits" : "details";
  const name = fields.group();
  fields.text("name", t("sheet.name"), context.name, { max: MAX_NAME, required: true });
  const notes = fields.group();
  fields.notes("system.notes", t("tab.notes"), source.notes);
  return {
    name: name.fields,
    tracks: BOXED_TRACKS.map((track) => {
      const penalty = penalties.find((each) => each.track === track);
      const level =
        penalty && `${t(`level.${penalty.level}`)} ${penalty.dice === 0 ? "" : signed(penalty.dice)}`.trim();
      const defeated = track === "health" && character.defeated;
      const unshown = tracks.boxes[track].length - tracks[track].size;
      return {
        ...trackView(t, track, tracks[track]),
        penalty: defeated ? t("status.defeated") : (level ?? ""),
        spare: unshown > 0 ? t("track.unshown", { count: unshown }) : "",
      };
    }),
    hunger:
      stats.nature === "vampire" ? dotsView(HUNGER, t("track.hunger"), tracks.hunger, tracks.hunger, MAX_HUNGER) : null,
    ratings: RATINGS.map((key) => ({ key, label: t(`rating.${key}`), value: character.ratings[key] })),
    ratingsTab,
    idle: RULESETS[character.rules].usesRatings(context.house) ? "" : t("sheet.ratingsIdle"),
    tabs: TABS.filter((id) => !(npc && id === "gear")).map((id) => ({ id, label: t(`tab.${id}`), active: id === tab })),
    traits: tab === "traits" && !npc ? traitColumns(context) : null,
    attacks: tab === "traits" && !npc ? weaponRows(context) : [],
    npc: tab === "traits" && npc ? npcPools(fields, context, npc) : null,
    settings: tab === ratingsTab ? settingsGroup(fields, context).fields : null,
    gear: tab === (npc ? "traits" : "gear") ? gearLists(context) : null,
    wounds: tab === "wounds" ? woundsView(context) : null,
    entries: tab === "details" ? entryLists(fields, context) : null,
    effects: context.effects,
    notes: tab === "notes" ? notes.fields : null,
    bar: rollBar(context),
  };
}
