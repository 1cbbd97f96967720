/** The dialogs that a participant opens from a card. */
import { answerWith, defencesFor } from "../../contest/client/defences";
import { powerOf, snapshotOf } from "../../contest/declare";
import type { Move } from "../../contest/moves";
import {
  allowsFightingBack,
  defenders,
  harmedTrack,
  inReach,
  isDefending,
  type Participant,
} from "../../contest/state";
import type { Character } from "../../rules/character/character";
import { answerPreviewer } from "../card/chances";
import { nameOf, type CardContext } from "../card/context";
import { fromDefendersSide, oddsView } from "../odds";
import { Fields, type FormValues, type FormView } from "./fields";
import { poolFields, poolSummary, powerFields, refuseAll, weaponField } from "./pool-fields";
import { sizeProblems } from "./roll-checks";
import { opponentId, type Opponent } from "./roll-request";

export function defenceForm(
  context: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const track = harmedTrack(state);
  const fights = allowsFightingBack(state) && fields.check("fight", t("form.fight"), false, { wide: true });
  const weapon = fights && track === "health" ? weaponField(fields, character) : undefined;
  if (fights && !context.isGm && !inReach(state, participant, weapon ?? null))
    fields.refuse("fight", t("denied.outOfReach"));
  const usual = defencesFor(context, participant, true).find(
    (defence) => (defence.stance === "fight") === fights && defence.weapon === weapon?.id,
  );
  fields.group();
  const pool = poolFields(fields, character, usual?.traits ?? []);
  // The usual pool with a modifier or a power is still the usual defence.
  const same = defencesFor(context, participant).find(
    ({ stance, traits }) => stance !== "fight" && traits.join() === pool.traits.join(),
  );
  const stance = fights ? "fight" : (same?.stance ?? "other");
  const answer = answerWith(context, participant, {
    ...pool,
    ...powerFields(fields, character, participant),
    weapon: weapon?.id,
    stance,
  });
  refuseAll(fields, sizeProblems(t, character, answer.declaration));
  const { matchup, chances } = answerPreviewer(context, context.odds)(participant, answer);
  return fields.finish<Move>({
    title: t("form.defenceTitle", { name: participant.snapshot.name }),
    summary: poolSummary(t, answer.declaration, matchup.defender.dice.length),
    odds: chances && oddsView(t, fromDefendersSide(chances)),
    submit: t("action.defend"),
    result: { kind: "defend", answers: [answer] },
  });
}

export function invokeForm(
  { t }: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const fields = new Fields(t, typed);
  const chosen = powerFields(fields, character, participant);
  const powers = character.powers.filter(({ id }) => chosen.powers.includes(id)).map(powerOf);
  if (powers.length === 0 && !chosen.effort) fields.group().error = t("error.nothingChosen");
  return fields.finish<Move>({
    title: t("form.invokeTitle", { name: participant.snapshot.name }),
    submit: t("form.invoke"),
    result: { kind: "invoke", row: participant.index, powers, effort: chosen.effort },
  });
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
