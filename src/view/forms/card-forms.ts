/** The dialogs that a participant opens from a card. */
import { answerFor, buildAnswer, usualFor, type AnswerChoices } from "../../contest/client/answers";
import { defencesFor } from "../../contest/client/defences";
import { sharedWith } from "../../contest/client/live-contest";
import {
  declarationOf,
  dodgesAmong,
  isSamePool,
  plannedRoll,
  snapshotOf,
} from "../../contest/declare";
import { declaredChoice, declaredRoll } from "../../contest/declared-choice";
import { lastingFaults } from "../../contest/declared-powers";
import type { Move, MoveOf } from "../../contest/moves";
import type { Answer } from "../../contest/moves/defend";
import { inNextRound } from "../../contest/moves/next";
import { Power } from "../../contest/opening";
import { NOTHING_PLANNED, type Participant } from "../../contest/participant";
import { costProblems, poolProblems } from "../../contest/problems";
import { poolOf } from "../../contest/results/pools";
import { wholePool } from "../../contest/round-actions";
import {
  allowsFightingBack,
  asInvoked,
  combatRoundOf,
  defenders,
  harmedTrack,
  isContest,
  isDefending,
  ratingOf,
  sideOf,
  situationOf,
  type State,
} from "../../contest/state";
import type { Character } from "../../rules/character/character";
import { offeredFor } from "../../rules/dice/circumstances";
import { answerPreviewer, havingDeclared } from "../card/chances";
import { circumstancesFor, nameOf, type CardContext } from "../card/context";
import { faultText } from "../labels";
import { fromDefendersSide } from "../odds";
import { circumstanceFields } from "./circumstances";
import { Fields } from "./fields";
import type { FormValues, FormView } from "./form-view";
import { damageTypeField, wornFields } from "./foreign-fields";
import { oddsView } from "./odds-chart";
import { grappleNotices, poolFields, poolSummary, weaponField, withoutTraits } from "./pool-fields";
import { leftOutFields, powerFields, tickedChoices } from "./power-fields";
import { idleNotices, opponentId, type Opponent } from "./roll/roll-request";
import { shareFields, shareNotices } from "./share-fields";

function usedIn(state: State): (power: Power) => Power {
  return (power) => asInvoked(state, [power])[0] ?? power;
}

function previewOf(
  context: CardContext,
  participant: Participant,
  answer: Answer,
): Pick<FormView<Move>, "title" | "summary" | "odds" | "submit"> {
  const { t, state } = context;
  const { name } = participant.snapshot;
  if (!isContest(state)) {
    const summary = poolSummary(
      t,
      answer.declaration,
      poolOf(state, havingDeclared(state, participant, answer)),
    );
    return { title: t("form.rollTitle", { name }), summary, odds: null, submit: t("action.roll") };
  }
  const { matchup, chances } = answerPreviewer(context, context.odds)(participant, answer);
  return {
    title: t("form.defenceTitle", { name }),
    summary: poolSummary(t, answer.declaration, matchup.defender.dice.length),
    odds: chances && oddsView(t, fromDefendersSide(chances)),
    submit: t("action.defend"),
  };
}

/** Whether the defender fights back, and with what. */
function fightFields(
  fields: Fields,
  context: CardContext,
  character: Character,
): { fights: boolean; weapon?: Character["weapons"][number] } {
  const { t, state } = context;
  if (!allowsFightingBack(state)) return { fights: false };
  const hint = t("card.dealsDamage");
  const fights = fields.check("fight", t("form.fight"), false, { wide: true, hint });
  if (!fights || harmedTrack(state) !== "health") return { fights };
  return { fights, weapon: weaponField(fields, character) };
}

