/** What a verdict does to the loser. */
import { scoreDice, type Score } from "../../rules/dice/score";
import type { Side } from "../../rules/dice/sides";
import {
  BARE_HANDS,
  conflictDamage,
  damageDice,
  marginDamage,
  soakDice,
  soakedDamage,
  type Damage,
  type Victim,
} from "../../rules/health/damage";
import { sumOf } from "../../rules/values";
import { activePowers, harmedTrack, rulesetOf, type Participant, type State } from "../state";
import type { Matchup } from "./matchups";

export interface DamageRoll {
  dice: number;
  soakDice: number;
  /** The dice still to roll, or null once all have fallen. */
  due: { faces: number; soak: number } | null;
  scores: { damage: Score; soak: Score } | null;
}

function victimOf(participant: Participant): Victim {
  return { ...participant.snapshot, powerSoak: sumOf(activePowers(participant).map((power) => power.soak)) };
}

/** The damage and soak roll that a landed blow calls for, under rules that have one. */
export function damageRollOf(state: State, { participant, verdict }: Matchup): DamageRoll | null {
  if (!verdict?.dealt.attacker || !rulesetOf(state).rollsDamage(state.opening.house)) return null;
  const blow = state.opening.attack.weapon ?? BARE_HANDS;
  const sizes = {
    dice: damageDice(blow, state.attacker.snapshot.strength, verdict.margin),
    soakDice: soakDice(blow.type, victimOf(participant)),
  };
  const { faces = [], soak = [] } = participant.damage ?? {};
  const due = { faces: Math.max(0, sizes.dice - faces.length), soak: Math.max(0, sizes.soakDice - soak.length) };
  if (participant.waived) return { ...sizes, due: null, scores: null };
  if (due.faces + due.soak > 0) return { ...sizes, due, scores: null };
  const plain = (rolled: number[], size: number): Score => scoreDice({ method: "plain", faces: rolled.slice(0, size) });
  return { ...sizes, due: null, scores: { damage: plain(faces, sizes.dice), soak: plain(soak, sizes.soakDice) } };
}

/** The damage that one side of a matchup deals to the other, once it is known. */
export function damageDealt(state: State, matchup: Matchup, side: Side): Damage | null {
  const dealt = matchup.verdict?.dealt[side] ?? 0;
  const track = harmedTrack(state);
  if (dealt === 0 || track === null || matchup.participant.waived) return null;
  const [dealer, victim] =
    side === "attacker" ? [state.attacker, matchup.participant] : [matchup.participant, state.attacker];
  const blow = (track === "health" ? dealer.declared?.weapon : null) ?? BARE_HANDS;
  if (rulesetOf(state).conflicts) {
    return conflictDamage(track, dealt, blow, victimOf(victim), state.opening.house.halving);
  }
  const roll = damageRollOf(state, matchup);
  if (!roll) return marginDamage(blow.type, dealt);
  const { scores } = roll;
  return scores && soakedDamage(blow.type, scores.damage.successes, scores.soak.successes, victim.snapshot.nature);
}
