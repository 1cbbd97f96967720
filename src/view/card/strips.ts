/** The further rows of dice in a bout: the attack as it meets one of several defenders, damage and soak. */
import type { Bout } from "../../contest/bouts";
import { damageRollOf } from "../../contest/injury";
import { takesMoves } from "../../contest/state";
import type { Score } from "../../rules/score";
import { present } from "../../rules/values";
import { diceView, type DieView } from "../pictures";
import { diceText, joined, successesWord } from "../words";
import { actsFor, nameOf, type Button, type CardContext } from "./context";
import { difficultyChips, outcomeLabel, type Chip } from "./side";

export interface Strip {
  side: string;
  caption: string;
  chips: Chip[];
  dice: DieView[];
}

/** What follows a verdict. */
export interface Aftermath {
  damage: Strip[];
  notes: string[];
  buttons: Button[];
}

export function attackStrip(context: CardContext, bout: Bout, withDice: boolean): Strip | null {
  const { t, state, sight } = context;
  const { attacker } = state;
  const score = sight.dice(attacker) ? bout.attacker.score : null;
  const chips = sight.pool(attacker) ? difficultyChips(context, bout.row, "attacker") : [];
  const outcome = outcomeLabel(context, bout, "attacker");
  if ((!score && !sight.pool(attacker)) || (!withDice && chips.length === 0 && !outcome)) return null;
  const total = score
    ? `${score.successes} ${successesWord(t, score.successes)}`
    : diceText(t, bout.attacker.dice.length);
  return {
    side: "attacker",
    caption: joined([nameOf(context, attacker), total, outcome]),
    chips,
    dice: score && withDice ? diceView(t, score, { places: bout.attacker.dice, rerolled: attacker.rerolled }) : [],
  };
}

/** A grapple that holds is offered to whoever owns the attacker. */
function grappleOf(context: CardContext, bout: Bout): { note?: string; button?: Button } {
  const { t, state } = context;
  const account = context.accounts.find(({ cause, defender }) => cause === "status" && defender === bout.row.index);
  const attacker = context.live(state.attacker)?.character;
  if (!account || !attacker || account.status === "settled") return {};
  const name = nameOf(context, state.attacker);
  if (attacker.grappled) return { note: t("card.grappled", { name }) };
  if (!context.owns(state.attacker)) return { note: t("card.mayGrapple", { name }) };
  return { button: { action: "apply", value: account.key, label: t("action.grapple", { name }) } };
}

export function aftermathOf(context: CardContext, bout: Bout): Aftermath {
  const { t, state, sight } = context;
  const { row } = bout;
  if (!sight.results) return { damage: [], notes: [], buttons: [] };
  const roll = damageRollOf(state, bout);
  const strip = (side: string, key: "card.damageRoll" | "card.soakRoll", score: Score): Strip[] =>
    score.dice.length > 0
      ? [{ side, caption: t(key, { count: score.successes }), chips: [], dice: diceView(t, score) }]
      : [];
  const grapple = grappleOf(context, bout);
  return {
    damage: roll?.scores
      ? [
          ...strip("attacker", "card.damageRoll", roll.scores.damage),
          ...strip("defender", "card.soakRoll", roll.scores.soak),
        ]
      : [],
    notes: present([row.waived && t("card.waived"), grapple.note]),
    buttons: present<Button>([
      roll?.due &&
        takesMoves(state) &&
        actsFor(context, state.attacker) && {
          action: "rollDamage",
          row: row.index,
          label: joined([t("action.rollDamage"), diceText(t, roll.dice)]),
          primary: true,
        },
      grapple.button,
    ]),
  };
}
