/** Starts a contest or a static roll, whether a sheet, a command or a macro asked for it. */
import { buildRoll } from "../contest/build-roll";
import { completeChoices, type RollChoices } from "../contest/choices";
import { actedIn } from "../contest/client/actions";
import { MoveRefused } from "../contest/client/move-refused";
import { pricesOf } from "../contest/declare";
import { attackChoice, type RollSetting } from "../contest/open";
import { StoredOpening } from "../contest/opening";
import { ROUSE_CHECK, rouseDeclaration } from "../contest/participant";
import type { Problem } from "../contest/problems";
import { Fault } from "../rules/fault";
import { unpayable } from "../rules/powers/prices";
import { present } from "../rules/values";
import { forcedRouseForm } from "../view/forms/confirm-forms";
import type { Form, Option } from "../view/forms/form-view";
import { groupAttack } from "../view/forms/roll/group-attack";
import { rollForm } from "../view/forms/roll/roll-form";
import {
  actedNotices,
  idleNotices,
  type Opponent,
  type Rolled,
  type RollRequest,
  type Visibility,
} from "../view/forms/roll/roll-request";
import { problemText } from "../view/problems";
import {
  actorAt,
  characterOf,
  checkWritable,
  hasNewerData,
  identityOf,
  isHandled,
  tokenAt,
} from "./actors/characters";
import {
  currentActors,
  opponentOf,
  placedActor,
  possibleOpponents,
  possibleRollers,
  selectedTokens,
  targetsOf,
  tokenOf,
  type ActorWithToken,
} from "./actors/opponents";
import { post } from "./chat/post-card";
import { roundName, turnHolder } from "./combat";
import { ask } from "./dialogs/form-dialog";
import { raiseDialogs } from "./dialogs/open-dialogs";
import { contests } from "./host";

import { houseRules, isOn, worldCircumstances } from "./settings";
import { notify, t } from "./feedback";
import { chosenVisibility } from "./versions";

/** A roll that a sheet, a command or a macro asks for. */
export interface RollStart {
  actor: Actor;
  /**
   * The token that was picked. With none, it is the selected one or the one that the table can see.
   */
  token?: TokenDocument | null;
  choices: Partial<RollChoices>;
  /** Whether a roll of no named kind is against someone. Default: if there are targets. */
  opposed?: boolean;
  /** In place of the user's targets. */
  opponents?: readonly ActorWithToken[];
  /** In place of the mode picked in chat. */
  visibility?: Visibility;
  /**
   * With no token of a base actor selected, roll for the base actor, and do not ask for which
   * token.
   */
  orBase?: boolean;
  /** Do not offer the same attack to the other selected tokens. */
  alone?: boolean;
}

function combatFor(actor: Actor): RollRequest["combat"] {
  const { combat } = game;
  if (!combat?.started) return null;
  const round = roundName(combat);
  return {
    round,
    turnOf: turnHolder(combat, actor.uuid),
    hasActed: actedIn(contests(), round).has(actor.uuid),
    actions: contests().index.actionsIn(round, actor.uuid),
  };
}

export function gmIds(): string[] {
  return game.users.filter((user) => user.isGM).map((user) => user.id);
}

function settingFor({ actor, token }: ActorWithToken): RollSetting {
  const world = { house: houseRules(), gms: gmIds(), isGm: game.user.isGM };
  return {
    ...world,
    identity: identityOf(actor, token),
    character: characterOf(actor),
    combat: combatFor(actor),
  };
}

/** The other selected tokens, if the roller is among them. */
function alliesOf(roller: Actor): RollSetting[] {
  const selected = selectedTokens().some((token) => token.actor?.uuid === roller.uuid)
    ? currentActors()
    : [];
  return selected
    .filter(({ actor }) => actor.uuid !== roller.uuid && isHandled(actor) && !hasNewerData(actor))
    .map(settingFor);
}

function checkOwner(actor: Actor): void {
  if (!actorAt(actor.uuid)) throw new MoveRefused("actorGone");
  checkWritable(actor);
}

/** The choice that the dialog offers for a base actor with tokens on the scene. */
function rollerOptions(base: Actor): Option[] {
  const tokens = possibleRollers(base).flatMap(({ actor, name }) =>
    actor ? { value: actor.uuid, label: name } : [],
  );
  return tokens.length > 0
    ? [...tokens, { value: base.uuid, label: t("form.noToken", { name: base.name }) }]
    : [];
}

/** Settles which token rolls. A base actor's selected token rolls for it. */
function withToken(start: RollStart): RollStart {
  const actor = placedActor(start.actor, selectedTokens()) ?? start.actor;
  return { ...start, actor, token: actor.token ?? start.token ?? tokenOf(actor, selectedTokens()) };
}

function namedOpponent({ actor, token }: ActorWithToken): Opponent {
  if (!actorAt(actor.uuid) || (token && !tokenAt(token.uuid))) throw new MoveRefused("actorGone");
  return opponentOf(actor, token);
}

