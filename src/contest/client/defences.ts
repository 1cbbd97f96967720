/** The usual defences that a card offers, and the one an NPC picks by itself. */
import { dotsOf, isNpc, type Character } from "../../rules/character/character";
import type { SavedDefence } from "../../rules/character/stats";
import { CATEGORIES } from "../../rules/character/traits";
import type { Rules } from "../../rules/rulesets/choices";
import { isOneOf } from "../../rules/values";
import { declarationOf, type Choice } from "../declare";
import type { Answer, Stance } from "../moves";
import type { Opening } from "../opening";
import { defenders, inReach, NO_DEFENCE, takesAnswers, type Participant } from "../state";
import type { LiveContest } from "./live-contest";

export interface Defence extends Choice {
  stance: Stance;
}

/** What a defender knows of the attack. */
export type Threat = Pick<Opening, "rating" | "lie" | "harms" | "asked"> & { ranged: boolean; traits: string[] };

function using(stance: Stance, ...traits: string[]): Defence {
  return { stance, traits };
}

/** A race or a game is met in kind. Sneaking and theft are met by noticing. */
function matching({ traits }: Threat): Defence[] {
  const furtive = traits.includes("stealth") || traits.includes("larceny");
  return traits.length > 0 && !furtive ? [using("match", ...traits)] : [];
}

function opposedDefences(character: Character, threat: Threat): Defence[] {
  const endure = using("endure", "composure", "resolve");
  const seeThrough = threat.lie ? [using("seeThrough", "wits", "insight")] : [];
  if (threat.harms === "willpower") return [...seeThrough, endure, using("fight", "manipulation", "persuasion")];
  if (threat.rating === null) return [...matching(threat), using("notice", "wits", "awareness"), endure];
  if (threat.rating !== "hit") return [...seeThrough, endure];
  const avoid = using(threat.ranged ? "cover" : "dodge", "dexterity", "athletics");
  const armed = character.weapons.map(({ id, attribute, skill }) => ({
    ...using("fight", attribute, skill),
    weapon: id,
  }));
  return threat.harms ? [avoid, ...armed, using("fight", "strength", "brawl")] : [avoid];
}

function resistedDefences({ stats }: Character, threat: Threat): Defence[] {
  const reason = using("reason", "intelligence", "wits");
  const read = using("read", "wits", "empathy");
  if (threat.lie) return [using("seeThrough", "perception", "subterfuge")];
  if (threat.rating === null) return [...matching(threat), using("notice", "perception", "alertness"), reason];
  if (threat.rating !== "hit") return threat.rating === "entrance" ? [read, reason] : [reason, read];
  const ownCombatSkills = Object.keys(stats.ownSkills).filter((id) => stats.ownSkills[id]?.combat);
  const parries = ["melee", "deCarta", ...ownCombatSkills].filter((skill) => dotsOf(stats, skill) > 0);
  return [
    using("dodge", "dexterity", "dodge"),
    using("grapple", "dexterity", "brawl"),
    using("talk", "manipulation", "persuasion"),
    ...parries.map((skill) => using("parry", "dexterity", skill)),
  ];
}

const USUAL: Record<Rules, typeof opposedDefences> = { opposed: opposedDefences, resisted: resistedDefences };

export function usualDefences(character: Character, threat: Threat): Defence[] {
  if (character.defeated) return [];
  const asked = threat.asked.length > 0 ? [using("asked", ...threat.asked)] : [];
  return [...asked, ...USUAL[character.rules](character, threat)];
}

export function threatOf(opening: Opening, attackSeen: boolean): Threat {
  const { weapon, parts } = opening.attack;
  const traits = attackSeen && parts.every((part) => part.kind !== "ownSkill") ? parts : [];
  return {
    ...opening,
    harms: opening.goal === null ? opening.harms : null,
    ranged: weapon?.ranged ?? false,
    traits: traits.filter((part) => part.kind === "trait" && !isOneOf(CATEGORIES, part.name)).map((part) => part.name),
  };
}

/** What this user can pick for a row. A GM's pick carries the GM's permission with it. */
export function defencesFor(contest: LiveContest, participant: Participant, withPermission = contest.isGm): Defence[] {
  const { state, access } = contest;
  const character = contest.live(participant)?.character;
  if (!character) return [];
  return usualDefences(character, threatOf(state.opening, access.pool(state.attacker))).filter((defence) => {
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
