import type { RollChoices } from "../../contest/choices";
import { attackFor } from "../../contest/open";
import { NO_DEFENCE } from "../../contest/participant";
import { isNpc } from "../../rules/character/character";
import { isSameName } from "../../rules/character/names";
import { inSortOrder, PRESETS, type Named } from "../../rules/character/stats";
import { sizeOfPool } from "../../rules/dice/pool";
import { hungerOf } from "../../rules/dice/special-dice";
import { MAX_DICE, MAX_FIELD_TEXT } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import { ROLL_BUTTONS } from "../../rules/rulesets/ruleset";
import { present } from "../../rules/values";
import { Fields } from "../forms/fields";
import type { Field } from "../forms/form-view";
import { diceText, joined, modifierLabels, poolName } from "../labels";
import { atHand, type HandSection } from "./at-hand";
import { TABS, type SheetContext, type Tab } from "./context";
import { npcPools, settingsGroup, soakRows, type NpcPools } from "./details";
import { entryLists, type EntryList } from "./entries";
import { experienceRows, spendingNotice, type ExperienceRow } from "./experience";
import { gearLists, type GearList } from "./gear";
import { headerView, type HeaderView } from "./header";
import { powerRows, type PowerRow } from "./powers";
import { ownColumns, traitColumns, type Column } from "./traits";
import { woundsView, type WoundsView } from "./wounds";

/** Not a path: the sheet only remembers these dice until it is closed. */
export const BARE_DICE = "bareDice";

/** `name` is the item's. */
interface PresetButton {
  name: string;
  label: string;
}
interface TabView {
  presets?: PresetButton[];
  /** The presets that the sheet holds. */
  held?: Named[];
  spendingNotice?: string;
  traits?: ReturnType<typeof traitColumns>;
  own?: Column[];
  npc?: NpcPools;
  settings?: Field[];
  soak?: ReturnType<typeof soakRows>;
  powers?: { rows: PowerRow[] };
  gear?: GearList[];
  wounds?: WoundsView & { experience: ExperienceRow[] };
  entries?: EntryList[];
  story?: { lines: Field[]; notes: Field[] };
}

interface RollBar {
  pool: string;
  working: string;
  draggable: boolean;
  dice: Field[];
  /** Null where the pool could have no Hunger dice. */
  hunger: { on: boolean } | null;
  buttons: { kind: string; label: string }[];
}

/** All that templates/actor-sheet.hbs draws. What belongs to a closed tab is left out. */
export interface ActorSheetView extends HeaderView, TabView {
  hand: HandSection[];
  upkeep: PowerRow[];
  /** The presets, beside a sheet that has yet to take one. */
  offer: PresetButton[] | null;
  mayLearn: boolean;
  tabs: { id: string; label: string; active: boolean }[];
  effects: SheetContext["effects"];
  bar: RollBar;
}

function rollButtons({ t, character }: SheetContext): RollBar["buttons"] {
  const kinds = RULESETS[character.rules].rollButtons;
  const buttons = ROLL_BUTTONS.map((button) => {
    const kind = kinds[button];
    return kind && { kind, label: t(`button.${button}`) };
  });
  return present(buttons);
}

function targetsText({ t, targets }: SheetContext): string {
  if (targets.length === 0) return t("sheet.noTarget");
  return t("sheet.against", { names: targets.join(", ") });
}

function rollBar(fields: Fields, context: SheetContext): RollBar {
  const { t, character, picked, extra } = context;
  const dice = fields.group();
  fields.optionalNumber(BARE_DICE, t("form.dice"), extra.dice ?? null, {
    min: 0,
    max: MAX_DICE,
    placeholder: t("form.dice"),
  });
  const chosen = picked.length > 0 || extra.dice !== undefined;
  const choices: RollChoices = { kind: "static", traits: picked, ...extra };
  const pool = chosen ? attackFor(character, choices) : NO_DEFENCE;
  const poolText = joined([poolName(t, pool.parts), diceText(t, sizeOfPool(character, pool))]);
  return {
    pool: chosen ? poolText : t("sheet.pickTraits"),
    working: joined([
      ...modifierLabels(t, pool.parts),
      ...pool.powers.map(({ name }) => name),
      targetsText(context),
    ]),
    draggable: chosen,
    dice: dice.fields,
    hunger: hungerOf(character) > 0 ? { on: extra.hunger !== false } : null,
    buttons: rollButtons(context),
  };
}

function presetButtons({ t, source, worldPresets }: SheetContext): PresetButton[] {
  const ids = isNpc(source) ? (["v5VampireNpc", ...PRESETS] as const) : PRESETS;
  const shipped = ids.map((id) => ({ name: id, label: t(`preset.${id}`) }));
  const own = worldPresets.filter((name) => !ids.some((id) => isSameName(id, name)));
  return [...shipped, ...own.map((name) => ({ name, label: name }))];
}

function isBlank({ source, character }: SheetContext): boolean {
  const lists = [source.traits, source.trackers, source.fields, character.presets];
  return !source.locked && lists.every((list) => Object.keys(list).length === 0);
}

/** An NPC's first tab holds all that play needs. */
function firstTab(fields: Fields, context: SheetContext): TabView {
  const { source } = context;
  const own = ownColumns(context);
  if (isNpc(source)) {
    return {
      own,
      npc: npcPools(fields, context, source),
      settings: settingsGroup(fields, context).fields,
    };
  }
  return { own, traits: traitColumns(context), spendingNotice: spendingNotice(context) };
}

function detailsTab(fields: Fields, context: SheetContext): TabView {
  const settings = isNpc(context.source) ? undefined : settingsGroup(fields, context).fields;
  return {
    presets: presetButtons(context),
    held: context.character.presets,
    settings,
    soak: soakRows(fields, context),
    entries: entryLists(fields, context),
  };
}

function storyFields(fields: Fields, { t, source }: SheetContext): TabView["story"] {
  const lines = fields.group();
  for (const [id, { name, text }] of inSortOrder(source.fields)) {
    fields.text(`system.fields.${id}.text`, name, text, { max: MAX_FIELD_TEXT, wraps: true });
  }
  const notes = fields.group();
  fields.notes("system.notes", t("sheet.notes"), source.notes);
  return { lines: lines.fields, notes: notes.fields };
}

/** Only the open tab is drawn. */
export function viewActorSheet(fields: Fields, context: SheetContext): ActorSheetView {
  const { t, tab } = context;
  const header = headerView(fields, context);
  // Described on every tab, since a keystroke may still be on its way when the tab changes.
  const story = storyFields(fields, context);
  const powers = powerRows(context);
  const tabViews: Record<Tab, () => TabView> = {
    traits: () => firstTab(fields, context),
    powers: () => ({ powers: { rows: powers } }),
    gear: () => ({ gear: gearLists(fields, context) }),
    wounds: () => ({ wounds: { ...woundsView(context), experience: experienceRows(context) } }),
    notes: () => ({ story }),
    details: () => detailsTab(fields, context),
  };
  return {
    ...header,
    ...tabViews[tab](),
    hand: atHand(context, powers),
    upkeep: powers.filter(({ section, usable }) => section === "upkeep" && usable),
    offer: isBlank(context) ? presetButtons(context) : null,
    mayLearn: !context.source.locked && Object.keys(context.source.traits).length > 0,
    tabs: TABS.map((id) => ({ id, label: t(`tab.${id}`), active: id === tab })),
    effects: context.effects,
    bar: rollBar(fields, context),
  };
}