/** The world as it is now. `roller` is the token that the user has picked in the dialog. */
function requestFor(start: RollStart, roller?: string): RollRequest {
  const rollers = start.orBase ? [] : rollerOptions(start.actor);
  const picked = rollers.find(({ value }) => value === roller);
  const actor = actorAt(picked?.value ?? "") ?? start.actor;
  checkOwner(actor);
  const setting = settingFor({ actor, token: actor.token ?? start.token ?? null });
  const targets = start.opponents?.map(namedOpponent) ?? targetsOf(actor.uuid);
  return {
    ...setting,
    choices: completeChoices(setting, start.choices, start.opposed ?? targets.length > 0),
    rollers,
    opponents: targets.length > 0 ? targets : possibleOpponents(actor.uuid),
    targeted: targets.length > 0,
    visibility: start.visibility ?? chosenVisibility(),
    odds: isOn("odds"),
    circumstances: worldCircumstances(),
    allies: start.alone || start.orBase ? [] : alliesOf(actor),
  };
}

export function requestNow(start: RollStart): RollRequest {
  return requestFor(withToken(start));
}

/** The roll as it was asked for, against its targets. */
export function buildAsAsked(request: RollRequest): StoredOpening | Problem[] {
  return buildRoll(request, request.choices, request.targeted ? request.opponents : []);
}

/** With no dialog to say so, a notice tells of the powers that go unpaid. */
export function postAsAsked(
  { character, choices, visibility }: RollRequest,
  opening: StoredOpening,
  others?: StoredOpening[],
): Promise<string> {
  for (const notice of idleNotices(t, character, attackChoice(character, choices)))
    notify("warn", notice);
  return post({ opening, others, visibility });
}

/**
 * A power that would change nothing, or whose requirement fails, is no mistake, and no dialog could
 * mend it. Gives whether that
 * was the problem.
 */
export function saysWhyUnused(problems: readonly Problem[]): boolean {
  const unused = problems.find(
    ({ code }) => code === "noEffect" || (code instanceof Fault && code.code === "required"),
  );
  if (unused) notify("warn", problemText(t, unused));
  return unused !== undefined;
}

/** How a user's click or command starts a roll. */
export interface RollManner {
  /** Without it, the dialog opens all the same if something is missing or refused. */
  dialog: boolean;
  /** The sheet that was clicked. */
  parent?: foundry.applications.api.ApplicationV2.Any;
}

/** Resolves to null if cancelled. */
export async function startRoll(
  start: RollStart,
  { dialog, parent }: RollManner,
): Promise<string | null> {
  const asked = withToken(start);
  const request = requestFor(asked);
  // Only the dialog can ask which of a base actor's tokens is meant.
  const opening = dialog || request.rollers?.length ? [] : buildAsAsked(request);
  if (!Array.isArray(opening)) {
    const { others, notices, refusals } = groupAttack(
      t,
      request,
      request.choices,
      request.opponents,
    );
    const defeated =
      request.character.defeated && t("form.defeated", { name: request.identity.name });
    for (const warning of present([
      defeated,
      ...actedNotices(t, request, opening),
      ...notices,
      ...refusals,
    ]))
      notify("warn", warning);
    return postAsAsked(request, opening, others);
  }
  if (saysWhyUnused(opening)) return null;

  // The world is read afresh each time, so that a dialog left open never rolls stale numbers.
  const form: Form<Rolled> = (typed) => rollForm(t, requestFor(asked, typed.roller))(typed);
  return ask(form, post, { parent, tried: !dialog });
}

const starting = new Set<string>();

/**
 * As `startRoll`, for a click. Clicking again while that roll is under way only brings its dialog
 * to the front.
 */
export async function startRollOnce(start: RollStart, manner: RollManner): Promise<string | null> {
  const key = JSON.stringify([withToken(start).actor.uuid, start.choices]);
  if (starting.has(key)) {
    raiseDialogs();
    return null;
  }
  starting.add(key);
  return startRoll(start, manner).finally(() => starting.delete(key));
}

export function rouse(actor: Actor, parent: RollManner["parent"]): Promise<string | null> {
  const start = { actor, choices: { power: ROUSE_CHECK } };
  const { character, rollers = [] } = requestNow(start);
  // There is nothing to change in a dialog, but for which token is meant.
  const unpaid = rollers.length === 0 && unpayable(character, pricesOf(rouseDeclaration()));
  if (unpaid === "tooHungry") {
    const forced = { actor, choices: { power: ROUSE_CHECK, forced: true } };
    return ask(forcedRouseForm(t), () => startRoll(forced, { dialog: false, parent }), { parent });
  }
  if (unpaid) throw new MoveRefused(unpaid);
  return startRoll(start, { dialog: false, parent });
}
