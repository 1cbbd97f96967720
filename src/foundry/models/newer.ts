/** Data from a newer version of the system may mean something that this one does not know, so it is left untouched. */
import { ACTOR_VERSION, ITEM_VERSION } from "../../rules/format";
import { notify, t } from "../system";

function isNewerSource(source: object, current: number): boolean {
  return Number(foundry.utils.getProperty(source, "system.version")) > current;
}

export function isNewer(document: Actor | Item): boolean {
  // A type that a module added has a dot in its name, and versions of its own.
  if (document.type.includes(".")) return false;
  return isNewerSource(document._source, document instanceof Actor ? ACTOR_VERSION : ITEM_VERSION);
}

function refuseUpdate(document: Actor | Item, changed: object): boolean {
  if (!isNewer(document) || !("system" in changed)) return true;
  notify("warn", t("denied.newerData"));
  return false;
}

/** Foundry leaves out a document that fails our schema, as a newer one may, so those are counted too. */
function warnOfNewerData(): void {
  const unread = [
    ...[...game.actors.invalidDocumentIds].map((id) =>
      isNewerSource(game.actors.getInvalid(id)._source, ACTOR_VERSION),
    ),
    ...[...game.items.invalidDocumentIds].map((id) => isNewerSource(game.items.getInvalid(id)._source, ITEM_VERSION)),
  ];
  const count = [...game.actors, ...game.items].filter(isNewer).length + unread.filter(Boolean).length;
  if (count > 0 && game.user.isGM) notify("warn", t("warning.newerData", { count }));
}

export function guardNewerData(): void {
  Hooks.on("preUpdateActor", refuseUpdate);
  Hooks.on("preUpdateItem", refuseUpdate);
  Hooks.once("ready", warnOfNewerData);
}
