import { MAX_POWER_ROWS, MAX_PRESET_ROWS } from "../../../rules/limits";
import { NEW_ROWS, POWER_LISTS } from "../../../rules/powers/power-stats";
import { emptyingField, readPower, type StoredPower } from "../../../rules/powers/stored-power";
import { NEW_PRESET_ROWS, PRESET_LISTS } from "../../../rules/presets/preset-stats";
import { RULESETS } from "../../../rules/rulesets";
import { isOneOf } from "../../../rules/values";
import type { Fields } from "../../../view/forms/fields";
import { viewItemSheet, type ItemSheetView } from "../../../view/item/item-sheet";
import type { RowList } from "../../../view/item/row-list";
import { characterOf } from "../../actors/characters";
import { knownConditions, modelOf } from "../actors/read-actor";
import { entryOf, knownItems } from "../actors/known-items";
import { listen } from "../../drawing/listen";
import { templatePath } from "../../drawing/templates";
import { SYSTEM_FOLDER } from "../id";
import { PowerModel } from "../models/items";
import { isNewer } from "../models/newer";
import { PresetModel } from "../models/preset";
import { worldCircumstances, worldRules } from "../../settings";
import { saved, t, UserError } from "../../feedback";
import { deletion } from "../../versions";
import { FieldEditor, savePath } from "./field-editor";
import type { FieldValue } from "./field-saver";
import { SheetMixin, type EditedSheet } from "./sheet-mixin";
import { RedrawMixin } from "../../drawing/redraw-mixin";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;

interface Context extends foundry.applications.sheets.ItemSheetV2.RenderContext {
  view: ItemSheetView | null;
  newer: boolean;
}

/** The sheet of an item of any type. */
export class CrossPurposesItemSheet<C extends Context = Context>
  extends SheetMixin(RedrawMixin(HandlebarsApplicationMixin(ItemSheetV2)))<C>
  implements EditedSheet
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-sheet", "cp-item"],
    position: { width: 720 },
    // Only the picture goes through Foundry's own submit.
    form: { submitOnChange: true },
  };
  static override PARTS = { body: { template: templatePath("item-sheet", SYSTEM_FOLDER) } };

  #knownItems: string[] = [];
  readonly editor = new FieldEditor({
    describe: (fields) => this.#view(fields),
    save: (name, value) => saveField(this.item, name, value),
    redraw: () => this.render(),
  });

  protected override async _prepareContext(
    options: Parameters<foundry.applications.sheets.ItemSheetV2["_prepareContext"]>[0],
  ): Promise<C> {
    if (this.item.system instanceof PresetModel)
      this.#knownItems = (await knownItems(worldRules())).flatMap(({ name, type }) =>
        type === "preset" ? [] : name,
      );
    return {
      ...(await super._prepareContext(options)),
      view: this.#view(this.editor.fields()),
      newer: isNewer(this.item),
    };
  }

  listenTo(body: HTMLElement): void {
    this.editor.listen(body);
    listen(body, (action, { dataset }) => {
      const { path, value = "" } = dataset;
      if (!this.isEditable || !isOneOf([...POWER_LISTS, ...PRESET_LISTS], path)) return undefined;
      return this.editor.inTurn(() =>
        action === "addRow" ? addRow(this.item, path) : deleteRow(this.item, path, value),
      );
    });
  }

  #view(fields: Fields): Context["view"] {
    const { name, actor, limited } = this.item;
    const entry = entryOf(this.item);
    if (!entry || limited) return null;
    const owner = actor && modelOf(actor) ? characterOf(actor) : null;
    const stats = entry.type === "power" ? readPower(entry.system) : entry.system;
    return viewItemSheet(fields, name, stats, {
      ruleset: RULESETS[worldRules()],
      owner,
      conditions: knownConditions().map((each) => each.name),
      circumstances: worldCircumstances(),
      knownItems: this.#knownItems,
    });
  }
}

async function addRow(item: Item, list: RowList["kind"]): Promise<void> {
  const rows: unknown = foundry.utils.getProperty(item._source, `system.${list}`);
  const max = isOneOf(POWER_LISTS, list) ? MAX_POWER_ROWS : MAX_PRESET_ROWS;
  if (Object.keys(rows ?? {}).length >= max)
    throw new UserError(t("error.tooManyEntries", { max }));
  const row = { ...{ ...NEW_ROWS, ...NEW_PRESET_ROWS }[list] };
  // A power asks for one number and one trait, so a second question is the other kind.
  const questions = Object.values(storedPower(item)?.questions ?? {});
  if (list === "questions" && questions.some(({ kind }) => kind === "number"))
    Object.assign(row, { kind: "trait", among: "strength, dexterity, stamina" });
  saved(await item.update({ [`system.${list}.${foundry.utils.randomID()}`]: row }));
}

function storedPower({ system }: Item): StoredPower | null {
  return system instanceof PowerModel ? system.toObject() : null;
}

/** A row that stood for one of the power's own fields moves into its list when it is edited. */
async function saveField(item: Item, path: string, value: FieldValue): Promise<void> {
  const [, list, id = "", field = ""] = path.split(".");
  const stored = storedPower(item);
  const emptied = stored && emptyingField(stored, id);
  if (!emptied || !isOneOf(POWER_LISTS, list)) return savePath(item, path, value);
  const row = { ...readPower(stored)[list][id], [field]: value };
  saved(await item.update({ system: { ...emptied, [list]: { [id]: row } } }));
}

async function deleteRow(item: Item, list: RowList["kind"], id: string): Promise<void> {
  const stored = storedPower(item);
  const emptied = stored && emptyingField(stored, id);
  saved(await item.update(emptied ? { system: emptied } : deletion(`system.${list}`, id)));
}
