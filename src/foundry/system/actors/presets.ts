/** Puts presets on a sheet, and takes them off. */
import { Queues } from "../../../contest/client/queues";
import type * as OnDemand from "../../../packs/on-demand";
import { firstOfEachName, isSameName } from "../../../rules/character/names";
import type { ActorStats } from "../../../rules/character/stats";
import { POWER_LISTS } from "../../../rules/powers/power-stats";
import type { StoredPower } from "../../../rules/powers/stored-power";
import {
  planChanging,
  planRemoval,
  planTaking,
  type Plan,
  type PresetHolder,
} from "../../../rules/presets/plan";
import type { Preset } from "../../../rules/presets/preset-stats";
import { ADDED_LISTS } from "../../../rules/presets/taking";
import { isOneOf } from "../../../rules/values";
import { presetForm, presetRemovalForm } from "../../../view/forms/preset-forms";
import { ask } from "../../dialogs/form-dialog";
import { PowerModel } from "../models/items";
import { isNewer } from "../models/newer";
import { worldRules } from "../../settings";
import { notify, saved, t } from "../../feedback";
import { deletion } from "../../versions";
import { characterOf, checkWritable } from "../../actors/characters";
import { sourceOf } from "./read-actor";
import { knownItems, loadPacks, worldItems, type KnownItem } from "./known-items";

/** A preset of the world or of the compendium. */
export type KnownPreset = KnownItem & { type: "preset" };

type Packs = typeof OnDemand;
type Planner = typeof planTaking<KnownItem>;
type Sheet = foundry.applications.api.ApplicationV2.Any;

/** A second click must find what the first has added. */
const queues = new Queues();

function holderOf(actor: Actor, { compendiumName }: Packs): PresetHolder {
  const { presets, powers, weapons, armor } = characterOf(actor);
  const things = actor.items.filter(({ type }) => type === "gear");
  const others = [...weapons, ...armor, ...things].map(({ id, name }) => ({
    id: id ?? "",
    name,
    alias: name,
  }));
  const ofPowers = powers.map((power) => ({
    id: power.id,
    name: power.name,
    alias: compendiumName(power),
  }));
  return { stats: sourceOf(actor), presets, items: [...ofPowers, ...others] };
}

/** A preset of the world takes the world's items first, and one of the compendium its own. */
function planFor(
  actor: Actor,
  presets: readonly KnownPreset[],
  packs: Packs,
  planner: Planner,
): Plan<KnownItem> {
  const world = worldItems();
  const find = (name: string, preset: Preset): KnownItem | undefined => {
    const compendium = packs.compendiumItems(preset.rules === "any" ? worldRules() : preset.rules);
    const isWorlds = world.some((item) => item.type === "preset" && item.name === preset.name);
    const items = isWorlds ? [...world, ...compendium] : [...compendium, ...world];
    return items.find((item) => item.type !== "preset" && isSameName(item.name, name));
  };
  return planner(holderOf(actor, packs), presets, find);
}

/** Each power that is still as an older compendium had it, with the update that renews it. */
function renewalsOn(actor: Actor, { renewed }: Packs): { item: Item; update: object }[] {
  return actor.items.contents.flatMap((item) => {
    const stored = item.system instanceof PowerModel && !isNewer(item) && item.system.toObject();
    const system = stored && renewed(item.name, stored);
    return system ? { item, update: replacingFields(stored, system) } : [];
  });
}

/** Foundry merges an update, so the rows that the new fields lack have to be deleted. */
function replacingFields(old: StoredPower, system: StoredPower): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(system)) {
    if (!isOneOf(POWER_LISTS, field)) update[`system.${field}`] = value;
  }
  for (const list of POWER_LISTS) {
    for (const [id, row] of Object.entries<object>(system[list]))
      update[`system.${list}.${id}`] = row;
    for (const id of Object.keys(old[list]))
      if (!(id in system[list])) Object.assign(update, deletion(`system.${list}`, id));
  }
  return update;
}

function updateBetween(before: ActorStats, after: ActorStats): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const key of ["nature", "usesHunger", "ratings", ...ADDED_LISTS] as const) {
    if (JSON.stringify(after[key]) !== JSON.stringify(before[key]))
      update[`system.${key}`] = structuredClone(after[key]);
  }
  return update;
}

async function carryOut(actor: Actor, { stats, added, removed }: Plan<KnownItem>): Promise<void> {
  const before = sourceOf(actor);
  const deletions = ADDED_LISTS.flatMap((list) =>
    Object.keys(before[list])
      .filter((id) => !(id in stats[list]))
      .map((id) => deletion(`system.${list}`, id)),
  );
  const update = updateBetween(before, stats);
  // An update that only lacks the entries that go changes nothing, and so resolves to nothing.
  if (Object.keys(update).length > 0) saved((await actor.update(update)) ?? deletions.length > 0);
  if (deletions.length > 0)
    saved(await actor.update(Object.fromEntries(deletions.flatMap(Object.entries))));
  // Foundry cleans the data in place.
  if (added.length > 0)
    saved((await actor.createEmbeddedDocuments("Item", structuredClone(added)))?.[0]);
  const ids = removed.map(({ id }) => id).filter((id) => actor.items.has(id));
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}

/** A macro has shown nobody what would go, so it only adds. */
export function takePresets(
  actor: Actor,
  presets: readonly KnownPreset[],
  planner: Planner = planTaking,
): Promise<void> {
  return queues.add(actor.uuid, async () => {
    checkWritable(actor);
    const packs = await loadPacks();
    const plan = planFor(actor, presets, packs, planner);
    await carryOut(actor, plan);
    for (const { item, update } of renewalsOn(actor, packs)) saved(await item.update(update));
    if (plan.unknown.length > 0)
      notify("warn", t("preset.unknown", { names: plan.unknown.join(", ") }));
  });
}

export async function knownPresets(): Promise<KnownPreset[]> {
  const all = (await knownItems(worldRules())).filter((item) => item.type === "preset");
  return firstOfEachName(all);
}

/** Shows what a preset will add, and offers those that go on top of it. */
export async function askToTake(
  actor: Actor,
  preset: KnownPreset,
  parent: Sheet,
): Promise<unknown> {
  checkWritable(actor);
  const [packs, known] = await Promise.all([loadPacks(), knownPresets()]);
  return ask(
    (typed) =>
      presetForm(t, typed, {
        name: actor.name,
        sheet: holderOf(actor, packs),
        preset,
        known,
        plan: (chosen) => planFor(actor, chosen, packs, planChanging),
        renewed: renewalsOn(actor, packs).map(({ item }) => item.name),
      }),
    (chosen) => takePresets(actor, chosen, planChanging),
    { parent },
  );
}

export async function askToTakeOff(actor: Actor, id: string, parent: Sheet): Promise<unknown> {
  const preset = characterOf(actor).presets.find((each) => each.id === id);
  if (!preset) return null;
  const packs = await loadPacks();
  const plan = (): Plan<never> => planRemoval(holderOf(actor, packs), preset);
  return ask(
    (typed) => presetRemovalForm(t, preset.name, sourceOf(actor), plan())(typed),
    () => queues.add(actor.uuid, () => carryOut(actor, plan())),
    { parent },
  );
}
