/** What each control on an actor's sheet does to the actor. */
import { ROLL_KINDS, withPicked, type RollChoices } from "../../contest/open";
import { dotsOf, usersOf } from "../../rules/character/character";
import type { OwnSkill, Specialty } from "../../rules/character/stats";
import { categoryOf, SKILLS } from "../../rules/character/traits";
import { BOXED_TRACKS } from "../../rules/health/damage-types";
import { MAX_HUNGER, MAX_STAT } from "../../rules/limits";
import { isOneOf } from "../../rules/values";
import { deleteForm } from "../../view/forms/delete-form";
import { HUNGER } from "../../view/sheet/actor-sheet";
import { ADD_SKILL, ENTRY_LISTS } from "../../view/sheet/details";
import { pathOf } from "../../view/sheet/traits";
import { characterOf } from "../actors/characters";
import { editLog } from "../actors/wound-log";
import { ask } from "../dialogs/form-dialog";
import { ArmorModel } from "../models/items";
import { rouse, startRollOnce } from "../rolling";
import { saved, t, UserError } from "../system";
import { deletion, renderBeside } from "../versions";
import { savePath, type FieldValue } from "./field-editor";

/** A click on a control of an actor's sheet, with the traits that were picked at the time. */
export interface SheetClick {
  actor: Actor;
  sheet: foundry.applications.api.ApplicationV2.Any;
  picked: readonly string[];
  value: string;
  /** The track or list that the control belongs to. */
  path: string;
  shift: boolean;
}

export function storedDots(actor: Actor, path: string): number {
  if (path === HUNGER) return characterOf(actor).tracks.hunger;
  return Number(foundry.utils.getProperty(actor._source, path));
}

/** An NPC's exceptional skill starts one die above the pool that it would otherwise roll. */
async function addExceptionalSkill(actor: Actor, skill: FieldValue): Promise<void> {
  if (!isOneOf(SKILLS, skill)) return;
  const pool = dotsOf(characterOf(actor).stats, categoryOf(skill));
  await savePath(actor, pathOf(skill), Math.min(MAX_STAT, pool + 1));
}

/** Saves a field or a row of dots. Most are named by their path; two stand for something else. */
export function saveToActor(actor: Actor, name: string, value: FieldValue): Promise<void> {
  if (name === HUNGER) return editLog(actor, { kind: "set", track: "hunger", left: MAX_HUNGER - Number(value) });
  if (name === ADD_SKILL) return addExceptionalSkill(actor, value);
  return savePath(actor, name, value);
}

function effectAt(actor: Actor, uuid: string): ActiveEffect | undefined {
  return [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
}

async function edit({ sheet: parent }: SheetClick, document: Item | ActiveEffect | undefined): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await renderBeside(parent, sheet);
}

async function confirmed({ sheet }: SheetClick, name: string, users: readonly string[] = []): Promise<boolean> {
  return (await ask(deleteForm(t, name, users), () => Promise.resolve(true), { parent: sheet })) === true;
}

async function remove(click: SheetClick, document: Item | ActiveEffect | undefined): Promise<void> {
  if (document && (await confirmed(click, document.name))) await document.delete();
}

function start({ actor, sheet, shift }: SheetClick, choices: RollChoices): Promise<unknown> {
  return startRollOnce({ actor, choices }, { dialog: !shift, parent: sheet });
}

export const SHEET_ACTIONS: Record<string, (click: SheetClick) => Promise<unknown>> = {
  roll: (click) =>
    start(click, { kind: isOneOf(ROLL_KINDS, click.value) ? click.value : "contest", traits: click.picked }),
  attack(click) {
    const weapon = characterOf(click.actor).weapons.find(({ id }) => id === click.value);
    const traits = weapon && click.picked.length > 0 ? withPicked(weapon, click.picked) : undefined;
    return start(click, { kind: "hit", weapon: click.value, traits });
  },
  rouse: ({ actor }) => rouse(actor),

  async box({ actor, path, value, shift }) {
    if (isOneOf(BOXED_TRACKS, path))
      await editLog(actor, { kind: "click", track: path, index: Number(value), clear: shift });
  },
  undoWound: ({ actor, value }) => editLog(actor, { kind: "undo", keys: [value] }),
  restoreWound: ({ actor, value }) => editLog(actor, { kind: "restore", keys: [value] }),
  healWound: ({ actor, value }) => editLog(actor, { kind: "healWound", key: value }),

  async addItem(click) {
    const { actor, value: type } = click;
    if (!isOneOf(["weapon", "armor", "power"], type)) return;
    const created = await actor.createEmbeddedDocuments("Item", [{ type, name: t(`new.${type}`) }]);
    await edit(click, saved(created?.[0]));
  },
  editItem: (click) => edit(click, click.actor.items.get(click.value)),
  deleteItem: (click) => remove(click, click.actor.items.get(click.value)),
  async wear({ actor, value }) {
    const item = actor.items.get(value);
    if (item?.system instanceof ArmorModel) await savePath(item, "system.worn", !item.system.worn);
  },

  async addEntry({ actor, path, picked }) {
    if (!isOneOf(ENTRY_LISTS, path)) return;
    // Whole, since Foundry may not fill in the defaults of a partial update.
    const name = t(`new.${path}`);
    const entry: Specialty | OwnSkill =
      path === "specialties"
        ? { name, trait: picked.at(-1) ?? "brawl" }
        : { name, dots: 0, category: "physical", combat: false };
    saved(await actor.update({ [`system.${path}.${foundry.utils.randomID()}`]: entry }));
  },
  async deleteEntry(click) {
    const { actor, path, value } = click;
    if (!isOneOf(ENTRY_LISTS, path)) return;
    const entry = characterOf(actor).stats[path][value];
    if (!entry) return;
    // An unlinked token's data is laid over its base actor's, and cannot take away a key of that actor's.
    const inherited = foundry.utils.hasProperty(actor.token?.baseActor?._source ?? {}, `system.${path}.${value}`);
    if (inherited) throw new UserError(t("error.inherited", { name: entry.name }));
    if (await confirmed(click, entry.name, usersOf(characterOf(actor), value)))
      saved(await actor.update(deletion(`system.${path}`, value)));
  },

  async addEffect(click) {
    const { actor } = click;
    const data = { name: t("new.effect"), img: "icons/svg/aura.svg" };
    const created = await actor.createEmbeddedDocuments("ActiveEffect", [data]);
    await edit(click, saved(created?.[0]));
  },
  editEffect: (click) => edit(click, effectAt(click.actor, click.value)),
  deleteEffect: (click) => remove(click, effectAt(click.actor, click.value)),
  async toggleEffect({ actor, value }) {
    const effect = effectAt(actor, value);
    await effect?.update({ disabled: !effect.disabled });
  },
};
