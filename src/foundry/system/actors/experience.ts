/** Writes an award, a purchase or an undo: the record, the balance and the dot together. */
import { Queues } from "../../../contest/client/queues";
import type { Character } from "../../../rules/character/character";
import { newId, ownEntries, WILLPOWER } from "../../../rules/character/names";
import { nextSort, type Specialty, type Tracker } from "../../../rules/character/stats";
import {
  awarding,
  buyingDot,
  buyingSpecialty,
  isOverdrawn,
  takesSpent,
  takingBack,
  undoing,
  type ExperienceChange,
  type ExperienceRefusal,
  type Learner,
} from "../../../rules/experience/changes";
import { XP, xpLeft, xpTracker } from "../../../rules/experience/record";
import { traitName } from "../../../view/labels";
import { pathOf } from "../../../view/sheet/traits";
import { saved, t, UserError } from "../../feedback";
import { deletion } from "../../versions";
import { characterOf, checkWritable } from "../../actors/characters";
import { sourceOf, usedTrackerIds } from "./read-actor";
import { editLog } from "../../actors/wound-log";

/** A second click must find the first one's dot, and pay the next price. */
const queues = new Queues();

async function balanceOf(actor: Actor): Promise<string> {
  const { stats } = characterOf(actor);
  const held = xpTracker(stats);
  if (held) return held;
  const id = newId([...ownEntries(stats).map(([each]) => each), ...usedTrackerIds(actor)], XP);
  const tracker: Tracker = { name: XP, sort: nextSort(stats.trackers), start: 0, max: null };
  saved(await actor.update({ [`system.trackers.${id}`]: tracker }));
  return id;
}

/** All that goes with the balance, but for a dot of a tracker's. */
function updateFor({ stats }: Character, { key, entry, dot, specialty }: ExperienceChange): object {
  const update: Record<string, unknown> = { [`system.experience.${key}`]: JSON.stringify(entry) };
  if (dot && !Object.hasOwn(stats.trackers, dot.trait))
    update[dot.trait === WILLPOWER ? "system.willpower.rating" : pathOf(stats, dot.trait)] =
      dot.level;
  if (specialty?.added) update[`system.specialties.${specialty.id}`] = specialty.added;
  else if (specialty) Object.assign(update, deletion("system.specialties", specialty.id));
  return update;
}

async function write(actor: Actor, made: ExperienceChange): Promise<void> {
  const { key, entry, amount, dot } = made;
  const counts = { [await balanceOf(actor)]: amount };
  const character = characterOf(actor);
  if (dot && Object.hasOwn(character.stats.trackers, dot.trait))
    counts[dot.trait] = dot.level - (character.tracks.values[dot.trait] ?? 0);
  const id = entry.undone ? `${key}-undo` : key;
  await editLog(actor, { kind: "experience", counts }, { id, update: updateFor(character, made) });
}

function learnerOf(actor: Actor): Learner {
  return { character: characterOf(actor), source: sourceOf(actor) };
}

/** Of two purchases that cross, the later one's author hears of both, and so gives way. */
async function giveWay(
  actor: Actor,
  name: string,
  { key, entry }: ExperienceChange,
): Promise<void> {
  const learner = learnerOf(actor);
  if (entry.undone || !isOverdrawn(learner.character, key)) return;
  const update = updateFor(learner.character, takingBack(learner, key, entry));
  await editLog(actor, { kind: "undo", keys: [key] }, { update });
  throw new UserError(
    t("xp.tooDear", { name, price: -entry.amount, left: xpLeft(characterOf(actor)) }),
  );
}

function change(
  actor: Actor,
  name: string,
  make: (learner: Learner) => ExperienceChange | ExperienceRefusal,
): Promise<void> {
  return queues.add(actor.uuid, async () => {
    checkWritable(actor);
    const made = make(learnerOf(actor));
    if ("refused" in made) {
      const { refused, price = 0, left = 0, max = 0 } = made;
      throw new UserError(t(`xp.${refused}`, { name, price, left, max }));
    }
    await write(actor, made);
    await giveWay(actor, name, made);
  });
}

export function award(actor: Actor, amount: number, reason: string): Promise<void> {
  return change(actor, actor.name, (learner) =>
    awarding(learner, foundry.utils.randomID(), amount, reason),
  );
}

export function buyDot(actor: Actor, trait: string): Promise<void> {
  const name = traitName(t, characterOf(actor).stats, trait);
  return change(actor, name, (learner) => buyingDot(learner, trait, name));
}

export function buySpecialty(actor: Actor, specialty: Specialty): Promise<void> {
  const reason = `${traitName(t, characterOf(actor).stats, specialty.trait)}: ${specialty.name}`;
  return change(actor, specialty.name, (learner) =>
    buyingSpecialty(learner, foundry.utils.randomID(), specialty, reason),
  );
}

export function undoExperience(actor: Actor, key: string): Promise<void> {
  return change(actor, actor.name, (learner) => undoing(learner, key));
}

/** An entry that is undone from the History tab may be XP that was typed in, and then spent. */
export async function undoOrRestore(
  actor: Actor,
  kind: "undo" | "restore",
  key: string,
): Promise<void> {
  if (takesSpent(characterOf(actor), kind, key)) throw new UserError(t("xp.spentSince"));
  await editLog(actor, { kind, keys: [key] });
}
