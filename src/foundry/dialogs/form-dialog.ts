/** The one dialog. A form in src/view says what it shows, and it is drawn again on every keystroke. */
import { MoveRefused } from "../../contest/client/move-refused";
import { withEntry, type Form, type FormView, type FormValues } from "../../view/forms/fields";
import { inBackground, report } from "../system";
import { templatePath } from "../drawing/templates";
import { listen, typedIn } from "../drawing/listen";
import { RedrawMixin, type Redrawable } from "../drawing/redraw-mixin";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

interface Context extends foundry.applications.api.ApplicationV2.RenderContext {
  view: FormView<unknown>;
}

interface Question {
  view: FormView<unknown>;
  typed: FormValues;
  /** Both throw if what the dialog is about has gone. */
  read(typed: FormValues): FormView<unknown>;
  submit(typed: FormValues): Promise<boolean>;
  closed(): void;
}

const open = new Set<FormDialog>();

class FormDialog<C extends Context = Context>
  extends RedrawMixin(HandlebarsApplicationMixin(ApplicationV2))<C>
  implements Redrawable
{
  static override DEFAULT_OPTIONS = { classes: ["cross-purposes", "cp-dialog"], position: { width: 460 } };
  static override PARTS = { body: { template: templatePath("form") } };

  readonly #question: Question;
  #sending = false;

  constructor(question: Question) {
    super();
    this.#question = question;
  }

  override get title(): string {
    return this.#question.view.title;
  }

  async refresh(): Promise<void> {
    if (this.#sending || !open.has(this)) return;
    await this.#unlessGone(async () => {
      this.#question.view = this.#question.read(this.#question.typed);
      await this.render();
    });
  }

  protected override async _prepareContext(
    options: Parameters<foundry.applications.api.ApplicationV2["_prepareContext"]>[0],
  ): Promise<C> {
    return { ...(await super._prepareContext(options)), view: this.#question.view };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    open.delete(this);
    this.#question.closed();
  }

  focusFirst(): void {
    const refused = this.element.querySelector<HTMLElement>("[aria-invalid=true]");
    (refused ?? this.element.querySelector<HTMLElement>("[type=submit]"))?.focus();
  }

  listenTo(body: HTMLElement): void {
    listen(body, () => this.close());
    body.addEventListener("input", (event) => {
      const entry = typedIn(event);
      const { view, typed } = this.#question;
      if (entry) this.#question.typed = withEntry(view, typed, entry.name, entry.value);
      inBackground(this.refresh());
    });
    // Foundry's own Escape would do nothing in a field, and elsewhere close the sheet behind as well.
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

  /** A write that fails leaves the dialog open as it was, to be tried again. */
  async #submit(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    let done: boolean | undefined;
    try {
      done = await this.#unlessGone(() => this.#question.submit(this.#question.typed));
    } finally {
      this.#sending = false;
    }
    if (done) return this.#leave();
    await this.refresh();
    if (open.has(this)) this.focusFirst();
  }

  /** A refusal means that the contest has moved on: the user is told once, and the dialog closes. */
  async #unlessGone<T>(task: () => Promise<T>): Promise<T | undefined> {
    try {
      return await task();
    } catch (error) {
      if (!(error instanceof MoveRefused)) throw error;
      if (open.has(this)) report(error);
      await this.#leave();
      return undefined;
    }
  }

  async #leave(): Promise<void> {
    if (open.delete(this)) await this.close();
  }
}

/** Opens a form, and hands its result to `act`. Resolves to what `act` gave, or to null if the user cancels. */
export async function ask<Result, Outcome>(
  form: Form<Result>,
  act: (result: Result) => Promise<Outcome>,
  typed: FormValues = {},
): Promise<Outcome | null> {
  const opener = document.activeElement;
  let outcome: Outcome | null = null;
  const view = form(typed);
  await new Promise<void>((closed, failed) => {
    const submit = async (values: FormValues): Promise<boolean> => {
      const { result } = form(values);
      if (result === null) return false;
      outcome = await act(result);
      return true;
    };
    const dialog = new FormDialog({ view, typed, read: form, submit, closed });
    open.add(dialog);
    dialog.render({ force: true }).then(() => dialog.focusFirst(), failed);
  });
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return outcome;
}

export function refreshDialogs(): void {
  for (const dialog of open) inBackground(dialog.refresh());
}
