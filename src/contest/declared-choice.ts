/** Reads a declaration back, for a roll that is made again or changed. */
import type { Character } from "../rules/character/character";
import { knownTraits } from "../rules/character/names";
import { diceIn, type Part } from "../rules/dice/pool";
import type { PlannedRoll } from "../rules/powers/scopes";
import { plannedRoll, type Choice } from "./declare";
import { ATTACKER, NO_DEFENCE, type Participant } from "./participant";
import { attackingPower, sideOf, situationOf, type State } from "./state";

/**
 * What a participant has declared, as the choices that would declare it again. A card names what a
 * sheet has ids for.
 */
export function declaredChoice(
  state: State,
  participant: Participant,
  character: Character,
): Choice {
  const { parts, weapon, noHunger } = participant.declared ?? NO_DEFENCE;
  const ofKind = (...kinds: Part["kind"][]): Part[] =>
    parts.filter(({ kind }) => kinds.includes(kind));
  const [specialty] = ofKind("specialty");
  const situation = situationOf(state, sideOf(participant));
  const fights = participant.index === ATTACKER || participant.declared?.stance === "fight";
  return {
    traits: knownTraits(
      character.stats,
      ofKind("trait", "ownSkill", "ownTrait").map(({ name }) => name),
    ),
    dice: ofKind("dice")[0]?.dice,
    hunger: noHunger ? false : undefined,
    modifier: diceIn(ofKind("modifier")),
    specialty: Object.entries(character.stats.specialties).find(
      ([, { name }]) => name === specialty?.name,
    )?.[0],
    circumstances: ofKind("circumstance").map(({ name, dice }) => ({
      name,
      dice,
      offeredIn: "all",
    })),
    weapon: character.weapons.find(({ name }) => name === weapon?.name)?.id,
    strikes: fights && situation.inFight && !attackingPower(participant),
    situation,
  };
}

export function declaredRoll(
  state: State,
  participant: Participant,
  character: Character,
): PlannedRoll {
  const { without, dodges } = participant.declared ?? NO_DEFENCE;
  const powers = participant.powers.filter(({ lasting }) => lasting !== "on").map(({ id }) => id);
  return plannedRoll(
    character,
    { ...declaredChoice(state, participant, character), powers, without },
    dodges,
  );
}
