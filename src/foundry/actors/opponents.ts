/** Who rolls, and whom they can roll against. */
import type { Opponent } from "../../view/forms/roll-request";
import { t, UserError } from "../system";
import { characterOf, identityOf, modelOf } from "./characters";

/** Asks the scenes and not the canvas, so that a disguise holds when the canvas is off or shows another scene. */
export function tokenOf(actor: Actor): TokenDocument | null {
  if (actor.token) return actor.token;
  for (const scene of [game.scenes.current, game.scenes.active]) {
    const placed = scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
    const token = placed.find(({ hidden }) => !hidden) ?? placed[0];
    if (token) return token;
  }
  return null;
}

/** The unlinked tokens among these that stand for a base actor. A character whose tokens are linked stands for itself. */
function copiesAmong(base: Actor, tokens: readonly TokenDocument[]): TokenDocument[] {
  if (base.isToken || base.prototypeToken.actorLink) return [];
  return tokens.filter((token) => !token.actorLink && token.actorId === base.id);
}

export function selectedTokens(): TokenDocument[] {
  return canvas?.ready ? (canvas.tokens?.controlled ?? []).map((token) => token.document) : [];
}

export function targetedTokens(): TokenDocument[] {
  return [...game.user.targets].map((token) => token.document);
}

/** The actor of the one token among these that stands for a base actor, if there is just one. */
export function placedActor(base: Actor, tokens: readonly TokenDocument[]): Actor | null {
  const copies = copiesAmong(base, tokens);
  return copies.length === 1 ? (copies[0]?.actor ?? null) : null;
}

/** The scene's tokens that a roll from this actor's sheet could be meant for. */
export function possibleRollers(base: Actor): TokenDocument[] {
  const copies = copiesAmong(base, game.scenes.current?.tokens.contents ?? []);
  return copies.filter((token) => token.isOwner && (game.user.isGM || !token.hidden));
}

/** The selected token's actor, or else the user's own character. */
export function currentActor(): Actor {
  const selected = selectedTokens()[0]?.actor;
  const actor = selected ?? game.user.character;
  if (!actor?.isOwner) throw new UserError(t("error.noActor"));
  return actor;
}

export function opponentOf(actor: Actor, token: TokenDocument | null): Opponent {
  const observed = actor.testUserPermission(game.user, "OBSERVER");
  return { identity: identityOf(actor, token), character: characterOf(actor), observed };
}

/** Two tokens of one linked actor are one opponent. */
function opponentsAmong(tokens: readonly TokenDocument[], actors: readonly Actor[], roller: string): Opponent[] {
  const found = new Map<string, Opponent>();
  const add = (actor: Actor | null, token: TokenDocument | null): void => {
    if (actor && modelOf(actor) && actor.uuid !== roller && !found.has(actor.uuid))
      found.set(actor.uuid, opponentOf(actor, token));
  };
  for (const token of tokens) add(token.actor, token);
  // A player must not learn of a token that they cannot see.
  for (const actor of actors) add(actor, game.user.isGM ? tokenOf(actor) : null);
  return [...found.values()];
}

export function targetsOf(roller: string): Opponent[] {
  return opponentsAmong(targetedTokens(), [], roller);
}

/** The scene's tokens that this user can see, then the actors they know of that have no token there. */
export function possibleOpponents(roller: string): Opponent[] {
  const placed = game.scenes.current?.tokens.contents ?? [];
  const seen = placed.filter((token) => game.user.isGM || (!token.hidden && (token.object?.visible ?? true)));
  const templates = new Set(seen.map((token) => token.actorId));
  const known = game.actors.filter((actor) => !templates.has(actor.id) && (actor.visible || actor.hasPlayerOwner));
  return opponentsAmong(seen, known, roller);
}
