import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isTrait } from "../../rules/dice/pool";
import { clamp, isOneOf } from "../../rules/values";
import { viewActorSheet, type ActorSheetView } from "../../view/sheet/actor-sheet";
import type { Fields } from "../../view/forms/fields";
import { TABS, type Tab } from "../../view/sheet/context";
import { withPick } from "../../view/sheet/traits";
import { characterOf, modelOf } from "../actors/characters";
import { targetsOf } from "../actors/opponents";
import { dragData } from "../shortcuts/hotbar";
import { isNewer } from "../models/newer";
import { houseRules } from "../settings";
import { inBackground } from "../system";
import { templatePath } from "../drawing/templates";
import { FieldEditor } from "./field-editor";
import { closest, isSecondClick, listen, withShift } from "../drawing/listen";
import { RedrawMixin, type Redrawable } from "../drawing/redraw-mixin";
import { saveToActor, SHEET_ACTIONS, storedDots } from "./sheet-actions";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ActorSheetV2.RenderContext {
  view: ActorSheetView | null;
  newer: boolean;
}

const ARROW_STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

const open = new Set<CrossPurposesActorSheet>();

/** A sheet also shows the user's targets and the world's rules, which Foundry does not redraw it for. */
export function redrawSheets(): void {
  for (const sheet of open) inBackground(sheet.render());
}

export class CrossPurposesActorSheet<C extends Context = Context>
  extends RedrawMixin(HandlebarsApplicationMixin(ActorSheetV2))<C>
  implements Redrawable
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-sheet"],
    position: { width: 720, height: 720 },
    window: { resizable: true },
    // Only the portrait goes through Foundry's own submit.
    form: { submitOnChange: true },
  };
  static override PARTS = { body: { template: templatePath("actor-sheet") } };

  #tab: Tab = "traits";
  #picked: string[] = [];
  readonly #editor = new FieldEditor({
    describe: (fields) => this.#view(fields),
    save: (name, value) => saveToActor(this.actor, name, value),
    redraw: () => this.render(),
  });

  protected override async _prepareContext(
    options: Parameters<foundry.applications.sheets.ActorSheetV2["_prepareContext"]>[0],
  ): Promise<C> {
    return {
      ...(await super._prepareContext(options)),
      view: this.#view(this.#editor.fields()),
      newer: isNewer(this.actor),
    };
  }

  protected override async _onRender(context: DeepPartial<C>, options: object): Promise<void> {
    await super._onRender(context, options);
    open.add(this);
    // Foundry disables every control of a sheet that can only be read.
    for (const tab of this.element.querySelectorAll("[data-cp-action=tab]")) tab.removeAttribute("disabled");
  }

  override close(options?: object): Promise<this> {
    this.#editor.close();
    return super.close(options);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this);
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
      source: model.toObject(),
      house: houseRules(),
      effects: [...actor.allApplicableEffects()].map(({ uuid, name, disabled, parent }) => ({
        id: uuid,
        name,
        disabled,
        own: parent === actor,
      })),
      targets: targetsOf(actor.uuid).map(({ identity }) => identity.name),
      picked: this.#picked,
      tab: this.#tab,
    });
  }

  isTyping(field: string): boolean {
    return this.#editor.isTyping(field);
  }

  listenTo(body: HTMLElement): void {
    this.#editor.listen(body);
    listen(body, (action, target, event) => this.#act(action, target, event));
    body.addEventListener("keydown", (event) => {
      const dots = closest(event, "[role=slider]");
      const step = ARROW_STEPS[event.key];
      if (!dots || !step) return;
      // Foundry would move the selected token as well.
      event.stopPropagation();
      event.preventDefault();
      inBackground(this.#setDots(dots, (stored) => stored + step));
    });
    body.addEventListener("dragstart", (event) => {
      const dragged = closest(event, "[data-drag]");
      if (dragged)
        event.dataTransfer?.setData(
          "text/plain",
          JSON.stringify(dragData(this.actor, dragged.dataset.drag ?? "", this.#picked)),
        );
    });
  }

  async #act(action: string, target: HTMLElement, event: Event): Promise<void> {
    const { value = "", path = "" } = target.dataset;
    const { actor } = this;
    if (action === "tab" && isOneOf(TABS, value)) {
      this.#tab = value;
      await this.render();
      if (path) this.element.querySelector<HTMLElement>(`[data-field="${path}"]`)?.focus();
    } else if (action === "pick") {
      this.#picked = withPick(this.#picked, value, actor.type === "npc");
      await this.render();
    } else if (action === "dot") {
      const dots = closest(event, "[role=slider]");
      // The highest filled dot switches off, which is the only way down to none.
      if (dots) await this.#setDots(dots, (stored) => Number(value) - (stored === Number(value) ? 1 : 0));
    } else if (this.isEditable) {
      const shift = withShift(event);
      const run = async (): Promise<unknown> =>
        SHEET_ACTIONS[action]?.({ actor, picked: this.#picked, value, path, shift });
      if (action === "box") await this.#editor.inTurn(run);
      else if (!isSecondClick(event)) await run();
    }
  }

  async #setDots(dots: HTMLElement, change: (stored: number) => number): Promise<void> {
    if (!this.isEditable) return;
    const { actor } = this;
    const { path = "" } = dots.dataset;
    const max = Number(dots.ariaValueMax);
    await this.#editor.inTurn(() => saveToActor(actor, path, clamp(change(storedDots(actor, path)), 0, max)));
  }
}
