/** Starts a contest or a static roll, whether a sheet, a command or a macro asked for it. */
import { MoveRefused } from "../contest/client/move-refused";
import type { Identity } from "../contest/declare";
import type { RollChoices } from "../contest/open";
import { parseOpening } from "../contest/opening";
import { rouseCheck } from "../contest/static-roll";
import { unpayable } from "../rules/dice/pool";
import { CARD_VERSION } from "../rules/format";
import type { Option } from "../view/forms/fields";
import { rollAsChosen } from "../view/forms/roll-checks";
import { rollForm, valuesFor } from "../view/forms/roll-form";
import type { Opponent, Rolled, RollRequest, Visibility } from "../view/forms/roll-request";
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

/** A roll that a sheet, a command or a macro asks for. */
export interface RollStart {
  actor: Actor;
  choices: RollChoices;
  /** In place of the user's targets. */
  opponents?: readonly Opponent[];
  /** In place of the mode picked in chat. */
  visibility?: Visibility;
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

/** A base actor's selected token rolls for it. */
function withSelectedToken(start: RollStart): RollStart {
  return { ...start, actor: placedActor(start.actor, selectedTokens()) ?? start.actor };
}

/** The world as it is now. `roller` is the token that the user has picked in the dialog. */
function requestFor(start: RollStart, roller?: string): RollRequest {
  const rollers = start.orBase ? [] : rollerOptions(start.actor);
  const picked = rollers.find(({ value }) => value === roller);
  const actor = actorAt(picked?.value ?? "") ?? start.actor;
  checkOwner(actor);
  const targets = start.opponents ?? targetsOf(actor.uuid);
  return {
    choices: start.choices,
    rollers,
    identity: identityOf(actor, tokenOf(actor)),
    character: characterOf(actor),
    opponents: targets.length > 0 ? targets : possibleOpponents(actor.uuid),
    targeted: targets.length > 0,
    visibility: start.visibility ?? chosenVisibility(),
    house: houseRules(),
    gms: game.users.filter((user) => user.isGM).map((user) => user.id),
    isGm: game.user.isGM,
    odds: isOn("odds"),
    combat: combatFor(actor),
  };
}

export function requestNow(start: RollStart): RollRequest {
  return requestFor(withSelectedToken(start));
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
  const asked = withSelectedToken(start);
  const rolled = start.dialog ? [] : rollAsChosen(t, requestFor(asked));
  if (!Array.isArray(rolled)) return post(rolled);
  // The world is read afresh each time, so that a dialog left open never rolls stale numbers.
  return ask((typed) => rollForm(t, requestFor(asked, typed.roller))(typed), post, valuesFor(start.choices));
}

export async function rouse(actor: Actor): Promise<string> {
  checkOwner(actor);
  const unpaid = unpayable(characterOf(actor), ["rouse"]);
  if (unpaid) throw new MoveRefused(unpaid);
  return post({ visibility: chosenVisibility(), staticRoll: rouseCheck(worldRules(), actor.uuid) });
}
