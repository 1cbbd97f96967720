/** The small labels that say what went into a roll. */
import { declaredRoll } from "../../../contest/declared-choice";
import { HELPER } from "../../../contest/moves/assist";
import { awaitsDice } from "../../../contest/moves/lasting";
import { newParticipant, type Participant } from "../../../contest/participant";
import { isInPlay } from "../../../contest/phase";
import type { Matchup } from "../../../contest/results/matchups";
import { difficultyOf, kindsIn } from "../../../contest/results/pools";
import type { Factor } from "../../../contest/ruling";
import {
  hasNoPool,
  isContest,
  isOldRoll,
  namesResistance,
  ratingOf,
  rulesetOf,
} from "../../../contest/state";
import { penaltyParts } from "../../../rules/dice/pool";
import type { Side } from "../../../rules/dice/sides";
import { rouseChecksOf } from "../../../rules/powers/prices";
import { present, sumOf } from "../../../rules/values";
import {
  joined,
  modifierLabels,
  poolName,
  rouseText,
  signed,
  specialDiceLabels,
} from "../../labels";
import { answerText, changesText } from "../../power-labels";
import type { Button } from "../buttons";
import { actsFor, nameOf, type CardContext } from "../context";

/** One label. A struck one no longer counts. */
export interface Chip {
  text: string;
  struck?: boolean;
  /** Something that the GM did. */
  gm?: boolean;
  button?: Button;
}

/** The GM's reasons are as secret as the results: "A master liar" would say it all. */
function factorLabels({ t, access }: CardContext, factors: readonly Factor[]): string[] {
  if (access.results) {
    return factors.map(
      ({ kind, label, steps }) => `${label || t(`factor.${kind}`)} ${signed(steps)}`,
    );
  }
  const steps = sumOf(factors.map((factor) => factor.steps));
  return steps === 0 ? [] : [t("chip.gmSteps", { steps: signed(steps) })];
}

/** Why one side's die target is what it is, where the attacker meets this row's defender. */
export function difficultyChips(
  context: CardContext,
  participant: Participant,
  side: Side,
): Chip[] {
  const { t, state } = context;
  const { base, factors, set } = difficultyOf(state, participant, side);
  const rating = ratingOf(state);
  const from = rating && base.from === "rating" ? t(`rating.${rating}`) : t("chip.named");
  const struck = set !== null;
  return present<Chip>([
    base.from !== "standard" && { text: `${from} ${base.value}`, struck },
    ...factorLabels(context, factors).map((text) => ({ text, struck, gm: true })),
    struck && { text: t("chip.set", { difficulty: set }), gm: true },
  ]);
}

function stanceChips({ t, state }: CardContext, { declared }: Participant): Chip[] {
  const stance = declared?.stance;
  if (!isContest(state)) return present([stance === "other" && { text: t("chip.otherPool") }]);
  if (!stance || stance === "other" || stance === "none") return [];
  if (stance !== "fight" && namesResistance(state)) return [];
  return [{ text: joined([t(`stance.${stance}`), declared.weapon?.name]) }];
}

function mayStrike({ isGm, phase, state }: CardContext): boolean {
  return isGm && isInPlay(phase) && !isOldRoll(state);
}

function strikeLabel({ t }: CardContext, name: string, struck: boolean): string {
  return t(struck ? "action.restore" : "action.strike", { power: name });
}

function powerChips(context: CardContext, participant: Participant): Chip[] {
  const { t, state, access } = context;
  // What is on has no dice to change where none are rolled.
  const shown = participant.powers.filter(({ lasting }) => lasting !== "on" || !hasNoPool(state));
  const chips = shown.map((power) => {
    const { id, name, struck, rouses, prices = [], answer } = power;
    const effects = changesText(t, power, rulesetOf(state));
    const checks = access.dice(participant)
      ? rouseChecksOf(prices, rouses).flatMap((each) => each.checks)
      : [];
    const roused = checks.map((faces) => rouseText(t, faces));
    const label = strikeLabel(context, name, struck);
    const button: Button = { action: "strike", row: participant.index, value: id, label };
    const isTitle = name === state.opening.title && !struck;
    return {
      text: joined([!isTitle && name, answerText(t, answer), effects, ...roused]),
      struck,
      button: mayStrike(context) ? button : undefined,
    };
  });
  return chips.filter(({ text }) => text !== "");
}

