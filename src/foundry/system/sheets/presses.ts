/**
 * Pressing a button takes the focus from a field, which saves it and draws the sheet again. If
 * that moved the button before it was let go, the click would be lost or land on another.
 */
import { closest } from "../../drawing/listen";

/** A press that is held for longer, or whose end the page never hears of, is not waited for. */
const LONGEST_PRESS_MS = 1000;

/** Follows the pointer's presses on one sheet. */
export class Presses {
  /** While the pointer is down, it resolves once that press has had its click. */
  current: Promise<unknown> | null = null;

  listen(body: HTMLElement): void {
    body.addEventListener("pointerdown", (event) => {
      // A menu opens on the press, and takes the release for itself.
      if (event.button === 0 && !closest(event, "select")) this.#follow(body.ownerDocument);
    });
  }

  #follow(page: Document): void {
    const signal = AbortSignal.timeout(LONGEST_PRESS_MS);
    const press = new Promise((resolve) => {
      const end = (): void => {
        if (this.current === press) this.current = null;
        // The click comes just after the release.
        setTimeout(resolve);
      };
      signal.addEventListener("abort", end);
      page.addEventListener("pointerup", end, { signal, capture: true });
      page.addEventListener("pointercancel", end, { signal, capture: true });
    });
    this.current = press;
  }
}
