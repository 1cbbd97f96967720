/** The items that can be given by name: the world's, and the compendium's. */
import type { Entry, ItemEntry } from "../../../packs/documents";
import type * as OnDemand from "../../../packs/on-demand";
import type { Character } from "../../../rules/character/character";
import type { GearStats } from "../../../rules/character/stats";
import { isWhole, type PresetStats } from "../../../rules/presets/preset-stats";
import { present } from "../../../rules/values";
import { ArmorModel, GearModel, PowerModel, WeaponModel } from "../models/items";
import { isNewer } from "../models/newer";
import { PresetModel } from "../models/preset";
import { loaded } from "../../feedback";

/** What an item of one of our types is made from. */
export type KnownItem = (ItemEntry | Entry<"gear", GearStats>) & Pick<Item.CreateData, "effects">;

type KnownPower = KnownItem & { type: "power" };
/** Null for a module's item, and for a newer version's. */
export function entryOf(item: Item): KnownItem | null {
  if (isNewer(item)) return null;
  const { name, system } = item;
  const about = { name, img: item.img ?? "", effects: item.toObject().effects };
  if (system instanceof PowerModel) return { ...about, type: "power", system: system.toObject() };
  if (system instanceof WeaponModel) return { ...about, type: "weapon", system: system.toObject() };
  if (system instanceof ArmorModel) return { ...about, type: "armor", system: system.toObject() };
  if (system instanceof GearModel) return { ...about, type: "gear", system: system.toObject() };
  return system instanceof PresetModel
    ? { ...about, type: "preset", system: system.toObject() }
    : null;
}

/** In the order in which they win a name that several have. */
const TYPES = ["power", "weapon", "armor", "gear", "preset"];

/** Those that this user may see. */
export function worldItems(types = TYPES): KnownItem[] {
  const seen = game.items.filter((item) => item.visible || game.user.isGM);
  return present(types.flatMap((type) => seen.filter((item) => item.type === type)).map(entryOf));
}

/** The compendium's entries are fetched when first needed. */
export function loadPacks(): Promise<typeof OnDemand> {
  return loaded(import("../../../packs/on-demand"));
}

/** The world's go first. `rules` decides between the compendium's entries of one name. */
export async function knownItems(rules: PresetStats["rules"]): Promise<KnownItem[]> {
  const { compendiumItems } = await loadPacks();
  return [...worldItems(), ...compendiumItems(rules)];
}

/** The world's, and the compendium's for the game of this sheet's preset. */
export async function powersToLearn(character: Character): Promise<KnownPower[]> {
  const { powersWrittenFor } = await loadPacks();
  const { rules = "any" } = character.presets.find(isWhole) ?? {};
  const own = worldItems().filter((item) => item.type === "power");
  return [...own, ...powersWrittenFor(rules === "any" ? character.rules : rules)];
}
