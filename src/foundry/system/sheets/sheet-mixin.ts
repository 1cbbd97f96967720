/** What the sheets of actors and items, and the GM's window, have in common. */
import type { Redrawable } from "../../drawing/redraw-mixin";
import { inBackground } from "../../feedback";
import type { FieldEditor } from "./field-editor";
import { openSheets } from "./open-sheets";

type ApplicationClass = abstract new (...args: never) => foundry.applications.api.ApplicationV2.Any;

/** What an application that uses `SheetMixin` provides. */
export interface EditedSheet extends Redrawable {
  readonly editor: FieldEditor;
}

/** For a window with `RedrawMixin` whose fields are saved as they are edited. */
export function SheetMixin<Base>(base: Base & ApplicationClass): Base {
  abstract class CrossPurposesSheet extends base {
    abstract readonly editor: FieldEditor;

    isTyping(field: string): boolean {
      return this.editor.isTyping(field);
    }

    /** It counts as open from here, so that a change during its first render is not missed. */
    protected override async _prepareContext(options: { isFirstRender: boolean }): Promise<object> {
      openSheets.add(this);
      await this.editor.presses.current;
      return super._prepareContext(options);
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      inBackground(this.editor.saveMended());
    }

    override close(options?: object): Promise<this> {
      this.editor.close();
      return super.close(options);
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      openSheets.delete(this);
    }
  }
  return CrossPurposesSheet;
}
