/** The GM's window on the player characters. It edits them as their sheets' headers do. */
import { isOneOf } from "../../../rules/values";
import type { Fields } from "../../../view/forms/fields";
import { alphabetical } from "../../../view/labels";
import { TICKED, viewParty, type PartyView } from "../../../view/party";
import { characterOf } from "../../actors/characters";
import { tokenOf } from "../../actors/opponents";
import { askToAward } from "../awards";
import { raiseDialogs } from "../../dialogs/open-dialogs";
import { closest, isSecondClick, listen, withShift } from "../../drawing/listen";
import { oncePerTick } from "../../drawing/once-per-tick";
import { templatePath } from "../../drawing/templates";
import { SYSTEM_FOLDER } from "../id";
import { askToEnd } from "../ends";
import { isNewer } from "../models/newer";
import { playerCharacters, startRequest, useForAll } from "../../requests";
import { inBackground, t, UserError } from "../../feedback";
import { changeDots } from "./dots";
import { FieldEditor } from "./field-editor";
import { openSheets } from "./open-sheets";
import { SheetMixin, type EditedSheet } from "./sheet-mixin";
import { saveToActor, SHEET_ACTIONS } from "./sheet-actions";
import type { FieldValue } from "./field-saver";
import { RedrawMixin } from "../../drawing/redraw-mixin";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  view: PartyView;
  editable: true;
}

function members(): Actor[] {
  return playerCharacters()
    .filter((actor) => !isNewer(actor))
    .sort((a, b) => alphabetical(t, a.name, b.name));
}

function actorOfRow(event: Event): Actor | undefined {
  return game.actors.get(closest(event, "[data-actor]")?.dataset.actor ?? "");
}

class PartyWindow<C extends Context = Context>
  extends SheetMixin(RedrawMixin(HandlebarsApplicationMixin(ApplicationV2)))<C>
  implements EditedSheet
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-sheet", "cp-party"],
    position: { width: 1040 },
    window: { resizable: true },
  };
  static override PARTS = { body: { template: templatePath("party", SYSTEM_FOLDER) } };

  /** Everyone starts ticked, and so does a character that is new. */
  readonly #unticked = new Set<string>();
  readonly editor = new FieldEditor({
    describe: (fields) => this.#view(fields),
    save: (name, value) => this.#save(name, value),
    redraw: () => this.render(),
  });

  override get title(): string {
    return t("party.title");
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ): Promise<C> {
    return {
      ...(await super._prepareContext(options)),
      view: this.#view(this.editor.fields()),
      editable: true,
    };
  }

  listenTo(body: HTMLElement): void {
    this.editor.listen(body);
    listen(body, (action, target, event) => this.#act(action, target, event));
    body.addEventListener("keydown", (event) => {
      const actor = actorOfRow(event);
      if (actor) inBackground(changeDots(event, actor, this.editor));
    });
  }

  #view(fields: Fields): PartyView {
    const rows = members().map((actor) => ({
      id: actor.id ?? "",
      name: actor.name,
      img: actor.img ?? "",
      character: characterOf(actor),
      ticked: !this.#unticked.has(actor.id ?? ""),
    }));
    return viewParty(fields, rows);
  }

  async #save(name: string, value: FieldValue): Promise<void> {
    const [id = "", field = ""] = name.split(":");
    const actor = game.actors.get(id);
    if (field === TICKED) this.#unticked[value ? "delete" : "add"](id);
    else if (actor) await saveToActor(actor, field, value);
  }

  async #act(action: string, target: HTMLElement, event: Event): Promise<unknown> {
    const { value = "", path = "" } = target.dataset;
    const actor = actorOfRow(event);
    if (!actor) return isSecondClick(event) ? raiseDialogs() : this.#actOnAll(action, value);
    if (action === "dot") return changeDots(event, actor, this.editor);
    if (action === "open" && actor.sheet instanceof ApplicationV2)
      return actor.sheet.render({ force: true });
    const click = {
      actor,
      sheet: this,
      pool: { traits: [] },
      value,
      path,
      shift: withShift(event),
      spending: false,
    };
    return this.editor.inTurn(async () => SHEET_ACTIONS[action]?.(click));
  }

  #actOnAll(action: string, value: string): Promise<unknown> {
    if (isOneOf(["scene", "night"], value) && action === "end") return askToEnd(value);
    const actors = members().filter(({ id }) => !this.#unticked.has(id ?? ""));
    if (actors.length === 0) throw new UserError(t("party.nobodyTicked"));
    if (action === "award") return askToAward(actors, this);
    const rollers = actors.map((actor) => ({ actor, token: tokenOf(actor) }));
    return action === "upkeep" ? useForAll(value, rollers) : startRequest("", true, rollers);
  }
}

let party: PartyWindow | undefined;

export function showParty(): Promise<unknown> {
  party ??= new PartyWindow();
  return party.render({ force: true });
}

const redraw = oncePerTick(() => {
  if (party && openSheets.has(party)) inBackground(party.render());
});

/** Foundry redraws only a document's own sheets when it changes. */
export function watchParty(): void {
  for (const name of ["Actor", "Item", "ActiveEffect"] as const) {
    for (const change of ["create", "update", "delete"] as const)
      Hooks.on(`${change}${name}`, redraw);
  }
}
