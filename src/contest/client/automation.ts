/** Which automatic steps fall to this client: they are the active GM's, or with no GM online an owner's. */
import { damageRollOf } from "../results/damage";
import { isOpen, type EffectStatus } from "../results/ledger";
import type { Matchup } from "../results/matchups";
import { needsGmPermission, type Participant } from "../state";
import type { Host } from "./host";
import type { LiveContest } from "./live-contest";

function runsAutomation(host: Host, contest: LiveContest, participant: Participant): boolean {
  const gm = host.activeGm();
  return gm === null ? contest.owns(participant) : gm === host.userId();
}

/** Damage from a blind contest waits for the GM's click, since a moving bar would give the verdict away. */
function damageIsAutomatic(host: Host, contest: LiveContest): boolean {
  return host.preferences().autoDamage && !contest.audience.blind && contest.access.results;
}

/** Whether the world bears out both sides of a verdict. */
export function isTrusted({ state, trust }: LiveContest, defender: Participant | undefined): boolean {
  return defender !== undefined && trust.mayWound(state.attacker) && trust.mayWound(defender);
}

/** An attacker who waited out of turn goes ahead once the turn is theirs. */
export function takesTurn(host: Host, contest: LiveContest): boolean {
  const { state } = contest;
  return (
    needsGmPermission(state) &&
    !state.cancelled &&
    contest.turnOf === null &&
    runsAutomation(host, contest, state.attacker)
  );
}

/** A first damage roll under automatic damage, or the dice that a changed verdict adds to one already made. */
export function automaticDamageRolls(host: Host, contest: LiveContest): Matchup[] {
  if (!runsAutomation(host, contest, contest.state.attacker)) return [];
  const automatic = damageIsAutomatic(host, contest);
  return contest.matchups.filter(
    (matchup) =>
      (automatic || matchup.participant.damage) &&
      damageRollOf(contest.state, matchup)?.due &&
      isTrusted(contest, matchup.participant),
  );
}

/** Taking back harms nobody, and a cost needs only to have been declared by someone with the right. */
function mayBeAutomatic(contest: LiveContest, { participant, cause, defender, owed, held }: EffectStatus): boolean {
  if (held && owed.amount < held.amount) return true;
  if (cause === "cost") return contest.trust.mayCharge(participant);
  return isTrusted(contest, contest.state.rows[defender ?? -1]);
}

/** Costs are paid at once, what was applied follows its verdict, and an undo is never touched. */
export function automaticEffects(host: Host, contest: LiveContest, movedHere: boolean): EffectStatus[] {
  const automatic = damageIsAutomatic(host, contest);
  return contest.effects.filter((effect) => {
    const { participant, cause, status } = effect;
    if (!isOpen(effect) || !contest.live(participant) || !mayBeAutomatic(contest, effect)) return false;
    const runsHere = runsAutomation(host, contest, participant);
    if (cause === "cost") return runsHere || (movedHere && contest.owns(participant));
    if (status === "stale") return runsHere && contest.access.results;
    // A status is only ever offered.
    return runsHere && automatic && cause === "hit";
  });
}
