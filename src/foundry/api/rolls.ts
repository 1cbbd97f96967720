/** The API's ways to start a roll. Each resolves to the message's id, or to null if the user cancels. */
import { MoveRefused } from "../../contest/client/move-refused";
import { ROLL_KINDS, type RollChoices, type RollKind } from "../../contest/open";
import { checkChoice, checkFlag, refuseArgument } from "../../rules/validate";
import { impliedKind } from "../../view/command";
import { idleChoice, rollAsChosen } from "../../view/forms/roll-checks";
import { VISIBILITIES, type Visibility } from "../../view/forms/roll-request";
import { actorAt, characterOf, weaponAt } from "../actors/characters";
import { opponentOf, placedActor, selectedTokens, targetedTokens } from "../actors/opponents";
import { post, requestNow, startRoll, type RollStart } from "../rolling";
import { report, t, UserError } from "../system";
import {
  checkOptions,
  listOf,
  numberIn,
  POOL_OPTIONS,
  poolChoices,
  refuseIdle,
  refuseProblems,
  resolve,
  type PoolOptions,
  type Who,
} from "./arguments";

interface RollOptions extends PoolOptions {
  difficulty?: number;
  title?: string | number | false;
  visibility?: Visibility;
  dialog?: boolean;
}

interface ContestOptions extends RollOptions {
  attacker: Who;
  defenders?: Who[];
  kind?: RollKind;
  conflict?: boolean;
  goal?: number;
}

const ROLL_OPTIONS = [...POOL_OPTIONS, "difficulty", "title", "visibility", "dialog"];

/** `own` holds the choices that only this kind of roll has. */
function begin(
  who: Pick<RollStart, "actor" | "opponents">,
  options: RollOptions,
  own: RollChoices,
): Promise<string | null> {
  const { visibility, dialog } = options;
  checkFlag("dialog", dialog);
  if (visibility !== undefined) checkChoice("visibility", visibility, VISIBILITIES);
  const choices = {
    ...poolChoices(characterOf(who.actor), options),
    ...own,
    difficulty: numberIn(options.difficulty),
    title: options.title === undefined || options.title === false ? undefined : String(options.title).trim(),
  };
  const start = { ...who, choices, visibility, orBase: true };
  if (dialog) return startRoll({ ...start, dialog });

  const request = requestNow(start);
  refuseIdle(idleChoice(request));
  const rolled = rollAsChosen(t, request);
  return Array.isArray(rolled) ? refuseProblems(rolled) : post(rolled);
}

/** A base actor's targeted or selected token defends for it, unless that is the attacker's. */
function defenderFor(who: Who, attacker: Actor): [Actor, TokenDocument | null] {
  const [named, token] = resolve("each of defenders", who);
  const placed = placedActor(named, targetedTokens()) ?? placedActor(named, selectedTokens());
  return placed && placed.uuid !== attacker.uuid ? [placed, placed.token] : [named, token];
}

export async function contest(options: ContestOptions): Promise<string | null> {
  checkOptions(options, [...ROLL_OPTIONS, "attacker", "defenders", "kind", "conflict", "goal"]);
  const { defenders, conflict, goal, kind = options.weapon ? "hit" : "contest" } = options;
  checkChoice(
    "kind",
    kind,
    ROLL_KINDS.filter((each) => each !== "static"),
  );
  checkFlag("conflict", conflict);
  const [named] = resolve("attacker", options.attacker);
  const actor = placedActor(named, selectedTokens()) ?? named;
  const taken = new Set([actor.uuid]);
  const opponents = listOf("defenders", defenders).map((who) => {
    const [defender, token] = defenderFor(who, actor);
    if (taken.has(defender.uuid)) refuseArgument("each of defenders", "someone new to the contest", defender.uuid);
    taken.add(defender.uuid);
    return opponentOf(defender, token);
  });
  return begin({ actor, opponents: defenders && opponents }, options, { kind, conflict, goal: numberIn(goal) });
}

export async function roll(options: RollOptions & { actor: Who; needed?: number }): Promise<string | null> {
  checkOptions(options, [...ROLL_OPTIONS, "actor", "needed"]);
  const [actor] = resolve("actor", options.actor);
  return begin({ actor }, options, { kind: "static", needed: numberIn(options.needed) });
}

/** `uuid` is a weapon's, or with `traits` an actor's. Hotbar macros call this, so it shows a fault and never throws. */
export async function prompt(uuid: string, traits?: string[]): Promise<string | null> {
  try {
    const weapon = weaponAt(uuid);
    const attacker = traits ? actorAt(uuid) : weapon?.actor;
    if (!attacker) throw traits ? new MoveRefused("actorGone") : new UserError(t("error.noWeapon"));
    const kind = traits ? impliedKind(characterOf(attacker), listOf("traits", traits)) : "hit";
    const pool = poolChoices(characterOf(attacker), { traits, weapon: weapon?.id ?? undefined });
    return await startRoll({ actor: attacker, choices: { ...pool, kind }, dialog: true });
  } catch (error) {
    report(error);
    return null;
  }
}
