/** Reads wod5e's actors as they are now, and writes to their counters. */
import { fieldsAt, textOf } from "../../import/fields";
import type { LogChanges } from "../../rules/health/log";
import { ownEntries } from "../../rules/health/token-log";
import { isOneOf } from "../../rules/values";
import { countersIn, countersUpdate, readCharacter, termsOf } from "../../wod5e/character";
import { countersLag, tracksWrite, type StoredTracks } from "../../wod5e/counters";
import { FLAGS_VERSION, readActorFlags, readItemFlags } from "../../wod5e/flags";
import { ACTOR_TYPES, type Sheet } from "../../wod5e/sheet";
import { actorAt } from "../actors/characters";
import { newsIn } from "../actors/damage-feedback";
import { logQueues, logUpdate } from "../actors/wound-log";
import { saved } from "../feedback";
import type { Actors } from "../package";
import { ADDON_ID } from "./id";

const FLAGS = `flags.${ADDON_ID}`;

function translated(key: string): string | undefined {
  return key.startsWith("WOD5E.") && game.i18n.has(key) ? game.i18n.localize(key) : undefined;
}

/** wod5e's own lists have the names in the user's language, and as the GM has changed them. */
function nameOf(path: string): string | undefined {
  const list = path.charAt(0).toUpperCase() + path.slice(1);
  const lists: unknown = Reflect.get(globalThis, "WOD5E");
  const [name = "", key = ""] = list.split(".");
  // Each list is a class, with a static member for each trait.
  const definition: unknown = Reflect.get(Object(fieldsAt(lists)[name]) as object, key);
  return textOf(fieldsAt(definition).displayName) || undefined;
}

/** So that dialogs, cards and commands call an attribute or a skill what the sheet does. */
export function traitText(key: string): string | undefined {
  const trait = /^trait\.(\w+)$/.exec(key)?.[1]?.toLowerCase();
  return trait && (nameOf(`attributes.${trait}`) ?? nameOf(`skills.${trait}`));
}
function flagsOf(document: Actor | Item): object {
  return fieldsAt(document.flags, ADDON_ID);
}

function sheetOf(actor: Actor): Sheet {
  const items = actor.items.contents.toSorted((a, b) => a.sort - b.sort);
  return {
    type: actor.type,
    system: fieldsAt(actor.system),
    items: items.map((item) => ({
      id: item.id ?? "",
      name: item.name,
      type: item.type,
      system: fieldsAt(item.system),
      dataItemId: textOf(fieldsAt(item.flags, "wod5e").dataItemId),
      remembered: readItemFlags(flagsOf(item)),
    })),
    statuses: actor.statuses,
    nameOf,
    translated,
  };
}

function tracksOf(actor: Actor): StoredTracks {
  const { written, ...log } = readActorFlags(flagsOf(actor));
  const base = actor.token?.baseActor;
  return {
    actor: actor.token ? `${actor.token.parent?.id}_${actor.token.id}` : (actor.id ?? ""),
    log: base ? ownEntries(log, readActorFlags(flagsOf(base))) : log,
    written,
    counters: countersIn(fieldsAt(actor._source.system)),
  };
}

function isNewer(actor: Actor): boolean {
  return Number(fieldsAt(flagsOf(actor)).version) > FLAGS_VERSION;
}

async function store(actor: Actor, edited?: LogChanges): Promise<void> {
  const id = foundry.utils.randomID();
  const { changes, written } = tracksWrite(
    termsOf(fieldsAt(actor.system)),
    tracksOf(actor),
    id,
    edited,
  );
  const update = {
    ...logUpdate(changes),
    [`${FLAGS}.version`]: FLAGS_VERSION,
    [`${FLAGS}.written`]: written,
    system: countersUpdate(written.counters),
  };
  // What wod5e's sheet changed some time ago is stored too, and is no news.
  const crossPurposesNews = newsIn(foundry.utils.expandObject(logUpdate(edited ?? {})));
  // With a diff, two writes that cross could leave one's counter beside the other's record of it.
  const options = { diff: false, crossPurposesNews };
  saved(await actor.update(update, options));
}

/** The keys of the entries that an update has changed on purpose. */
export function newsOf(options: object): string[] {
  return Object.values(fieldsAt(options, "crossPurposesNews")).map(textOf);
}

/** Of two writes that cross, the later one's author has heard of both by the time that it is done. */
export function catchUp(actor: Actor): Promise<void> {
  const lags = (): boolean =>
    actorAt(actor.uuid) !== null &&
    actor.isOwner &&
    !isNewer(actor) &&
    countersLag(termsOf(fieldsAt(actor.system)), tracksOf(actor));
  return logQueues.add(actor.uuid, async () => {
    while (lags()) await store(actor);
  });
}

export const WOD5E_ACTORS: Actors = {
  handles: ({ type }) => isOneOf(ACTOR_TYPES, String(type)),
  isCharacter: ({ type }) => isOneOf(ACTOR_TYPES, String(type)) && String(type) !== "spc",
  isNewer,
  read: (actor) => readCharacter(sheetOf(actor), tracksOf(actor)),
  logPath: FLAGS,
  store,
  afterEdit: catchUp,
};
