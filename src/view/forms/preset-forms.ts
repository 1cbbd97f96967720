/** The dialogs that show what a preset will do to a sheet, before it does. */
import { isSameName, listedNames } from "../../rules/character/names";
import { RATINGS, type ActorStats } from "../../rules/character/stats";
import type { Plan, PresetHolder } from "../../rules/presets/plan";
import { isWhole, type PresetStats } from "../../rules/presets/preset-stats";
import { ADDED_LISTS } from "../../rules/presets/taking";
import { isOneOf, present } from "../../rules/values";
import type { Translate } from "../labels";
import { confirmForm } from "./confirm-forms";
import { Fields } from "./fields";
import { optionsOf, type Form, type FormValues, type FormView } from "./form-view";

type NamedItem = { name: string; type: string };
type PresetItem = { name: string; system: PresetStats };

/** A preset that is about to go on a sheet. */
export interface PresetOffer<Entry extends PresetItem> {
  /** The actor's. */
  name: string;
  sheet: PresetHolder;
  preset: Entry;
  known: readonly Entry[];
  plan(chosen: readonly Entry[]): Plan<NamedItem>;
  /** The names of the powers that will be brought up to date. */
  renewed: readonly string[];
}

function listLine(t: Translate, what: string, names: readonly string[]): string | false {
  return names.length > 0 && t("preset.list", { what, names: names.join(", ") });
}

/** The entries that `more` has and `fewer` lacks. */
function entryLines(t: Translate, fewer: ActorStats, more: ActorStats): (string | false)[] {
  return ADDED_LISTS.map((list) => {
    const entries = Object.entries<{ name: string }>(more[list]).filter(
      ([id]) => !(id in fewer[list]),
    );
    return listLine(
      t,
      t(`sheet.${list}`),
      entries.map(([, { name }]) => name),
    );
  });
}

function lostEntries(before: ActorStats, after: ActorStats): string[] {
  return ADDED_LISTS.flatMap((list) =>
    Object.entries<{ name: string }>(before[list]).flatMap(([id, { name }]) =>
      id in after[list] ? [] : name,
    ),
  );
}
function settingsLine(t: Translate, before: ActorStats, after: ActorStats): string | false {
  const ratings = RATINGS.filter(
    (key) => before.ratings[key].override !== after.ratings[key].override,
  );
  const fields = Object.entries(after.fields).filter(
    ([id, { text }]) => text !== (before.fields[id]?.text ?? ""),
  );
  return listLine(
    t,
    t("preset.sets"),
    present([
      before.nature !== after.nature && t(`nature.${after.nature}`),
      before.usesHunger !== after.usesHunger &&
        t(after.usesHunger ? "sheet.usesHunger" : "preset.bloodPool"),
      ...ratings.map(
        (key) => `${t(`rating.${key}`)} ${after.ratings[key].override ?? t("sheet.automatic")}`,
      ),
      ...fields.map(([, { name, text }]) => `${name} ${text || "–"}`),
    ]),
  );
}

/** A menu for each field that presets of the same rules fill, such as Clan. */
function onTopFields<Entry extends PresetItem>(
  fields: Fields,
  { preset, known, sheet }: PresetOffer<Entry>,
): Entry[] {
  if (!isWhole(preset.system)) return [];

  const fitting = known.filter(
    ({ system: { fills, rules } }) => fills !== "" && isOneOf(["any", preset.system.rules], rules),
  );
  return listedNames(preset.system.fields).flatMap((fills) => {
    const entries = fitting.filter(({ system }) => isSameName(system.fills, fills));
    if (entries.length === 0) return [];
    const held = sheet.presets.find((each) => isSameName(each.fills, fills));
    const unchanged = { value: "", label: held?.name ?? fields.t("form.none") };
    const others = entries.map(({ name }) => name).filter((name) => name !== held?.name);
    const options = [unchanged, ...optionsOf(others, (name) => name)];
    const chosen = fields.select(`top-${fills}`, fills, "", options, { wide: true });
    return entries.filter(({ name }) => name === chosen);
  });
}

/** The sheet's copy may have been edited, so it stays unless the user says otherwise. */
function keptOrNew<Entry extends PresetItem>(fields: Fields, offer: PresetOffer<Entry>): Entry {
  const { preset, sheet } = offer;
  const copy = sheet.presets.find(({ name }) => isSameName(name, preset.name));
  if (!copy || !offer.plan([preset]).removed.some(({ id }) => id === copy.id)) return preset;
  const label = fields.t("preset.replaceCopy", { name: copy.name });
  return fields.check("replace", label, false, { wide: true })
    ? preset
    : { ...preset, name: copy.name, system: copy };
}
export function presetForm<Entry extends PresetItem>(
  t: Translate,
  typed: FormValues,
  offer: PresetOffer<Entry>,
): FormView<Entry[]> {
  const fields = new Fields(t, typed);
  const onTop = onTopFields(fields, offer);
  const chosen = [keptOrNew(fields, offer), ...onTop];
  const { stats, added, removed, unknown } = offer.plan(chosen);
  const namesOf = (isPreset: boolean): string[] =>
    added.filter(({ type }) => (type === "preset") === isPreset).map(({ name }) => name);
  const lines = present([
    settingsLine(t, offer.sheet.stats, stats),
    ...entryLines(t, offer.sheet.stats, stats),
    listLine(t, t("gear.power"), namesOf(false)),
    listLine(t, t("preset.pricesOf"), namesOf(true)),
    listLine(
      t,
      t("preset.replaces"),
      removed.map(({ name }) => name),
    ),
    listLine(t, t("preset.takesOff"), lostEntries(offer.sheet.stats, stats)),
    listLine(t, t("preset.renews"), offer.renewed),
    unknown.length > 0 && t("preset.unknown", { names: unknown.join(", ") }),
  ]);
  return fields.finish({
    title: t("preset.title", { name: offer.name, preset: offer.preset.name }),
    lines: lines.length > 0 ? lines : [t("preset.nothingNew")],
    submit: t("preset.apply"),
    result: chosen,
  });
}

export function presetRemovalForm(
  t: Translate,
  name: string,
  before: ActorStats,
  { stats, removed }: Plan<never>,
): Form<true> {
  const lines = present([
    t("preset.removes", { name }),
    ...entryLines(t, stats, before),
    listLine(
      t,
      t("gear.power"),
      removed.slice(1).map((item) => item.name),
    ),
    settingsLine(t, before, stats),
  ]);
  return (typed) => ({ ...confirmForm(t, t("sheet.delete", { name }), [])(typed), lines });
}
