/** The dice that a skill, an item or the actor adds to some rolls. */
import { CATEGORIES } from "../../../rules/character/traits";
import { MAX_POWER_ROWS } from "../../../rules/limits";
import { NEW_MODIFIER, type Modifier } from "../../../rules/powers/power-stats";
import { isOneOf } from "../../../rules/values";
import type { ImportedCharacter } from "../../character";
import { checkItemCount } from "../../draft";
import {
  drop,
  dropAll,
  fieldsAt,
  flagOf,
  keysOf,
  listAt,
  numberOf,
  textOf,
  type Fields,
} from "../../fields";
import type { FindPower } from "../../powers/compendium";
import type { SourcePower } from "../../powers/source-power";
import { takeNotes, type SourceItem } from "../../read-items";
import { addSpecialty } from "../../read-traits";
import { labelOf, lastPart } from "../../words";
import { checkOf, isImpairment, isSpecialty, textsIn } from "./names";
import { nameAtPath } from "./powers";

/** What sort of thing a path names. A roll has at most one of each sort. */
function sortOf(path: string): string | undefined {
  if (isOneOf(CATEGORIES, path)) return "category";
  return /^(all$|attributes$|(attributes|skills|disciplines|renown)\.)/.exec(path)?.[0];
}

function modifierFor(path: string, amount: string): Modifier {
  if (path === "all" || isOneOf(CATEGORIES, path)) return { ...NEW_MODIFIER, amount, scope: path };
  if (path === "attributes") return { ...NEW_MODIFIER, amount, scope: "attribute" };
  return { ...NEW_MODIFIER, amount, scope: "trait", name: nameAtPath(path) };
}

/** "Max" alone would not say whose. */
function pathLabel(path: string): string {
  return path.endsWith(".max") ? path.replaceAll(".", " ") : lastPart(path);
}

function conditionsOf(bonus: Fields): string[] {
  const { path, value } = fieldsAt(bonus, "activeWhen");
  const unless = textsIn(bonus.unless).map(lastPart).join(", ");
  const when =
    checkOf(bonus) === "always" ? "" : `${labelOf(textOf(path))} ${textOf(value)}`.trim();
  return [when && `When: ${when}`, unless && `Unless: ${unless}`].filter(Boolean);
}

/** One that is not always on becomes a power to tick in the roll dialog. */
function powerOf(bonus: Fields, owner: string): SourcePower[] {
  const dice = numberOf(bonus.value);
  if (!dice) return [];
  const all = [...new Set(textsIn(bonus.paths))];
  const paths = all.includes("all") ? ["all"] : all;
  // A bonus counts once however many of its paths fit, whereas our modifiers add up.
  const sort = paths.map(sortOf).find(Boolean);
  const usable = paths.filter((path) => sort && sortOf(path) === sort).slice(0, MAX_POWER_ROWS);
  const others = paths.filter((path) => !usable.includes(path));
  const conditions = conditionsOf(bonus);
  const power: SourcePower = {
    name: textOf(bonus.source) || owner,
    icon: "upgrade",
    text: [owner, ...conditions],
    duration: checkOf(bonus) === "always" && conditions.length === 0 ? "always" : "roll",
    modifiers: usable.map((path) => modifierFor(path, String(dice))),
    unread:
      others.length > 0 ? [["modifiers", `Dice ${dice} ${others.map(pathLabel).join(", ")}`]] : [],
  };
  return paths.length > 0 ? [power] : [];
}

export function takeBonuses(fields: Fields, owner: string): SourcePower[] {
  const bonuses = listAt(fields, "bonuses");
  drop(fields, "bonuses");
  return bonuses.flatMap((bonus) => powerOf(bonus, owner));
}

/** Foundry's mode for an effect that adds, before v14 and since. */
const ADDING = ["2", "add"];

/**
 * A condition's effect adds to traits, which comes to as many dice on their rolls. One that
 * overrides them is left for the notes.
 */
function takeEffects({ name, system }: SourceItem): SourcePower[] {
  const effects = listAt(system, "effects").filter(({ mode }) => ADDING.includes(textOf(mode)));
  checkItemCount(effects.flatMap(({ keys }) => textsIn(keys)).length);
  return effects.flatMap((effect) => {
    const { intValue: value, keys } = effect;
    dropAll(effect);
    return textsIn(keys).flatMap((key) => {
      const paths = [key.replace(/^system\.|\.value$/g, "")];
      return powerOf({ value, paths, activeWhen: { check: "always" } }, name);
    });
  });
}

/** The bonuses that always count are the condition's own. Any other stays a power to tick. */
function conditionOf(item: SourceItem): SourcePower[] {
  const bonuses = [...takeBonuses(item.system, item.name), ...takeEffects(item)];
  const own = bonuses.filter(({ duration }) => duration === "always");
  item.placed = true;
  const condition: SourcePower = {
    name: item.name,
    icon: "daze",
    text: [takeNotes(item)],
    duration: "condition",
    modifiers: own.length > 0 ? own.flatMap(({ modifiers = [] }) => modifiers) : undefined,
    unread: own.flatMap(({ unread = [] }) => unread),
  };
  return [condition, ...bonuses.filter((bonus) => !own.includes(bonus))];
}

/**
 * A power from our compendium brings its own modifiers, and a full track its own penalty, which
 * the item's would double.
 */
export function takeItemBonuses(item: SourceItem, ours: FindPower): SourcePower[] {
  const { name, type, system } = item;
  const modifiers = type === "power" ? ours(name)?.system.modifiers : undefined;
  const isCovered = Object.keys(modifiers ?? {}).length > 0 || isImpairment(type, name);
  if (isCovered || flagOf(system.suppressed)) {
    drop(system, "bonuses");
    return [];
  }
  return type === "condition" ? conditionOf(item) : takeBonuses(system, name);
}

/** Adds the specialties, and returns the other bonuses. */
export function readSkillBonuses(draft: ImportedCharacter, skills: Fields): SourcePower[] {
  const lists = keysOf(skills).map((key) => ({ key, bonuses: listAt(skills, key, "bonuses") }));
  checkItemCount(lists.flatMap(({ bonuses }) => bonuses).length);
  return lists.flatMap(({ key, bonuses }) => {
    for (const bonus of bonuses) {
      if (isSpecialty(bonus, key) && addSpecialty(draft, key, textOf(bonus.source))) dropAll(bonus);
    }
    return takeBonuses(fieldsAt(skills, key), nameAtPath(key));
  });
}
