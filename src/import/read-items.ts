/** What wod5e's and WoD20's items have in common. */
import type { WeaponStats } from "../rules/character/stats";
import { ATTRIBUTES } from "../rules/character/traits";
import { ITEM_VERSION } from "../rules/format";
import { MAX_STAT } from "../rules/limits";
import type { ImportedCharacter, ItemStat } from "./character";
import { byDefault, takeNumber } from "./draft";
import { bare, keyAmong, listAt, systemOf, takeText, textOf, type Fields, type Slot } from "./fields";
import { oneLine, plainText } from "./plain-text";
import { skillKey } from "./read-traits";
import { describe } from "./unplaced";

/** An item on an actor in the file, before it is read. */
export interface SourceItem {
  name: string;
  /** Lower case, with no spaces. */
  type: string;
  system: Fields;
}

/** `read` says whether it placed the item. One that it did not is reported even when it has only a name. */
export function readItems(draft: ImportedCharacter, actor: Fields, read: (item: SourceItem) => boolean): void {
  for (const item of listAt(actor, "items")) {
    const kind = textOf(item.type);
    const system = systemOf(item);
    const name = oneLine(textOf(item.name)) || oneLine(kind);
    const placed = read({ name, type: bare(kind), system });
    const text = describe(system, kind);
    const nothingToReport = !text && (placed || !name);
    if (nothingToReport) continue;
    const label = kind ? `${name} (${kind})` : name;
    draft.report.unplaced.push({ label, text });
  }
}

export function itemDefault<T extends number | string | boolean>(
  draft: ImportedCharacter,
  { name }: SourceItem,
  stat: ItemStat,
  value: T,
): T {
  return byDefault(draft, { code: "itemStat", name, stat }, value);
}

export function itemNumber(draft: ImportedCharacter, item: SourceItem, stat: ItemStat, slot: Slot, min = 0): number {
  const subject = { code: "itemStat", name: item.name, stat } as const;
  return takeNumber(draft, subject, slot, MAX_STAT, min) ?? byDefault(draft, subject, 0);
}

function takeNotes({ system }: SourceItem): string {
  return plainText(`${takeText(system, "description")}\n${takeText(system, "details")}`);
}

/** `attribute` and `skill` are as the file spells them, or empty. */
export function addWeapon(
  draft: ImportedCharacter,
  item: SourceItem,
  weapon: Omit<WeaponStats, "version" | "notes" | "attribute"> & { attribute: string },
): void {
  const attribute = keyAmong(ATTRIBUTES, weapon.attribute) ?? itemDefault(draft, item, "attribute", "dexterity");
  const skill =
    skillKey(draft, weapon.skill, "physical") ??
    itemDefault(draft, item, "skill", weapon.ranged ? "firearms" : "melee");
  const own = draft.ownSkills[skill];
  if (own) own.combat = true;
  const system = { version: ITEM_VERSION, ...weapon, attribute, skill, notes: takeNotes(item) };
  draft.items.push({ name: item.name, type: "weapon", system });
  draft.report.mapped.push({ code: "weapon", name: item.name, value: weapon.damage });
}

/** Each source has one measure of protection, which stands in for the other ruleset's too. */
export function addArmor(
  draft: ImportedCharacter,
  item: SourceItem,
  stat: "soak" | "points",
  slot: Slot,
  worn: boolean,
): void {
  const value = itemNumber(draft, item, stat, slot);
  itemDefault(draft, item, stat === "soak" ? "points" : "soak", value);
  const toHit = itemDefault(draft, item, "toHit", 0);
  const system = { version: ITEM_VERSION, toHit, soak: value, points: value, worn, notes: takeNotes(item) };
  draft.items.push({ name: item.name, type: "armor", system });
  draft.report.mapped.push({ code: "armor", name: item.name, value });
}
