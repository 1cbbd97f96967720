import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { Choice } from "../../../contest/declare";
import { isTrait } from "../../../rules/dice/pool";
import { isOneOf } from "../../../rules/values";
import type { Fields } from "../../../view/forms/fields";
import { BARE_DICE, viewActorSheet, type ActorSheetView } from "../../../view/sheet/actor-sheet";
import { TABS, type SheetContext, type Tab } from "../../../view/sheet/context";
import { withPick } from "../../../view/sheet/traits";
import { characterOf } from "../../actors/characters";
import { modelOf } from "../actors/read-actor";
import { isIcon } from "../actors/conditions";
import { entryOf, worldItems } from "../actors/known-items";
import { targetsOf } from "../../actors/opponents";
import { askToTake } from "../actors/presets";
import { raiseDialogs } from "../../dialogs/open-dialogs";
import { closest, isSecondClick, listen, withShift } from "../../drawing/listen";
import { templatePath } from "../../drawing/templates";
import { SYSTEM_FOLDER } from "../id";
import { GearModel } from "../models/items";
import { isNewer } from "../models/newer";
import { houseRules } from "../../settings";
import { dragData } from "../shortcuts/hotbar";
import { inBackground } from "../../feedback";
import { changeDots } from "./dots";
import { FieldEditor } from "./field-editor";
import type { FieldValue } from "./field-saver";
import { SheetMixin, type EditedSheet } from "./sheet-mixin";
import { saveToActor, SHEET_ACTIONS } from "./sheet-actions";
import { RedrawMixin } from "../../drawing/redraw-mixin";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: ActorSheetView | null;
  newer: boolean;
}

const POOL_ACTIONS = ["pick", "hungerDice", "clearPool"] as const;

