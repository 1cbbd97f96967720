/** The API's ways to start a roll. Each resolves to the message's id, or to null if the user cancels. */
import { MoveRefused } from "../../contest/client/move-refused";
import { checkChoice, checkFlag, refuseArgument } from "../../rules/validate";
import { impliedKind } from "../../view/command";
import { ROLL_KINDS, VISIBILITIES, type RollKind, type Visibility } from "../../view/forms/roll-request";
import { actorAt, characterOf, weaponAt } from "../actors/characters";
import { opponentOf, placedActor, selectedTokens, targetedTokens } from "../actors/opponents";
import { formFor, post, startRoll, type RollStart } from "../rolling";
import { report, t, UserError } from "../system";
import {
  checkOptions,
  listOf,
  POOL_OPTIONS,
  resolve,
  resultOf,
  typedFor,
  type PoolOptions,
  type Who,
} from "./arguments";

interface RollOptions extends PoolOptions {
  difficulty?: number;
  title?: string;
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

function begin(start: RollStart, options: RollOptions, fields: object): Promise<string | null> {
  const { traits, difficulty, title, visibility, dialog } = options;
  checkFlag("dialog", dialog);
  if (visibility !== undefined) checkChoice("visibility", visibility, VISIBILITIES);
  const typed = typedFor(characterOf(start.actor), options, { ...fields, difficulty, title, visibility });
  const filled = { ...start, traits, typed, orBase: true };
  return dialog ? startRoll({ ...filled, dialog }) : post(resultOf(formFor(filled)(typed), typed));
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
  return begin({ actor, kind, opponents: defenders && opponents }, options, { conflict, goal });
}

export async function roll(options: RollOptions & { actor: Who; needed?: number }): Promise<string | null> {
  checkOptions(options, [...ROLL_OPTIONS, "actor", "needed"]);
  return begin({ actor: resolve("actor", options.actor)[0], kind: "static" }, options, { needed: options.needed });
}

/** `uuid` is a weapon's, or with `traits` an actor's. Hotbar macros call this, so it shows a fault and never throws. */
export async function prompt(uuid: string, traits?: string[]): Promise<string | null> {
  try {
    const weapon = weaponAt(uuid);
    const attacker = traits ? actorAt(uuid) : weapon?.actor;
    if (!attacker) throw traits ? new MoveRefused("actorGone") : new UserError(t("error.noWeapon"));
    const kind = traits ? impliedKind(characterOf(attacker), listOf("traits", traits)) : "hit";
    const typed = typedFor(characterOf(attacker), { traits, weapon: weapon?.id ?? undefined });
    return await startRoll({ actor: attacker, kind, traits, typed, dialog: true });
  } catch (error) {
    report(error);
    return null;
  }
}
