/** What each control on an actor's sheet does to the actor. */
import { ROLL_KINDS, weaponChoices, type RollChoices } from "../../../contest/choices";
import { dotsOf, valueOf } from "../../../rules/character/character";
import { HUNGER, isSameName } from "../../../rules/character/names";
import { categoryOf, SKILLS } from "../../../rules/character/traits";
import { BOXED_TRACKS } from "../../../rules/health/damage-types";
import { MAX_HUNGER, MAX_STAT } from "../../../rules/limits";
import { hasCondition, type Condition } from "../../../rules/powers/conditions";
import { isOneOf } from "../../../rules/values";
import { conditionForm } from "../../../view/forms/condition-forms";
import { learnForm } from "../../../view/forms/learn-form";
import { ADD_SKILL } from "../../../view/sheet/details";
import { COUNT_FIELD, fistChoices } from "../../../view/sheet/gear";
import { pathOf } from "../../../view/sheet/traits";
import { TRACKER_FIELD } from "../../../view/sheet/vitals";
import { characterOf } from "../../actors/characters";
import { knownConditions } from "../actors/read-actor";
import { buyDot, undoExperience, undoOrRestore } from "../actors/experience";
import { addItem, endPowers } from "../actors/giving";
import { powersToLearn } from "../actors/known-items";
import { askToTake, askToTakeOff, knownPresets } from "../actors/presets";
import { editLog } from "../../actors/wound-log";
import { askToAward } from "../awards";
import { ask } from "../../dialogs/form-dialog";
import { ArmorModel } from "../models/items";
import { postPowerText, usePower } from "../../powers";
import { rouse, startRollOnce } from "../../rolling";
import { saved, t, UserError } from "../../feedback";
import { renderBeside } from "../../versions";
import { ENTRY_ACTIONS } from "./entry-actions";
import { savePath } from "./field-editor";
import { confirmed, type SheetClick } from "./sheet-click";
import type { FieldValue } from "./field-saver";

export function storedDots(actor: Actor, path: string): number {
  if (path === HUNGER) return characterOf(actor).tracks.hunger;
  if (path.startsWith(TRACKER_FIELD))
    return valueOf(characterOf(actor), path.slice(TRACKER_FIELD.length));
  return Number(foundry.utils.getProperty(actor._source, path));
}

/** An NPC's exceptional skill starts one die above the pool that it would otherwise roll. */
async function addExceptionalSkill(actor: Actor, skill: FieldValue): Promise<void> {
  if (!isOneOf(SKILLS, skill)) return;
  const pool = dotsOf(characterOf(actor).stats, categoryOf(skill));
  await savePath(actor, pathOf(characterOf(actor).stats, skill), Math.min(MAX_STAT, pool + 1));
}

/** Saves a field or a row of dots. Most are named by their path; a few stand for something else. */
export function saveToActor(actor: Actor, name: string, value: FieldValue): Promise<void> {
  if (name === HUNGER)
    return editLog(actor, { kind: "set", track: "hunger", left: MAX_HUNGER - Number(value) });
  if (name.startsWith(TRACKER_FIELD))
    return editLog(actor, {
      kind: "setTracker",
      id: name.slice(TRACKER_FIELD.length),
      value: Number(value),
    });
  if (name.startsWith(COUNT_FIELD))
    return savePath(saved(actor.items.get(name.slice(COUNT_FIELD.length))), "system.count", value);
  if (name === ADD_SKILL) return addExceptionalSkill(actor, value);
  return savePath(actor, name, value);
}

function effectAt(actor: Actor, uuid: string): ActiveEffect | undefined {
  return [...actor.allApplicableEffects()].find((effect) => effect.uuid === uuid);
}

async function edit(
  { sheet: parent }: SheetClick,
  document: Item | ActiveEffect | undefined,
): Promise<void> {
  const sheet = document?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await renderBeside(parent, sheet);
}

async function remove(click: SheetClick, document: Item | ActiveEffect | undefined): Promise<void> {
  if (document && (await confirmed(click, document.name))) await document.delete();
}

function start({ actor, sheet, shift }: SheetClick, choices: RollChoices): Promise<unknown> {
  return startRollOnce({ actor, choices }, { dialog: !shift, parent: sheet });
}

export const SHEET_ACTIONS: Record<string, (click: SheetClick) => Promise<unknown>> = {
  roll: (click) =>
    start(click, {
      ...click.pool,
      kind: isOneOf(ROLL_KINDS, click.value) ? click.value : "contest",
    }),
  attack(click) {
    const character = characterOf(click.actor);
    if (click.value === "") return start(click, fistChoices(character, click.pool));
    const weapon = character.weapons.find(({ id }) => id === click.value);
    if (!weapon) throw new UserError(t("error.noWeapon"));
    return start(click, weaponChoices(character, weapon, click.pool));
  },
  use: ({ actor, value, pool, shift, sheet }) =>
    usePower(actor, value, pool, { dialog: !shift, parent: sheet }),
  endPower: ({ actor, value }) =>
    endPowers(
      actor,
      characterOf(actor).powers.filter(({ id }) => id === value),
    ),
  addCondition({ actor, sheet }) {
    const lacking = (): Condition[] =>
      knownConditions().filter(({ name }) => !hasCondition(characterOf(actor), name));
    return ask(
      (typed) => conditionForm(t, actor.name, lacking(), typed),
      (condition) => addItem(actor, { ...structuredClone(condition), type: "power" }),
      { parent: sheet },
    );
  },
  postPower: ({ actor, value }) => postPowerText(actor, value),
  lock: ({ actor }) => savePath(actor, "system.locked", !characterOf(actor).stats.locked),
  async preset({ actor, value, sheet }) {
    const preset = (await knownPresets()).find(({ name }) => isSameName(name, value));
    if (preset) await askToTake(actor, preset, sheet);
  },
  deletePreset: ({ actor, value, sheet }) => askToTakeOff(actor, value, sheet),
  async learn({ actor, sheet }) {
    const powers = await powersToLearn(characterOf(actor));
    await ask(
      (typed) => learnForm(t, characterOf(actor), powers, typed),
      async (chosen) => {
        for (const power of chosen) await addItem(actor, structuredClone(power));
      },
      { parent: sheet },
    );
  },
  buy: ({ actor, value }) => buyDot(actor, value),
  award: ({ actor, sheet }) => askToAward([actor], sheet),
  undoExperience: ({ actor, value }) => undoExperience(actor, value),
  rouse: ({ actor, sheet }) => rouse(actor, sheet),

  async box({ actor, path, value, shift }) {
    if (isOneOf(BOXED_TRACKS, path))
      await editLog(actor, { kind: "click", track: path, index: Number(value), clear: shift });
  },
  undoWound: ({ actor, value }) => undoOrRestore(actor, "undo", value),
  restoreWound: ({ actor, value }) => undoOrRestore(actor, "restore", value),
  healWound: ({ actor, value }) => editLog(actor, { kind: "healWound", key: value }),

  async addItem(click) {
    const { actor, value: type } = click;
    if (!isOneOf(["weapon", "armor", "power", "gear"], type)) return;
    const created = await actor.createEmbeddedDocuments("Item", [{ type, name: t(`new.${type}`) }]);
    await edit(click, saved(created?.[0]));
  },
  editItem: (click) => edit(click, click.actor.items.get(click.value)),
  deleteItem: (click) => remove(click, click.actor.items.get(click.value)),
  async wear({ actor, value }) {
    const item = actor.items.get(value);
    if (item?.system instanceof ArmorModel) await savePath(item, "system.worn", !item.system.worn);
  },

  ...ENTRY_ACTIONS,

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