/** The sheet of a character or an NPC. */
export class CrossPurposesActorSheet<C extends Context = Context>
  extends SheetMixin(RedrawMixin(HandlebarsApplicationMixin(ActorSheetV2)))<C>
  implements EditedSheet
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-sheet"],
    position: { width: 880, height: 700 },
    window: { resizable: true },
    // Only the portrait goes through Foundry's own submit.
    form: { submitOnChange: true },
  };
  static override PARTS = { body: { template: templatePath("actor-sheet", SYSTEM_FOLDER) } };

  #tab: Tab = "traits";
  #picked: string[] = [];
  #spending = false;
  #extra: SheetContext["extra"] = {};
  readonly editor = new FieldEditor({
    describe: (fields) => this.#view(fields),
    save: (name, value) => this.#save(name, value),
    redraw: () => this.render(),
  });

  /** Foundry would give three thugs' sheets one title. */
  override get title(): string {
    const { token, name } = this.actor;
    return token && token.name !== name ? `${token.name} (${name})` : super.title;
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.sheets.ActorSheetV2["_prepareContext"]>[0],
  ): Promise<C> {
    return {
      ...(await super._prepareContext(options)),
      view: this.#view(this.editor.fields()),
      newer: isNewer(this.actor),
    };
  }

  protected override async _onRender(context: DeepPartial<C>, options: object): Promise<void> {
    await super._onRender(context, options);
    // Foundry disables every control of a sheet that can only be read.
    for (const tab of this.element.querySelectorAll("[data-cp-action=tab]"))
      tab.removeAttribute("disabled");
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#spending = false;
    this.#clearPool();
  }

  /** A preset says what it will add before it does. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const entry = entryOf(item);
    if (entry?.type !== "preset") return super._onDropItem(event, item);
    await askToTake(this.actor, entry, this);
    return null;
  }
  /** Null for a user who may only know that the actor exists, and for a newer version's data. */
  #view(fields: Fields): ActorSheetView | null {
    const { actor } = this;
    const model = modelOf(actor);
    if (!model || actor.limited || isNewer(actor)) return null;
    this.#picked = this.#picked.filter((trait) => isTrait(model, trait));
    return viewActorSheet(fields, {
      t: fields.t,
      name: actor.name,
      character: characterOf(actor),
      source: model._source,
      house: houseRules(),
      effects: [...actor.allApplicableEffects()]
        .filter((effect) => !isIcon(effect))
        .map(({ uuid, name, disabled, active, parent }) => ({
          id: uuid,
          name,
          active,
          suppressed: !active && !disabled,
          own: parent === actor,
        })),
      targets: targetsOf(actor.uuid).map(({ identity }) => identity.name),
      picked: this.#picked,
      extra: this.#extra,
      icons: Object.fromEntries(actor.items.map(({ id, img }) => [id, img ?? ""])),
      tab: this.#tab,
      spending: this.#spending,
      things: actor.items.contents.flatMap(({ id, name, system }) =>
        id && system instanceof GearModel ? { ...system.toObject(), id, name } : [],
      ),
      worldPresets: worldItems(["preset"]).flatMap((item) =>
        item.type === "preset" && item.system.fills === "" ? item.name : [],
      ),
    });
  }

  get #pool(): Choice {
    return { traits: this.#picked, ...this.#extra };
  }

  #clearPool(): void {
    this.#picked = [];
    this.#extra = {};

    this.editor.forget(BARE_DICE);
  }

  /** A pick is for one roll. Left in place, it would take over the next attack. */
  async #rollWithPool(roll: () => Promise<unknown>): Promise<void> {
    if (this.editor.isRefused(BARE_DICE)) return this.#showTab(this.#tab, BARE_DICE);
    const picked = this.#picked;
    const card = await roll();
    // The user may have picked anew while the dialog was open.
    if (!card || this.#picked.join() !== picked.join()) return;
    this.#clearPool();
    if (this.rendered) await this.render();
  }

  async #save(name: string, value: FieldValue): Promise<void> {
    if (name === BARE_DICE) this.#extra.dice = typeof value === "number" ? value : undefined;
    else await saveToActor(this.actor, name, value);
  }

  listenTo(body: HTMLElement): void {
    this.editor.listen(body);
    listen(body, (action, target, event) => this.#act(action, target, event));
    body.addEventListener("keydown", (event) =>
      inBackground(changeDots(event, this.actor, this.editor)),
    );
    body.addEventListener("dragstart", (event) => this.#startDrag(event));
  }

  #startDrag(event: DragEvent): void {
    const dragged = closest(event, "[data-drag]");
    if (!dragged) return;
    const data = dragData(this.actor, dragged.dataset.drag ?? "", this.#pool);
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  /** The controls that need the sheet's own state are here, and the rest in `SHEET_ACTIONS`. */
  async #act(action: string, target: HTMLElement, event: Event): Promise<void> {
    const { value = "", path = "" } = target.dataset;
    if (action === "tab" && isOneOf(TABS, value)) return this.#showTab(value, path);
    if (isOneOf(POOL_ACTIONS, action)) return this.#changePool(action, value, withShift(event));
    if (action === "dot") return changeDots(event, this.actor, this.editor);
    if (!this.isEditable) return;
    if (action === "spend") {
      this.#spending = !this.#spending;
      return this.#showTab(this.#spending ? "traits" : this.#tab, "");
    }

    const shift = withShift(event);
    const click = {
      actor: this.actor,
      sheet: this,
      pool: this.#pool,
      value,
      path,
      shift,
      spending: this.#spending,
    };
    const run = async (): Promise<unknown> => SHEET_ACTIONS[action]?.(click);
    // Every click on these counts, since each goes a step further.
    if (isOneOf(["box", "moveUp", "moveDown"], action)) await this.editor.inTurn(run);
    else if (isSecondClick(event)) raiseDialogs();
    else if (isOneOf(["roll", "attack", "use"], action)) await this.#rollWithPool(run);
    else await run();
  }

  async #showTab(tab: Tab, fieldToFocus: string): Promise<void> {
    this.#tab = tab;
    await this.render();
    if (fieldToFocus)
      this.element.querySelector<HTMLElement>(`[data-field="${fieldToFocus}"]`)?.focus();
  }

  async #changePool(
    action: (typeof POOL_ACTIONS)[number],
    trait: string,
    shift: boolean,
  ): Promise<void> {
    if (action === "pick")
      this.#picked = withPick(characterOf(this.actor).stats, this.#picked, trait, shift);
    if (action === "hungerDice")
      this.#extra.hunger = this.#extra.hunger === false ? undefined : false;
    if (action === "clearPool") this.#clearPool();
    await this.render();
  }
}
