import { MoveRefused } from "../../../contest/client/move-refused";
import { isNpc, type Character } from "../../../rules/character/character";
import { HUNGER, isExtra, isSameName, plain, WILLPOWER } from "../../../rules/character/names";
import { PRESETS, type PresetId } from "../../../rules/character/stats";
import { ATTRIBUTES, CATEGORIES } from "../../../rules/character/traits";
import { MAX_DOTS, MAX_HUNGER, MAX_STAT, MAX_TRACKER } from "../../../rules/limits";
import { checkChoice, checkInteger, refuseArgument } from "../../../rules/validate";
import { isOneOf } from "../../../rules/values";
import { pathOf } from "../../../view/sheet/traits";
import { TRACKER_FIELD } from "../../../view/sheet/vitals";
import { characterOf } from "../../actors/characters";
import { addItem } from "../actors/giving";
import { knownItems, loadPacks } from "../actors/known-items";
import { takePresets } from "../actors/presets";
import { worldRules } from "../../settings";
import { saveToActor } from "../sheets/sheet-actions";
import { t } from "../../feedback";
import { resolve, traitNamed, type Who } from "../../api/arguments";

/** The API's ways to change a sheet. */

export async function applyPreset(who: Who, id: PresetId): Promise<void> {
  const { actor } = resolve("actor", who);
  checkChoice("id", id, PRESETS);
  const { GAME_PRESETS } = await loadPacks();
  await takePresets(actor, [GAME_PRESETS[id]]);
}

/** The sheet's field that a name stands for, and the most that it can hold. */
function fieldNamed(character: Character, name: string): { field: string; max: number } {
  const { stats } = character;
  if (typeof name === "string" && plain(name) === HUNGER) return { field: HUNGER, max: MAX_HUNGER };
  const id = traitNamed("name", character, name);
  if (Object.hasOwn(stats.trackers, id))
    return { field: TRACKER_FIELD + id, max: stats.trackers[id]?.max ?? MAX_TRACKER };
  const isLacking = id === WILLPOWER || isOneOf(isNpc(stats) ? ATTRIBUTES : CATEGORIES, id);
  if (isLacking) refuseArgument("name", "something that this sheet gives dots or a value", name);
  return {
    field: pathOf(stats, id),
    max: isNpc(stats) && !isExtra(stats, id) ? MAX_STAT : MAX_DOTS,
  };
}

export async function setValue(who: Who, name: string, value: number): Promise<void> {
  const { actor } = resolve("actor", who);
  const { field, max } = fieldNamed(characterOf(actor), name);
  checkInteger("value", value, 0, max);
  if (!actor.isOwner) throw new MoveRefused("notYours");
  await saveToActor(actor, field, value);
}

export async function give(who: Who, name: string): Promise<void> {
  const { actor } = resolve("actor", who);
  if (typeof name !== "string") refuseArgument("name", "text", name);
  const item = (await knownItems(worldRules())).find((each) => isSameName(each.name, name));
  if (item?.type === "preset") return takePresets(actor, [item]);
  if (item) return addItem(actor, structuredClone(item));
  const id = PRESETS.find((each) => isSameName(t(`preset.${each}`), name));
  await applyPreset(
    actor,
    id ??
      refuseArgument("name", "that of a power, a condition, a weapon, armour or a preset", name),
  );
}
