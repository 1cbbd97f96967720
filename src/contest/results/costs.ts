/** What a roll costs its roller, in a contest or by itself. */
import { rouseFails } from "../../rules/dice/pool";
import type { TrackName } from "../../rules/health/damage-types";
import type { Harm } from "../../rules/health/log";
import { RULESETS } from "../../rules/rulesets";
import type { Rules } from "../../rules/rulesets/choices";
import { present } from "../../rules/values";
import type { Invoked } from "../opening";

/** One cost, as it goes into the wound log. */
export interface PaidCost {
  /** Unique within one roll. */
  name: string;
  source: string;
  harm: Harm;
}

/** A cost of one round of a contest, named so that it is unique within the card. */
export interface RoundCost extends PaidCost {
  row: number;
}

interface Spending {
  effort: boolean;
  rerolled: boolean;
  powers: readonly Omit<Invoked, "struck">[];
}

export function paidCost(rules: Rules, name: string, track: TrackName, source = ""): PaidCost {
  return { name, source, harm: { track, type: RULESETS[rules].damageTypes[0], amount: 1 } };
}

export function costsPaidFor(rules: Rules, { effort, rerolled, powers }: Spending): PaidCost[] {
  return present([
    effort && paidCost(rules, "effort", "willpower"),
    rerolled && paidCost(rules, "reroll", "willpower"),
    ...powers.map(({ id, name, cost, rouse }) => {
      if (cost === "willpower") return paidCost(rules, `power_${id}`, "willpower", name);
      return rouse !== null && rouseFails(rouse) && paidCost(rules, `power_${id}`, "hunger", name);
    }),
  ]);
}
