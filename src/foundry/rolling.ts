/** Starts a contest or a static roll, whether a sheet, a command or a macro asked for it. */
import { MoveRefused } from "../contest/client/move-refused";
import type { Identity } from "../contest/declare";
import { parseOpening } from "../contest/opening";
import { rouseCheck } from "../contest/static-roll";
import { unpayable } from "../rules/dice/pool";
import { CARD_VERSION } from "../rules/format";
import type { Form, FormValues, Option } from "../view/forms/fields";
import { rollForm } from "../view/forms/roll-form";
import type { Opponent, Rolled, RollKind, RollRequest } from "../view/forms/roll-request";
import { actorAt, characterOf, identityOf } from "./actors/characters";
import {
  placedActor,
  possibleOpponents,
  possibleRollers,
  selectedTokens,
  targetsOf,
  tokenOf,
} from "./actors/opponents";
import { postStaticRoll } from "./chat/static-rolls";
import { roundName, turnHolder } from "./combat";
import { ask } from "./dialogs/form-dialog";
import { contests } from "./host";
import { isNewer } from "./models/newer";
import { houseRules, isOn, worldRules } from "./settings";
import { inBackground, saved, t } from "./system";
import { applyVisibility, chosenVisibility } from "./versions";

export interface RollStart {
  actor: Actor;
  kind: RollKind;
  traits?: readonly string[];
  weapon?: string;
  asked?: readonly string[];
  /** In place of the user's targets. */
  opponents?: readonly Opponent[];
  typed?: FormValues;
  /** With no token of a base actor selected, roll for the base actor, and do not ask for which token. */
  orBase?: boolean;
}

function combatFor(actor: Actor): RollRequest["combat"] {
  const { combat } = game;
  if (!combat?.started) return null;
  return { round: roundName(combat), turnOf: turnHolder(combat, actor.uuid) };
}

function speakerOf({ hidden, name }: Identity): { alias?: string } {
  return hidden ? {} : { alias: name };
}

function checkOwner(actor: Actor): void {
  if (!actorAt(actor.uuid)) throw new MoveRefused("actorGone");
  if (!actor.isOwner) throw new MoveRefused("notYours");
  if (isNewer(actor)) throw new MoveRefused("newerData");
}

/** The choice that the dialog offers for a base actor with tokens on the scene. */
function rollerOptions(base: Actor): Option[] {
  const tokens = possibleRollers(base).flatMap(({ actor, name }) => (actor ? { value: actor.uuid, label: name } : []));
  return tokens.length > 0 ? [...tokens, { value: base.uuid, label: t("form.noToken", { name: base.name }) }] : [];
}

/** Reads the world afresh each time, so that a dialog left open never rolls stale numbers. */
export function formFor(start: RollStart): Form<Rolled> {
  const selected = placedActor(start.actor, selectedTokens());
  return (typed) => {
    const rollers = selected || start.orBase ? [] : rollerOptions(start.actor);
    const picked = rollers.find(({ value }) => value === typed.roller);
    const actor = selected ?? actorAt(picked?.value ?? "") ?? start.actor;
    checkOwner(actor);
    const targets = start.opponents ?? targetsOf(actor.uuid);
    return rollForm(t, {
      ...start,
      rollers,
      traits: start.traits ?? [],
      identity: identityOf(actor, tokenOf(actor)),
      character: characterOf(actor),
      opponents: targets.length > 0 ? targets : possibleOpponents(actor.uuid),
      targeted: targets.length > 0,
      visibility: chosenVisibility(),
      house: houseRules(),
      gms: game.users.filter((user) => user.isGM).map((user) => user.id),
      isGm: game.user.isGM,
      odds: isOn("odds"),
      combat: combatFor(actor),
    })(typed);
  };
}

/** Resolves to the message's id. */
export async function post(rolled: Rolled): Promise<string> {
  const actor = actorAt("staticRoll" in rolled ? rolled.staticRoll.actor : rolled.opening.attacker.actor);
  if (!actor) throw new MoveRefused("actorGone");
  const speaker = speakerOf(identityOf(actor, tokenOf(actor)));
  if ("staticRoll" in rolled) return postStaticRoll(actor, rolled.staticRoll, speaker, rolled.visibility);
  const { opening, visibility } = rolled;
  if (!parseOpening(opening)) throw new MoveRefused("malformed");
  const data: ChatMessage.CreateData = { type: "contest", speaker, system: { version: CARD_VERSION, opening } };
  applyVisibility(data, visibility);
  const { id } = saved(await ChatMessage.create(data));
  // The card stands whether or not its first dice follow, and has a button for them.
  inBackground(contests().opened(id));
  return id;
}

/** Without `dialog`, it opens all the same if something is missing or refused. Resolves to null if cancelled. */
export async function startRoll(start: RollStart & { dialog: boolean }): Promise<string | null> {
  const form = formFor(start);
  const ready = start.dialog ? null : form(start.typed ?? {}).result;
  return ready ? post(ready) : ask(form, post, start.typed);
}

export async function rouse(actor: Actor): Promise<string> {
  checkOwner(actor);
  const unpaid = unpayable(characterOf(actor), ["rouse"]);
  if (unpaid) throw new MoveRefused(unpaid);
  return post({ visibility: chosenVisibility(), staticRoll: rouseCheck(worldRules(), actor.uuid) });
}
