/**
 * The one dialog. A form in src/view says what it shows, and it is drawn again on every keystroke.
 */
import { MoveRefused } from "../../contest/client/move-refused";
import { Fault } from "../../rules/fault";
import {
  fieldsIn,
  withEntry,
  type Field,
  type Form,
  type FormValues,
  type FormView,
} from "../../view/forms/form-view";
import { actorAt } from "../actors/characters";
import { listen, typedIn } from "../drawing/listen";
import { RedrawMixin, type Redrawable } from "../drawing/redraw-mixin";
import { templatePath } from "../drawing/templates";
import { inBackground, report } from "../feedback";
import { thisPackage } from "../package";
import { renderBeside } from "../versions";
import { openDialogs } from "./open-dialogs";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  view: FormView<unknown>;
  untried: boolean;
  outdated: boolean;
}

interface Question {
  view: FormView<unknown>;
  typed: FormValues;
  /** Whether the user has tried to send it. */
  tried: boolean;
  /** Both throw if what the dialog is about has gone. */
  read(typed: FormValues): FormView<unknown>;
  submit(typed: FormValues): Promise<boolean>;
  closed(): void;
}

class FormDialog<C extends Context = Context>
  extends RedrawMixin(HandlebarsApplicationMixin(ApplicationV2))<C>
  implements Redrawable
{
  static override DEFAULT_OPTIONS = {
    classes: ["cross-purposes", "cp-dialog"],
    position: { width: 460 },
  };

  readonly #question: Question;
  #sending = false;
  /** Set when sending would have done something other than what was shown. */
  #outdated = false;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(question: Question) {
    super();
    this.#question = question;
  }

  override get title(): string {
    return this.#question.view.title;
  }

  async refresh(): Promise<void> {
    if (this.#sending || !openDialogs.has(this)) return;
    await this.#unlessGone(async () => {
      this.#question.view = this.#question.read(this.#question.typed);
      await this.render();
    });
  }

  /** In place of `PARTS`, since the package's folder is not known until it has started. */
  protected override _configureRenderParts(): Record<
    string,
    { template: string; templates: string[] }
  > {
    return { body: { template: templatePath("form"), templates: [] } };
  }
  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ): Promise<C> {
    const { view, tried } = this.#question;
    return {
      ...(await super._prepareContext(options)),
      view,
      untried: !tried,
      outdated: this.#outdated,
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    openDialogs.delete(this);
    this.#question.closed();
  }

  focusFirst(): void {
    const refused = this.element.querySelector<HTMLElement>(
      "[aria-invalid=true], [data-asks] [data-field]",
    );
    const button = this.#question.view.decline ? "[data-cp-action=close]" : "[type=submit]";
    const wanted = this.element.querySelector<HTMLInputElement>(
      `input[data-field="${this.#question.view.focus ?? ""}"]:is([type=text], :checked)`,
    );
    (refused ?? wanted ?? this.element.querySelector<HTMLElement>(button))?.focus();
    wanted?.select();
  }

  listenTo(body: HTMLElement): void {
    listen(body, () => this.close());
    body.addEventListener("input", (event) => {
      const entry = typedIn(event);
      const { view, typed } = this.#question;
      const field = fieldsIn(view.groups).find(({ name }) => name === entry?.name);
      if (entry && field?.savedTo) return inBackground(this.#remember(field, entry.value));
      if (entry) this.#question.typed = withEntry(view, typed, entry.name, entry.value);
      inBackground(this.refresh());
    });
    // Foundry's own Escape would do nothing in a field, and elsewhere close the sheet behind as
    // well.
    body.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      inBackground(this.close());
    });
    body.addEventListener("submit", (event) => {
      event.preventDefault();
      inBackground(this.#submit());
    });
  }

  /** The form reads the answer back from the item, so a write that fails shows the old one again. */
  async #remember({ kind, savedTo }: Field, typed: string): Promise<void> {
    const item = actorAt(savedTo?.actor ?? "")?.items.get(savedTo?.item ?? "");
    if (!item || !savedTo) return;
    const value = kind === "check" ? typed !== "" : typed;
    const saving = item.update({ flags: { [thisPackage().id]: { [savedTo.key]: value } } });
    this.#saving = Promise.allSettled([this.#saving, saving]);
    await saving.finally(() => this.refresh());
  }
  /** A write that fails leaves the dialog open as it was, to be tried again. */
  async #submit(): Promise<void> {
    await this.#saving;
    if (this.#sending || !openDialogs.has(this)) return;
    this.#sending = true;
    let done: boolean | undefined;
    try {
      done = await this.#unlessGone(() => this.#sendIfAsShown());
    } finally {
      this.#sending = false;
    }
    if (done) return this.#leave();
    await this.refresh();
    if (openDialogs.has(this)) this.focusFirst();
  }

  async #sendIfAsShown(): Promise<boolean> {
    const question = this.#question;
    question.tried = true;
    this.#outdated =
      JSON.stringify(question.read(question.typed).result) !== JSON.stringify(question.view.result);
    return !this.#outdated && question.submit(question.typed);
  }

  /**
   * A refusal means that the contest has moved on: the user is told once, and the dialog closes.
   */
  async #unlessGone<T>(task: () => Promise<T>): Promise<T | undefined> {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof MoveRefused || error instanceof Fault)) throw error;
      if (openDialogs.has(this)) report(error);
      await this.#leave();
      return undefined;
    }
  }

  async #leave(): Promise<void> {
    if (openDialogs.delete(this)) await this.close();
  }
}

/** How a dialog opens. */
interface Asking {
  /** The sheet that it belongs to. */
  parent?: foundry.applications.api.ApplicationV2.Any;
  /** For one that opens because something is missing, which it then says at once. */
  tried?: boolean;
}

/**
 * Opens a form, and hands its result to `act`. Resolves to what `act` gave, or to null if the user
 * cancels.
 */
export async function ask<Result, Outcome>(
  form: Form<Result>,
  act: (result: Result) => Promise<Outcome>,
  { parent, tried = false }: Asking = {},
): Promise<Outcome | null> {
  const opener = document.activeElement;
  let outcome: Outcome | null = null;
  const view = form({});
  await new Promise<void>((closed, failed) => {
    const submit = async (values: FormValues): Promise<boolean> => {
      const { result } = form(values);
      if (result === null) return false;
      outcome = await act(result);
      return true;
    };
    const dialog = new FormDialog({ view, typed: {}, tried, read: form, submit, closed });
    openDialogs.add(dialog);
    renderBeside(parent, dialog).then(() => dialog.focusFirst(), failed);
  });
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return outcome;
}
