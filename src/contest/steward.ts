/** Which automatic steps fall to this client: they are the active GM's, or with no GM online an owner's. */
import type { Bout } from "./bouts";
import { damageRollOf } from "./injury";
import { isOpen, type Account } from "./ledger";
import type { Standing } from "./standing";
import { needsLeave, type Row } from "./state";
import type { World } from "./world";

function isSteward(world: World, standing: Standing, row: Row): boolean {
  const gm = world.activeGm();
  return gm === null ? standing.owns(row) : gm === world.userId();
}

/** Damage from a blind contest waits for the GM's click, since a moving bar would give the verdict away. */
function damageIsAutomatic(world: World, standing: Standing): boolean {
  return world.preferences().autoDamage && !standing.audience.blind && standing.sight.results;
}

/** Whether the world bears out both sides of a verdict. */
export function isTrusted({ state, trust }: Standing, defender: Row | undefined): boolean {
  return defender !== undefined && trust.stated(state.attacker) && trust.stated(defender);
}

/** An attacker who waited out of turn goes ahead once the turn is theirs. */
export function takesTurn(world: World, standing: Standing): boolean {
  const { state } = standing;
  return (
    needsLeave(state) && !state.cancelled && standing.turnOf === null && isSteward(world, standing, state.attacker)
  );
}

/** A first damage roll under automatic damage, or the dice that a changed verdict adds to one already made. */
export function automaticDamageRolls(world: World, standing: Standing): Bout[] {
  if (!isSteward(world, standing, standing.state.attacker)) return [];
  const automatic = damageIsAutomatic(world, standing);
  return standing.bouts.filter(
    (bout) =>
      (automatic || bout.row.damage) && damageRollOf(standing.state, bout)?.due && isTrusted(standing, bout.row),
  );
}

/** Taking back harms nobody, and a cost needs only to have been declared by someone with the right. */
function mayBeAutomatic(standing: Standing, { row, cause, defender, owed, held }: Account): boolean {
  if (held && owed.amount < held.amount) return true;
  if (cause === "cost") return standing.trust.declared(row);
  return isTrusted(standing, standing.state.rows[defender ?? -1]);
}

/** Costs are paid at once, what was applied follows its verdict, and an undo is never touched. */
export function automaticAccounts(world: World, standing: Standing, movedHere: boolean): Account[] {
  const automatic = damageIsAutomatic(world, standing);
  return standing.accounts.filter((account) => {
    const { row, cause, status } = account;
    if (!isOpen(account) || !standing.live(row) || !mayBeAutomatic(standing, account)) return false;
    const steward = isSteward(world, standing, row);
    if (cause === "cost") return steward || (movedHere && standing.owns(row));
    if (status === "stale") return steward && standing.sight.results;
    // A status is only ever offered.
    return steward && automatic && cause === "hit";
  });
}
