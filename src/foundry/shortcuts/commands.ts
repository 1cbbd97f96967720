/** `/contest` and `/pool` in chat, and `@Contest[…]` and `@Pool[…]` in journals. */
import { MAX_COMMAND, readCommand, UnreadCommand } from "../../view/command";
import { idleChoice, isGmOnly } from "../../view/forms/roll-checks";
import { characterOf } from "../actors/characters";
import { currentActors, type ActorWithToken } from "../actors/opponents";
import { closest, listen, withShift } from "../drawing/listen";
import { requestNow, startRoll, startRollOnce, type RollStart } from "../rolling";
import { inBackground, SYSTEM_ID, t, UserError } from "../system";
import { addEnricher, typedText } from "../versions";

const listening = new WeakSet<HTMLElement>();

function startFor({ actor, token }: ActorWithToken, name: string, text: string, dialog: boolean): RollStart {
  const choices = readCommand(t, characterOf(actor), name.toLowerCase() === "pool" ? "pool" : "contest", text);
  const start = { actor, token, choices };
  const request = requestNow(start);
  // The dialog shows what will be rolled. Without it, a number that counts for nothing would go unnoticed.
  const idle = !dialog && idleChoice(request);
  if (!idle) return start;
  throw new UserError(isGmOnly(request, idle) ? t("error.gmDifficulty") : `${idle}: ${t("denied.notInRules")}`);
}

/** Rolls for each selected token. All are read first, so that a fault in one rolls nothing. */
async function run(name: string, text: string, dialog: boolean): Promise<void> {
  try {
    const starts = currentActors().map((roller) => startFor(roller, name, text, dialog));
    const begin = dialog ? startRollOnce : startRoll;
    for (const start of starts) if ((await begin(start, { dialog })) === null) return;
  } catch (error) {
    throw error instanceof UnreadCommand ? new UserError(error.message) : error;
  }
}

/** Not a button, since Foundry disables those in a journal that the reader cannot edit. */
function link([, name = "", text = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  const anchor = Object.assign(document.createElement("a"), {
    role: "button",
    tabIndex: 0,
    className: "cp-link",
    textContent: label ?? text,
  });
  Object.assign(anchor.dataset, { cpAction: name, value: text });
  return Promise.resolve(anchor);
}

export function registerCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const [, name, text = ""] = /^\s*\/(contest|pool)(?:\s+([^]*))?$/i.exec(typedText(message)) ?? [];
    if (name) inBackground(run(name, text, false));
    return !name;
  });
  addEnricher({
    id: SYSTEM_ID,
    pattern: new RegExp(`@(Contest|Pool)\\[([^\\]]{1,${MAX_COMMAND}})\\](?:\\{([^}]{1,${MAX_COMMAND}})\\})?`, "gi"),
    enricher: link,
    onRender(element) {
      // Foundry calls this each time the element is put in the page, and a moved element keeps its listeners.
      if (listening.has(element)) return;
      listening.add(element);
      element.addEventListener("keydown", (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        closest(event, ".cp-link")?.click();
      });
      listen(element, (name, target, event) => run(name, target.dataset.value ?? "", !withShift(event)));
    },
  });
}
