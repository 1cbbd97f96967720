/** Asks for a roll, whether the token controls, a command, a link or a macro did. */
import { ableToRoll, askedPower, buildRequest, type RequestChoices } from "../contest/request";
import { MOVE_BUTTONS } from "../view/card/buttons";
import { readRequest } from "../view/command";
import type { Form } from "../view/forms/form-view";
import { leftOutNotices, requestForm, type RequestSetting } from "../view/forms/gm/request-form";
import type { Rolled } from "../view/forms/roll/roll-request";
import { problemText } from "../view/problems";
import { actorAt, characterOf } from "./actors/characters";
import {
  currentActors,
  opponentOf,
  selectedTokens,
  tokenOf,
  type ActorWithToken,
} from "./actors/opponents";
import { post } from "./chat/post-card";
import { ask } from "./dialogs/form-dialog";
import { contests } from "./host";
import { thisPackage } from "./package";
import { gmIds } from "./rolling";
import { houseRules, worldRules } from "./settings";
import { notify, t, UserError } from "./feedback";
import { chosenVisibility } from "./versions";

const USUAL: RequestChoices = { traits: ["wits", "awareness"] };

export function playerCharacters(): Actor[] {
  return game.actors.filter(
    (actor) => thisPackage().actors.isCharacter(actor) && actor.hasPlayerOwner,
  );
}

function placedCharacters(): ActorWithToken[] {
  return playerCharacters().map((actor) => ({ actor, token: tokenOf(actor) }));
}

/** The selected tokens, or with none every player character. */
export function usualRollers(): ActorWithToken[] {
  return selectedTokens().length > 0 ? currentActors() : placedCharacters();
}

/** The world as it is now. `others` are offered too, and not ticked. */
export function requestSetting(
  rollers: readonly ActorWithToken[],
  others: readonly ActorWithToken[] = [],
): RequestSetting {
  const all = [...rollers, ...others].filter(
    ({ actor }, place, list) =>
      actorAt(actor.uuid) && list.findIndex((each) => each.actor.uuid === actor.uuid) === place,
  );
  return {
    rules: worldRules(),
    house: houseRules(),
    gms: gmIds(),
    visibility: chosenVisibility(),
    candidates: all.map((each) => ({
      ...opponentOf(each.actor, each.token),
      ticked: rollers.includes(each),
    })),
  };
}

/**
 * Without `dialog`, it opens all the same if something is missing or refused. Resolves to null if
 * cancelled.
 */
export async function startRequest(
  text: string,
  dialog: boolean,
  rollers = usualRollers(),
): Promise<string | null> {
  if (!game.user.isGM) throw new UserError(t("error.gmOnly"));

  const isBlank = text.trim() === "";
  const choices = isBlank
    ? USUAL
    : readRequest(
        t,
        rollers.map(({ actor }) => characterOf(actor)),
        text,
      );
  const setting = requestSetting(rollers);
  const opening = dialog || isBlank ? [] : buildRequest(setting, choices, setting.candidates);
  if (Array.isArray(opening)) {
    // The dialog has no field for such a number, which would go unnoticed.
    const idle = opening.find(({ code }) => code === "idle");
    if (idle) throw new UserError(problemText(t, idle));
    const form: Form<Rolled> = (typed) =>
      requestForm(t, requestSetting(rollers, placedCharacters()), choices)(typed);
    return ask(form, post, { tried: !dialog });
  }
  for (const notice of leftOutNotices(t, setting.candidates, choices)) notify("warn", notice);
  return post({ opening, visibility: setting.visibility });
}

/** Asks for a power, and uses it for all at once. Whoever it cannot serve is named in a notice. */
export async function useForAll(power: string, rollers: readonly ActorWithToken[]): Promise<void> {
  const setting = requestSetting(rollers);
  const choices: RequestChoices = { power, traits: [], atOnce: true };
  const having = setting.candidates.filter(({ character }) => askedPower(character, power));
  for (const notice of leftOutNotices(t, setting.candidates, choices)) notify("info", notice);
  if (ableToRoll(having, choices).length === 0) return;
  const opening = buildRequest(setting, choices, having);
  if (Array.isArray(opening))
    throw new UserError(opening.map((problem) => problemText(t, problem)).join(" "));
  const card = await post({ opening, visibility: setting.visibility });
  await contests().play(card, MOVE_BUTTONS.rollForAll);
}
