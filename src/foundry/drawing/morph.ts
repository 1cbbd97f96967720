import morphdom from "morphdom";

const CONTROLS = "[data-cp-action], [data-field], [role=slider], input, summary";

/** Whether the user is typing in the field of this name, so that a redraw must leave its text alone. */
type IsTyping = (field: string) => boolean;

/** What a control does, whichever element happens to draw it. */
function purposeOf(element: Element): string {
  return (
    element.tagName +
    ["data-cp-action", "data-row", "data-value", "data-field", "data-path"]
      .map((name) => element.getAttribute(name))
      .join()
  );
}

/**
 * Redraws by changing only what differs, so that focus, the caret, half-typed text, scrolling, open folds and picked
 * dice all survive. Tag names are compared since `instanceof` fails for a sheet in a window of its own.
 */
export function morph(current: HTMLElement, next: HTMLElement, isTyping: IsTyping = () => true): void {
  const focused = current.contains(current.ownerDocument.activeElement) ? current.ownerDocument.activeElement : null;
  const purpose = focused && purposeOf(focused);
  morphdom(current, next, {
    childrenOnly: true,
    onBeforeElUpdated(from, to) {
      if (from.tagName === "DETAILS" && from.className === to.className)
        to.toggleAttribute("open", from.hasAttribute("open"));
      if (from.matches(".cp-pick:checked") && to.matches(".cp-pick")) to.setAttribute("checked", "");
      if (from !== focused || purposeOf(to) !== purpose) return true;
      if (!isTyping(from.getAttribute("data-field") ?? "")) return true;
      if (from.matches("input[type=text]") && "value" in from) Object.assign(to, { value: from.value });
      return from.tagName !== "TEXTAREA";
    },
  });
  if (!focused || (focused.isConnected && purposeOf(focused) === purpose)) return;
  const successor = [...current.querySelectorAll<HTMLElement>(CONTROLS)].find(
    (control) => purposeOf(control) === purpose,
  );
  (successor ?? current).focus({ preventScroll: true });
}