export function defenceForm(
  context: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<MoveOf<"defend">> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const { fights, weapon } = fightFields(fields, context, character);
  const owner = { identity: participant.snapshot, character };
  damageTypeField(fields, owner, weapon?.id);
  const avoiding = defencesFor(context, participant).find(({ stance }) => stance !== "fight");
  const start: AnswerChoices = {
    stance: fights ? "fight" : avoiding?.stance,
    weapon: weapon?.id ?? "",
  };
  const usual = usualFor(context, participant, start).defence ?? { traits: [], powers: [] };
  fields.group();
  const pool = poolFields(fields, character, usual);
  const pressed = context.pressedFor?.(participant.index);
  const circumstances = circumstanceFields(
    fields,
    circumstancesFor(context),
    pressed?.circumstances,
  );
  const situation = situationOf(state, "defender");
  const planned = {
    ...start,
    ...pool,
    circumstances,
    powers: usual.powers,
    situation,
    strikes: fights && situation.inFight,
  };
  const roll = plannedRoll(character, planned, dodgesAmong(context.earlierActions(participant)));
  const rolledFor = (usual.powers ?? []).map((id) => ({ id }));
  const spent = { powers: [...participant.powers, ...rolledFor], effort: participant.effort };
  const { powers, effort } = powerFields(fields, character, {
    roll,
    situation,
    spent,
    chosen: pressed,
    asUsed: usedIn(state),
  });
  const without = leftOutFields(fields, character, { roll, situation });
  if (situation.inFight) wornFields(fields, owner);
  const choices = { ...start, ...pool, circumstances, effort, without, ...tickedChoices(powers) };
  const earlier = combatRoundOf(state) === null ? null : sharedWith(context, participant);
  if (earlier) {
    const whole = wholePool(character, answerFor(context, participant, choices).declaration);
    Object.assign(choices, shareFields(fields, character, earlier, whole));
  }
  const shown = answerFor(context, participant, choices);
  const answer = fields.take(buildAnswer(context, participant, choices));
  return fields.finish<MoveOf<"defend">>({
    ...previewOf(context, participant, shown),
    notices: [
      ...shareNotices(t, participant.snapshot.name, character, shown.declaration, earlier),
      ...lastingFaults(character, roll, situation).map((fault) => faultText(t, fault)),
      ...grappleNotices(t, participant.snapshot.name, character),
      ...idleNotices(t, character, { ...choices, situation, strikes: roll.blow !== null }),
    ],
    result: answer && { kind: "defend", answers: [answer] },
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
    roll: declaredRoll(state, participant, character),
    situation: situationOf(state, sideOf(participant)),
  };
  const { powers, effort } = powerFields(fields, character, {
    ...offer,
    spent: participant,
    asUsed,
  });
  fields.refuseAll(costProblems(character, { powers, effort }, participant.powers.length));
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
  const { result, ...view } = invocationForm(
    new Fields(t, typed),
    state,
    participant,
    character,
    usedIn(state),
  );
  return { ...view, result: result && { kind: "invoke", ...result } };
}

export function invokeNextForm(
  { t, state }: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const { result, ...view } = invocationForm(
    new Fields(t, typed),
    state,
    inNextRound(participant),
    character,
  );
  return { ...view, result: result && { kind: "ready", round: state.round, plans: [result] } };
}

/** Another pool from the next round on. */
export function changePoolForm(
  context: CardContext,
  participant: Participant,
  character: Character,
  typed: FormValues,
): FormView<Move> {
  const { t, state } = context;
  const fields = new Fields(t, typed);
  const turned = inNextRound(participant);
  const running = declaredChoice(state, turned, character);
  const pool = poolFields(fields, character, running);
  const isAttacker = participant === state.attacker;
  const { circumstances: all = [] } = context;
  const offered = isAttacker ? offeredFor(all, "rolls") : circumstancesFor(context);
  const circumstances = circumstanceFields(fields, offered, running.circumstances);
  const declaration = declarationOf(character, { ...pool, circumstances });
  fields.refuseAll(poolProblems(character, declaration));
  const { parts, hunger, nightmare, noHunger, noReroll } = declaration;
  const changed: NonNullable<Participant["planned"]["pool"]> = {
    parts,
    hunger,
    nightmare,
    noHunger,
    noReroll,
  };
  // A defence is named after its pool.
  if (!isAttacker && !isSamePool(pool, running)) changed.stance = "other";
  const plan = { row: participant.index, ...NOTHING_PLANNED, pool: changed };
  const next = inNextRound({ ...participant, planned: { ...participant.planned, pool: changed } });
  return fields.finish<Move>({
    title: t("form.changePoolTitle", { name: participant.snapshot.name }),
    summary: poolSummary(t, declaration, poolOf(state, next)),
    submit: t("action.next"),
    result: { kind: "ready", round: state.round, plans: [plan] },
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
  const id = fields.select("target", t("form.newTarget"), "", [
    { value: "", label: t("form.none") },
    ...options,
  ]);
  const target = free.find((each) => opponentId(each) === id);
  if (!target) fields.refuse("target", t("error.noOpponent"));
  const party = target && snapshotOf(target.identity, target.character, ratingOf(state));
  return fields.finish<Move>({
    title: t("form.retarget"),
    notices: [t("form.retargetHint")],
    submit: t("form.retarget"),
    result: party && { kind: "retarget", row, party, keepsRuling: true },
  });
}
