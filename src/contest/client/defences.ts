/** The usual defences that a card offers, and the one an NPC picks by itself. */
import { dotsOf, isNpc, type Character } from "../../rules/character/character";
import type { SavedDefence } from "../../rules/character/stats";
import { CATEGORIES } from "../../rules/character/traits";
import { RULESETS } from "../../rules/rulesets";
import { using, type Means, type Stance, type Threat } from "../../rules/rulesets/defences";
import { isOneOf } from "../../rules/values";
import { declarationOf, type Choice } from "../declare";
import type { Answer } from "../moves/defend";
import type { Opening } from "../opening";
import { defenders, inReach, NO_DEFENCE, takesAnswers, type Participant } from "../state";
import type { LiveContest } from "./live-contest";

/** A pool to defend with, and the way in which it defends. */
export interface Defence extends Choice {
  stance: Stance;
}

function meansOf({ stats, weapons }: Character): Means {
  const own = Object.keys(stats.ownSkills).filter((id) => stats.ownSkills[id]?.combat);
  return { weapons, combatSkills: ["melee", "deCarta", ...own].filter((skill) => dotsOf(stats, skill) > 0) };
}

function threatOf({ attack, rating, lie, goal, harms }: Opening, attackSeen: boolean): Threat {
  // The defender would have no skill to match one of the attacker's own.
  const matchable = attackSeen && attack.parts.every((part) => part.kind !== "ownSkill");
  const rolled = attack.parts.filter((part) => part.kind === "trait" && !isOneOf(CATEGORIES, part.name));
  return {
    rating,
    lie,
    harms: goal === null ? harms : null,
    ranged: attack.weapon?.ranged ?? false,
    traits: matchable ? rolled.map((part) => part.name) : [],
  };
}

export function usualDefences(character: Character, opening: Opening, attackSeen: boolean): Defence[] {
  if (character.defeated) return [];
  const asked = opening.asked.length > 0 ? [using("asked", ...opening.asked)] : [];
  return [...asked, ...RULESETS[character.rules].defences(meansOf(character), threatOf(opening, attackSeen))];
}

/** Names a defence by what it is, so that a click still means the same one if the list has changed meanwhile. */
export function defenceKey({ stance, traits, weapon }: Defence): string {
  return [stance, ...traits, weapon ?? ""].join(" ").trim();
}

/** What this user can pick for a row. A GM's pick carries the GM's permission with it. */
export function defencesFor(contest: LiveContest, participant: Participant, withPermission = contest.isGm): Defence[] {
  const { state, access } = contest;
  const character = contest.live(participant)?.character;
  if (!character) return [];
  return usualDefences(character, state.opening, access.pool(state.attacker)).filter((defence) => {
    const weapon = character.weapons.find(({ id }) => id === defence.weapon) ?? null;
    return defence.stance !== "fight" || withPermission || inReach(state, participant, weapon);
  });
}

export function answerWith(contest: LiveContest, participant: Participant, defence: Defence | undefined): Answer {
  const character = contest.live(participant)?.character;
  if (!defence || !character || character.defeated || defence.stance === "none") {
    return { row: participant.index, stance: "none", declaration: NO_DEFENCE };
  }
  const declaration = declarationOf(character, defence, contest.earlierDefences(participant));
  return { row: participant.index, stance: defence.stance, declaration };
}

const SAVED_STANCES: Record<Exclude<SavedDefence, "none">, Stance[]> = {
  avoid: [],
  fight: ["fight", "parry"],
  grapple: ["grapple"],
  talk: ["talk"],
};

/** The saved defence where the attack allows it, or else the first of the usual ones. */
function savedAnswer(contest: LiveContest, participant: Participant, saved: SavedDefence): Answer {
  if (saved === "none") return answerWith(contest, participant, undefined);
  const offered = defencesFor(contest, participant, false);
  return answerWith(
    contest,
    participant,
    offered.find(({ stance }) => SAVED_STANCES[saved].includes(stance)) ?? offered[0],
  );
}

/** The saved defences of the NPCs who have yet to answer: all of them, or those that defend themselves. */
export function npcAnswers(contest: LiveContest, who: "all" | "selfDefending"): Answer[] {
  if (!takesAnswers(contest.state)) return [];
  return defenders(contest.state).flatMap((participant) => {
    const stats = contest.live(participant)?.character.stats;
    if (participant.declared || !stats || !isNpc(stats)) return [];
    return who === "all" || stats.selfDefends ? savedAnswer(contest, participant, stats.defence) : [];
  });
}
