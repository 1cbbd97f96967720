import { actedIn } from "../contest/client/actions";
import { roundName } from "./combat";
import { contests } from "./host";
import { t } from "./system";

/** Marks in the combat tracker those who have used their action this round. */

/** The sidebar's tracker, and any that is popped out. */
let trackers: HTMLElement[] = [];

function markIn(tracker: HTMLElement): void {
  for (const mark of tracker.querySelectorAll(".cp-acted")) mark.remove();
  for (const combat of game.combats.filter(({ started }) => started)) {
    const acted = actedIn(contests(), roundName(combat));
    for (const { id } of combat.combatants.filter(({ actor }) => acted.has(actor?.uuid ?? ""))) {
      const row = tracker.querySelector(`[data-combatant-id="${id}"]`);
      const mark = Object.assign(document.createElement("span"), {
        className: "cp-acted",
        textContent: t("status.acted"),
      });
      (row?.querySelector(".token-name") ?? row)?.append(mark);
    }
  }
}

export function onTrackerDrawn(tracker: HTMLElement): void {
  trackers = [...trackers.filter((each) => each.isConnected && each !== tracker), tracker];
  markIn(tracker);
}

/** Foundry does not draw the tracker again for a chat message. */
export function markActed(): void {
  for (const tracker of trackers) markIn(tracker);
}
