/**
 * How every sheet and dialog is drawn: Foundry inserts its one part, `body`, and each later render
 * morphs it.
 */
import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { morph } from "./morph";
import { partialsLoaded } from "./templates";

type HandlebarsApplicationClass =
  foundry.applications.api.HandlebarsApplicationMixin.AnyMixedConstructor;
type OptionsOf<Application extends foundry.applications.api.ApplicationV2.Internal.Instance.Any> =
  DeepPartial<foundry.applications.api.ApplicationV2.RenderOptionsOf<Application>>;

/** What an application that uses `RedrawMixin` provides. */
export interface Redrawable {
  /** Adds the listeners. It is called once for each opening, since a redraw keeps the element. */
  listenTo(body: HTMLElement): void;
  /**
   * Whether a redraw must leave the text of this focused field alone. Without this method it always
   * does.
   */
  isTyping?(field: string): boolean;
}

/**
 * Foundry ignores all its keys, T to target among them, while a form's button has the focus, unless
 * told not to.
 */
function allowFoundryKeys(body: HTMLElement): void {
  for (const button of body.querySelectorAll("button")) button.dataset.keyboardFocus = "false";
}

/**
 * Makes a Handlebars application redraw in place, which keeps the focus and half-typed text. The
 * result has the type of `base`, so that Foundry's type parameters survive; a subclass therefore
 * says `implements Redrawable` itself.
 */
export function RedrawMixin<Base>(base: Base & HandlebarsApplicationClass): Base {
  abstract class CrossPurposesApplication extends base implements Redrawable {
    abstract listenTo(body: HTMLElement): void;

    isTyping(_field: string): boolean {
      return true;
    }

    protected override async _renderHTML(
      context: foundry.applications.api.ApplicationV2.RenderContextOf<this>,
      options: OptionsOf<this>,
    ): Promise<Record<string, HTMLElement>> {
      await partialsLoaded();
      return super._renderHTML(context, options);
    }

    #redraw(onScreen: HTMLElement, body: HTMLElement): void {
      // A sheet's colour is a class of the body, and morphing changes only what is inside.
      onScreen.className = body.className;
      morph(onScreen, body, (field) => this.isTyping(field));
    }
    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: OptionsOf<this>,
    ): void {
      const { body } = parts;
      const onScreen = content.querySelector<HTMLElement>(":scope > .cp-body");
      if (body) {
        allowFoundryKeys(body);
        if (onScreen) this.#redraw(onScreen, body);
        else this.listenTo(body);
      }
      const toInsert = onScreen ? {} : parts;
      super._replaceHTML(toInsert, content, options);
    }
  }
  return CrossPurposesApplication;
}