/** The GM can strike a helper out, and their player can withdraw them until the dice fall. */
function helperButton(
  context: CardContext,
  participant: Participant,
  helper: Participant,
  place: number,
): Button | undefined {
  const name = nameOf(context, helper);
  const about = { row: participant.index, value: String(place) };
  if (mayStrike(context)) {
    const struck = participant.helpers[place]?.struck ?? false;
    return { action: "strikeHelper", ...about, label: strikeLabel(context, name, struck) };
  }
  const mayLeave = isInPlay(context.phase) && !participant.dice && actsFor(context, helper);
  return mayLeave
    ? { action: "withdraw", ...about, label: context.t("action.withdraw", { name }) }
    : undefined;
}

function helperChips(context: CardContext, participant: Participant): Chip[] {
  return participant.helpers.flatMap(({ snapshot, struck, left }, place) => {
    if (left) return [];
    const helper = newParticipant(HELPER, -1, snapshot);
    const text = context.t("chip.helper", { name: nameOf(context, helper) });
    return { text, struck, button: helperButton(context, participant, helper, place) };
  });
}

function plannedChips({ t, access }: CardContext, { planned }: Participant): Chip[] {
  if (!access.results) return [];
  const names = present([
    planned.pool && poolName(t, planned.pool.parts),
    ...planned.powers.map(({ name }) => name),
    planned.effort && t("chip.effort"),
  ]);
  return names.map((name) => ({ text: t("chip.planned", { name }) }));
}

function poolChips(context: CardContext, participant: Participant): Chip[] {
  const { t, state } = context;
  const { gmDice } = participant;
  const unrolled = participant.declared?.unrolled;
  const special = participant.dice ? [] : specialDiceLabels(t, kindsIn(state, participant));
  return present<Chip>([
    ...modifierLabels(t, participant.declared?.parts ?? []).map((text) => ({ text })),
    ...special.map((text) => ({ text })),
    unrolled && { text: t(`unrolled.${unrolled}`) },
    ...powerChips(context, participant),
    ...helperChips(context, participant),
    ...plannedChips(context, participant),
    participant.effort && { text: t("chip.effort") },
    participant.rerolled && { text: t("chip.rerolled") },
    gmDice !== 0 && { text: t("chip.gmDice", { dice: signed(gmDice) }), gm: true },
  ]);
}

/**
 * A pool stays as it was declared. Whoever acts for it is told of a wound since then, for the GM to
 * rule on.
 */
function woundedSinceChips(context: CardContext, participant: Participant): Chip[] {
  const { t, state, phase } = context;
  const { declared, snapshot } = participant;
  const character = context.live(participant)?.character;
  const waits = isInPlay(phase) && awaitsDice(state, participant) && declared?.stance !== "none";
  if (!character || !declared || !waits || !actsFor(context, participant)) return [];
  const { traits } = declaredRoll(state, participant, character);
  const declaredWith = declared.parts.filter(({ kind }) => kind === "penalty");
  const penalties = modifierLabels(t, penaltyParts(character, traits)).join(", ");
  const now = character.defeated ? t("status.defeated") : penalties;
  const isNew = character.defeated
    ? !snapshot.defeated
    : penalties !== modifierLabels(t, declaredWith).join(", ");
  return now && isNew ? [{ text: t("chip.since", { state: now }) }] : [];
}

/** What the GM changed of a row's result. */
function amendedChips({ t, access }: CardContext, participant: Participant): Chip[] {
  const { gmSuccesses, headStart, gmDamageDice } = participant;
  const showsSuccesses = gmSuccesses !== 0 && access.successes(participant);
  return present([
    showsSuccesses && t("chip.gmSuccesses", { count: signed(gmSuccesses) }),
    headStart > 0 && access.results && t("chip.headStart", { count: headStart }),
    gmDamageDice !== null && access.results && t("chip.gmDamageDice", { count: gmDamageDice }),
  ]).map((text) => ({ text, gm: true }));
}

/** `matchup` is left out for an attacker whose difficulty differs from one defender to the next. */
export function chipsOf(
  context: CardContext,
  participant: Participant,
  side: Side,
  matchup?: Matchup,
): Chip[] {
  const { t, access } = context;
  const chips: Chip[] = [];
  if (access.pool(participant)) {
    if (side === "attacker" && participant.snapshot.defeated) {
      chips.push({ text: t("status.defeated") });
    }
    chips.push(...stanceChips(context, participant));
    const rolls = participant.declared?.stance !== "none";
    if (matchup && rolls) chips.push(...difficultyChips(context, matchup.participant, side));
    chips.push(...poolChips(context, participant), ...woundedSinceChips(context, participant));
  }
  // Only a player's character is said to be answered by the GM.
  if (access.results && access.identity(participant)) {
    chips.push(...participant.gmDid.map((doing) => ({ text: t(`gmDid.${doing}`), gm: true })));
  }
  return [...chips, ...amendedChips(context, participant)];
}
