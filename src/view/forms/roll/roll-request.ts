import type { RollChoices } from "../../../contest/choices";
import { idlePowers, type Choice } from "../../../contest/declare";
import type { Contender, RollSetting } from "../../../contest/open";
import type { StoredOpening } from "../../../contest/opening";
import { allowsFightingBack, stateFor } from "../../../contest/state";
import type { Character } from "../../../rules/character/character";
import type { Circumstance } from "../../../rules/dice/circumstances";
import { RULESETS } from "../../../rules/rulesets/index";
import type { Translate } from "../../labels";
import type { Option } from "../form-view";
import { shareNotices } from "../share-fields";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
/** Who sees a roll. */
export type Visibility = (typeof VISIBILITIES)[number];

/** Someone whom a roll could be against. */
export interface Opponent extends Contender {
  /** Whether this user may read its sheet, and so know its pools. */
  observed: boolean;
}

export function opponentId({ identity }: Contender): string {
  return identity.token ?? identity.actor;
}

/** A roll that someone has asked for, with all that the dialog needs to know of the world. */
export interface RollRequest extends RollSetting {
  choices: RollChoices;
  /** Who could be meant, where the roll began from a base actor. Empty where that is plain. */
  rollers?: readonly Option[];
  /** The targets, or with none everyone who could be one. */
  opponents: readonly Opponent[];
  targeted: boolean;
  visibility: Visibility;
  odds: boolean;
  /** The world's list. */
  circumstances?: readonly Circumstance[];
  /** The other selected tokens, where the roller is one of several. */
  allies?: readonly RollSetting[];
}

/** A card that is ready to post. */
export interface Rolled {
  opening: StoredOpening;
  visibility: Visibility;
  /** The same attack by each ally. */
  others?: StoredOpening[];
}

/** A second attack in a round is warned of, and never refused: many powers grant one. */
export function actedNotices(
  t: Translate,
  { combat, identity, character }: RollSetting,
  opening: StoredOpening,
): string[] {
  const shares =
    !opening.task && opening.goal === null && RULESETS[opening.rules].sharesActions(opening.house);
  if (shares)
    return shareNotices(t, identity.name, character, opening.attack, combat?.actions ?? null);
  const isAnAction = allowsFightingBack(stateFor(opening));
  return combat?.hasActed && isAnAction ? [t("form.hasActed", { name: identity.name })] : [];
}

export function idleNotices(t: Translate, character: Character, choice: Choice): string[] {
  return idlePowers(character, choice).map((name) => t("form.idlePower", { name }));
}
