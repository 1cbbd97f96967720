import { closest } from "../drawing/listen";

/** A finished card's one line opens it. When it folds is for styles/log.css to say. */
export function listenToFold(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const line = closest(event, ".cp-fold");
    if (line) line.ariaExpanded = String(line.ariaExpanded !== "true");
  });
}
