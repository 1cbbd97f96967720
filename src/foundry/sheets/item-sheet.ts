import type { Fields } from "../../view/forms/fields";
import { viewItemSheet } from "../../view/sheet/item-sheet";
import { modelOf } from "../actors/characters";
import { ArmorModel, PowerModel, WeaponModel } from "../models/items";
import { isNewer } from "../models/newer";
import { templatePath } from "../drawing/templates";
import { FieldEditor, savePath } from "./field-editor";
import { RedrawMixin, type Redrawable } from "../drawing/redraw-mixin";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ItemSheetV2.RenderContext {
  view: ReturnType<typeof viewItemSheet> | null;
  newer: boolean;
}

/** The sheet of a weapon, a piece of armour or a power. */
export class CrossPurposesItemSheet<C extends Context = Context>
  extends RedrawMixin(HandlebarsApplicationMixin(ItemSheetV2))<C>
  implements Redrawable
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-sheet", "cp-item"],
    position: { width: 460 },
    // Only the picture goes through Foundry's own submit.
    form: { submitOnChange: true },
  };
  static override PARTS = { body: { template: templatePath("item-sheet") } };

  readonly #editor = new FieldEditor({
    describe: (fields) => this.#view(fields),
    save: (name, value) => savePath(this.item, name, value),
    redraw: () => this.render(),
  });

  protected override async _prepareContext(
    options: Parameters<foundry.applications.sheets.ItemSheetV2["_prepareContext"]>[0],
  ): Promise<C> {
    return {
      ...(await super._prepareContext(options)),
      view: this.#view(this.#editor.fields()),
      newer: isNewer(this.item),
    };
  }

  listenTo(body: HTMLElement): void {
    this.#editor.listen(body);
  }

  isTyping(field: string): boolean {
    return this.#editor.isTyping(field);
  }

  override close(options?: object): Promise<this> {
    this.#editor.close();
    return super.close(options);
  }

  #view(fields: Fields): Context["view"] {
    const { name, system, actor, limited } = this.item;
    const ours = system instanceof WeaponModel || system instanceof ArmorModel || system instanceof PowerModel;
    if (!ours || limited || isNewer(this.item)) return null;
    return viewItemSheet(fields, name, system.toObject(), actor && modelOf(actor));
  }
}
