/** Defeated, Impaired and Grappled follow the tracks. One that a person set is theirs to remove. */
import { Queues } from "../../contest/client/queues";
import type { Character } from "../../rules/character/character";
import { fullKey, SYSTEM_ID } from "../system";
import { characterOf, isAutomatic } from "./characters";

export const GRAPPLED_EFFECT = "cpGrappled000000";

/** Fixed ids make a second tab's copy of a status a duplicate, which Foundry refuses. */
const STATUSES = [
  { id: "impaired", _id: "cpImpaired000000", name: fullKey("level.impaired"), img: "icons/svg/blood.svg" },
  { id: "dead", _id: "cpDefeated000000", name: fullKey("status.defeated"), img: "icons/svg/skull.svg" },
  { id: "grappled", _id: GRAPPLED_EFFECT, name: fullKey("status.grappled"), img: "icons/svg/net.svg" },
] as const;

type Status = (typeof STATUSES)[number];

const HOLDS: Record<Status["id"], (character: Character) => boolean> = {
  impaired: (character) => character.impaired,
  dead: (character) => character.beaten,
  grappled: (character) => character.tracks.grappled,
};

const queues = new Queues();
/** The UUIDs of the effects that this tab is adding or removing by itself. */
const toggling = new Set<string>();

function effectUuid(actor: Actor, id: string): string {
  return `${actor.uuid}.ActiveEffect.${id}`;
}

export function isToggling(effect: ActiveEffect): boolean {
  return effect.parent instanceof Actor && toggling.has(effectUuid(effect.parent, effect.id ?? ""));
}

export function registerStatuses(): void {
  const others = CONFIG.statusEffects.filter((status) => !STATUSES.some(({ id }) => id === status.id));
  CONFIG.statusEffects = [...STATUSES.map((status) => ({ ...status })), ...others];
  // `toggleStatusEffect` takes no data of ours, and only it knows what a status needs on each generation.
  Hooks.on("preCreateActiveEffect", (effect) => {
    if (isToggling(effect)) effect.updateSource({ flags: { [SYSTEM_ID]: { automatic: true } } });
  });
}

async function toggle(actor: Actor, status: Status, active: boolean): Promise<void> {
  const uuid = effectUuid(actor, status._id);
  toggling.add(uuid);
  try {
    await actor.toggleStatusEffect(status.id, { active, overlay: status.id === "dead" });
  } catch (error) {
    // Another client got there first.
    if (actor.effects.has(status._id) !== active) throw error;
  } finally {
    toggling.delete(uuid);
  }
}

/** Adds each status that the tracks call for, and removes each automatic one that they no longer do. */
export function followTracks(actor: Actor): Promise<void> {
  return queues.add(actor.uuid, async () => {
    for (const status of STATUSES) {
      const holds = HOLDS[status.id](characterOf(actor));
      const effect = actor.effects.get(status._id);
      if (holds && !effect && !actor.statuses.has(status.id)) await toggle(actor, status, true);
      if (!holds && effect && isAutomatic(effect)) await toggle(actor, status, false);
    }
  });
}

/** Release 1 did not note which statuses it had set. One that the tracks account for is taken as automatic. */
export async function adoptStatuses(actor: Actor): Promise<void> {
  for (const status of STATUSES) {
    const effect = actor.effects.get(status._id);
    const unclaimed = effect && !isAutomatic(effect) && HOLDS[status.id](characterOf(actor));
    if (unclaimed) await effect.setFlag(SYSTEM_ID, "automatic", true);
  }
}
