/** The menu "A tie goes to". Its values are whom the GM gives advantage, and its labels what a tie then comes to. */
import type { Bout } from "../../contest/bouts";
import { advantageOf, advantagesCancel } from "../../contest/pools";
import type { Row } from "../../contest/state";
import type { Side } from "../../rules/verdict";
import type { CardContext } from "./context";

export const ADVANTAGES = ["neither", "attacker", "defender"] as const;

type Names = Record<Side, string>;

/** An extended contest's tie is between banks, which cannot botch. */
function isSeenToBotch({ state, sight }: CardContext, bout: Bout, side: Side): boolean {
  const roller = side === "attacker" ? state.attacker : bout.row;
  return bout.race === null && sight.dice(roller) && bout[side].score?.botch === true;
}

function tieResult(context: CardContext, bout: Bout, given: Row["advantage"], names: Names): string {
  const { t, state } = context;
  const row = { ...bout.row, advantage: given };
  if (advantagesCancel(state, row)) {
    return given === "neither" ? t("card.powersCancel") : t("card.givenCancels", { name: names[given] });
  }
  const holder = advantageOf(state, row);
  if (!holder) return t("card.nobody");
  if (isSeenToBotch(context, bout, holder)) return t("card.holderBotched", { name: names[holder] });
  return holder === given ? names[holder] : t("card.byPower", { name: names[holder] });
}

/** One menu can stand for several bouts, and then promises a result only where they all agree. */
export function tieOptions(
  context: CardContext,
  bouts: readonly Bout[],
  defenderName: string,
): { value: Row["advantage"]; label: string }[] {
  const { t, state } = context;
  const names = { attacker: state.attacker.party.name, defender: defenderName };
  return ADVANTAGES.map((value) => {
    const [label, ...others] = new Set(bouts.map((bout) => tieResult(context, bout, value, names)));
    if (label !== undefined && others.length === 0) return { value, label };
    if (value === "neither") return { value, label: t("card.differs") };
    return { value, label: t("card.givenDiffers", { name: names[value] }) };
  });
}
