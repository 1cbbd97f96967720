/** The dialogs that a participant opens from a card. */
import { answerWith, askedFirst, defencesFor } from "../../contest/client/defences";
import { declaredOccasion, occasionOf, snapshotOf } from "../../contest/declare";
import { lastingFaults } from "../../contest/declared-powers";
import type { Move, MoveOf } from "../../contest/moves";
import { inNextRound } from "../../contest/moves/next";
import { Power } from "../../contest/opening";
import {
  allowsFightingBack,
  asInvoked,
  atStakeFor,
  defenders,
  harmedTrack,
  inReach,
  isDefending,
  sideOf,
  type Participant,
  type State,
} from "../../contest/state";
import type { Character } from "../../rules/character/character";
import { answerPreviewer } from "../card/chances";
import { nameOf, type CardContext } from "../card/context";
import { faultText } from "../labels";
import { fromDefendersSide, oddsView } from "../odds";
import { Fields, type FormValues, type FormView } from "./fields";
import { poolFields, poolSummary, refuseAll, weaponField, withoutTraits } from "./pool-fields";
import { powerFields } from "./power-fields";
import { sizeProblems } from "./roll-checks";
import { opponentId, type Opponent } from "./roll-request";

function usedIn(state: State): (power: Power) => Power {
  return (power) => asInvoked(state, [power])[0] ?? power;
}

export function defenceForm(
  context: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<MoveOf<"defend">> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const track = harmedTrack(state);
  const fights =
    allowsFightingBack(state) &&
    fields.check("fight", t("form.fight"), false, { wide: true, hint: t("card.dealsDamage") });
  const weapon = fights && track === "health" ? weaponField(fields, character) : undefined;
  if (fights && !context.isGm && !inReach(state, participant, weapon ?? null))
    fields.refuse("fight", t("denied.outOfReach"));
  const usual = askedFirst(defencesFor(context, participant, true)).find(
    (defence) => (defence.stance === "fight") === fights && defence.weapon === weapon?.id,
  );
  fields.group();
  const pool = poolFields(fields, character, { traits: usual?.traits ?? [] });
  // The usual pool with a modifier or a power is still the usual defence.
  const same = defencesFor(context, participant).find(
    ({ stance, traits }) => stance !== "fight" && traits.join() === pool.traits.join(),
  );
  const stance = fights ? "fight" : (same?.stance ?? "other");
  const choice = { ...pool, weapon: weapon?.id, strikes: fights && track === "health" };
  const offer = {
    occasion: occasionOf(character, choice),
    atStake: atStakeFor(state, "defender"),
    spent: participant,
    asUsed: usedIn(state),
  };
  const { powers, effort } = powerFields(fields, character, offer);
  const answer = answerWith(context, participant, { ...choice, stance, effort, powers: powers.map(({ id }) => id) });
  refuseAll(fields, sizeProblems(t, character, answer.declaration));
  const { matchup, chances } = answerPreviewer(context, context.odds)(participant, answer);
  return fields.finish<MoveOf<"defend">>({
    notices: lastingFaults(character).map((fault) => faultText(t, fault)),
    title: t("form.defenceTitle", { name: participant.snapshot.name }),
    summary: poolSummary(t, answer.declaration, matchup.defender.dice.length),
    odds: chances && oddsView(t, fromDefendersSide(chances)),
    submit: t("action.defend"),
    result: { kind: "defend", answers: [answer] },
    follow: (entered, changed) => (changed === "weapon" ? withoutTraits(entered) : entered),
  });
}

function invocationForm(
  fields: Fields,
  state: State,
  participant: Participant,
  character: Character,
  asUsed?: (power: Power) => Power,
): FormView<Participant["planned"] & { row: number }> {
  const { t } = fields;
  const offer = {
    occasion: declaredOccasion(state, participant, character),
    atStake: atStakeFor(state, sideOf(participant)),
  };
  const { powers, effort } = powerFields(fields, character, { ...offer, spent: participant, asUsed });
  if (powers.length === 0 && !effort) fields.ask(t("error.nothingChosen"));
  return fields.finish({
    title: t("form.invokeTitle", { name: participant.snapshot.name }),
    submit: t("form.invoke"),
    result: { row: participant.index, powers, effort },
  });
}

export function invokeForm(
  { t, state }: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const { result, ...view } = invocationForm(new Fields(t, typed), state, participant, character, usedIn(state));
  return { ...view, result: result && { kind: "invoke", ...result } };
}

export function invokeNextForm(
  { t, state }: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const { result, ...view } = invocationForm(new Fields(t, typed), state, inNextRound(participant), character);
  return { ...view, result: result && { kind: "ready", round: state.round, plans: [result] } };
}

/** `only` fixes the row; without it the GM picks one. */
export function retargetForm(
  context: CardContext,
  opponents: readonly Opponent[],
  only: Participant | undefined,
  typed: FormValues,
): FormView<Move> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const rows = only ? [only] : defenders(state);
  const choices = rows.map((participant) => ({
    value: String(participant.index),
    label: nameOf(context, participant),
  }));
  const row = Number(fields.select("row", t("form.replace"), "", choices));
  const free = opponents.filter(({ identity }) => !isDefending(state, identity.actor));
  const options = free.map((each) => ({ value: opponentId(each), label: each.identity.name }));
  const id = fields.select("target", t("form.newTarget"), "", [{ value: "", label: t("form.none") }, ...options]);
  const target = free.find((each) => opponentId(each) === id);
  if (!target) fields.refuse("target", t("error.noOpponent"));
  return fields.finish<Move>({
    title: t("form.retarget"),
    notices: [t("form.retargetHint")],
    submit: t("form.retarget"),
    result: target && {
      kind: "retarget",
      row,
      party: snapshotOf(target.identity, target.character, state.opening.rating),
      keepsRuling: true,
    },
  });
}
