/** The fields that share a conflict's pool, and its Hunger dice, among several targets. */
import type { Opening } from "../../contest/opening";
import { dealDice } from "../../rules/dice/pool";
import { sumOf } from "../../rules/values";
import type { Fields } from "./fields";
import { opponentId, type Opponent } from "./roll-request";

export function splitFields(
  fields: Fields,
  targets: readonly Opponent[],
  size: number,
  hunger: number,
): Pick<Opening, "shares" | "hungerShares"> {
  const { t } = fields;
  if (targets.length > size) {
    fields.group(t("form.split")).error = t("error.moreTargetsThanDice", { targets: targets.length, size });
    return { shares: [] };
  }
  const shareOut = (name: string, legend: string, dealt: number[], min: number, most: number[] = []): number[] => {
    const group = fields.group(legend);
    const shares = targets.map((target, slot) => {
      const even = dealt.filter((each) => each === slot).length;
      const range = { min, max: Math.min(dealt.length, most[slot] ?? size) };
      return fields.number(`${name}-${opponentId(target)}`, target.identity.name, even, range);
    });
    if (sumOf(shares) !== dealt.length) group.error = t("error.shares", { size: dealt.length, sum: sumOf(shares) });
    return shares;
  };
  const shares = shareOut("share", t("form.split"), dealDice(size, targets.length), 1);
  const hungry = dealDice(Math.min(hunger, size), targets.length, shares);
  if (hungry.length === 0) return { shares };
  return { shares, hungerShares: shareOut("hunger", t("track.hunger"), hungry, 0, shares) };
}
