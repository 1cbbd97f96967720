/** What a roll costs its roller, in a contest or by itself. */
import { rouseFails } from "../rules/pool";
import { RULESETS, type Rules } from "../rules/ruleset";
import type { TrackName } from "../rules/stats";
import { present } from "../rules/values";
import type { Harm } from "../rules/health/log";
import type { Invoked } from "./state";

export interface Payment {
  /** Unique within one roll. */
  name: string;
  source: string;
  harm: Harm;
}

interface Spending {
  effort: boolean;
  rerolled: boolean;
  powers: readonly Omit<Invoked, "struck">[];
}

export function payment(rules: Rules, name: string, track: TrackName, source = ""): Payment {
  return { name, source, harm: { track, type: RULESETS[rules].damageTypes[0], amount: 1 } };
}

export function paymentsFor(rules: Rules, { effort, rerolled, powers }: Spending): Payment[] {
  return present([
    effort && payment(rules, "effort", "willpower"),
    rerolled && payment(rules, "reroll", "willpower"),
    ...powers.map(({ id, name, cost, rouse }) => {
      if (cost === "willpower") return payment(rules, `power_${id}`, "willpower", name);
      return rouse !== null && rouseFails(rouse) && payment(rules, `power_${id}`, "hunger", name);
    }),
  ]);
}
