import { oncePerTick } from "../drawing/once-per-tick";
import { inBackground } from "../feedback";

/** The dialogs that are on screen. */
export const openDialogs = new Set<{
  rendered: boolean;
  refresh(): Promise<void>;
  bringToFront(): void;
}>();

export const refreshDialogs = oncePerTick(() => {
  for (const dialog of openDialogs) inBackground(dialog.refresh());
});

/** The second half of a double click lands on the sheet, and brings that in front of the dialog. */
export function raiseDialogs(): void {
  for (const dialog of openDialogs) if (dialog.rendered) dialog.bringToFront();
}
