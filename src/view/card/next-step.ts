/** Who must act next, and the buttons that move the whole card on. */
import { npcAnswers } from "../../contest/client/defences";
import { mayPlayerMake } from "../../contest/moves/authority";
import { damageRollOf } from "../../contest/results/damage";
import { isOpen } from "../../contest/results/ledger";
import { awaitsNextRound } from "../../contest/results/matchups";
import { dueThrows } from "../../contest/results/pools";
import {
  ATTACKER,
  defenders,
  hasRoomForRow,
  isFull,
  needsGmPermission,
  participants,
  takesAnswers,
  takesMoves,
  type Participant,
} from "../../contest/state";
import { present } from "../../rules/values";
import { invokeButton } from "./choices";
import { actingFor, actsFor, nameOf, type Button, type CardContext } from "./context";
import { effectsToApply, shownEffects } from "./wounds";

export interface NextStep {
  status: string;
  /** Set when it is this viewer whom the table is waiting for. */
  callToAct: string;
  warnings: string[];
  buttons: Button[];
}

const NAMES_LISTED = 3;

/** A GM can act for anyone, but is only called on for those with no player. */
function isCalledFor(context: CardContext, participant: Participant): boolean {
  return actsFor(context, participant) && (!context.isGm || participant.snapshot.owners.length === 0);
}

/** Next round rolls at once, so whoever has something to invoke gets a way to do that first. */
function roundButtons(context: CardContext): Button[] {
  const { t, state, matchups } = context;
  const rolling = [
    state.attacker,
    ...matchups.filter(({ extended }) => !extended?.verdict).map(({ participant }) => participant),
  ];
  const invoker = rolling.find(
    (participant) =>
      isCalledFor(context, participant) &&
      invokeButton(context, { ...participant, faces: null, powers: [], effort: false }),
  );
  return present<Button>([
    invoker && { action: "invokeNext", row: invoker.index, label: t("action.invokeNext") },
    { action: "next", label: t("action.next"), primary: true },
  ]);
}

type Waiting = Pick<NextStep, "status" | "buttons"> & { called: boolean };

function outOfTurn(context: CardContext): Waiting {
  const { t, state, isGm, turnOf } = context;
  const name = nameOf(context, state.attacker);
  if (turnOf === null) {
    const goOn: Button = { action: "takeTurn", label: t("action.takeTurn"), primary: true };
    return {
      status: t("status.turnCome", { name }),
      called: false,
      buttons: actsFor(context, state.attacker) ? [goOn] : [],
    };
  }
  const status = t("status.outOfTurn", { name, holder: turnOf || t("card.someone") });
  const allow: Button = { action: "allow", row: ATTACKER, label: t("action.allow"), primary: true };
  return { status, called: isGm, buttons: isGm ? [allow] : [] };
}

function waiting(context: CardContext): Waiting {
  const { t, state, isGm, access, matchups } = context;
  const attacker = nameOf(context, state.attacker);
  const plays = participants(state).some((participant) => actsFor(context, participant));
  if (isFull(state)) return { status: t("status.full"), called: false, buttons: [] };
  if (needsGmPermission(state)) return outOfTurn(context);
  const due = dueThrows(state);
  const gmApproved = context.awaitsGm && due.some(({ participant }) => !participant.faces);
  const label = t(due.length === 2 ? "action.rollBoth" : "action.roll");
  const roll = present<Button>([
    due.length > 0 && (gmApproved ? isGm : plays) && { action: "roll", label, primary: true },
  ]);
  const undeclared = takesAnswers(state) ? defenders(state).filter((participant) => !participant.declared) : [];
  if (undeclared.length > 0) {
    const names = undeclared.map(
      (participant) => `${nameOf(context, participant)} (${actingFor(context, participant)})`,
    );
    const npcs = isGm ? npcAnswers(context, "all").length : 0;
    const all: Button = { action: "answerNpcs", label: t("action.answerNpcs", { count: npcs }), primary: true };
    return {
      status:
        names.length > NAMES_LISTED
          ? t("status.defenders", { count: names.length })
          : t("status.defence", { names: names.join(", ") }),
      called: undeclared.some((participant) => isCalledFor(context, participant)),
      buttons: [...(npcs > 0 && matchups.length > 1 ? [all] : []), ...roll],
    };
  }
  if (due.length > 0)
    return { status: t(gmApproved ? "status.gm" : "status.dice"), called: gmApproved && isGm, buttons: roll };
  if (!access.results) return { status: t("status.secret"), called: false, buttons: [] };
  if (awaitsNextRound(matchups)) return { status: "", called: false, buttons: plays ? roundButtons(context) : [] };
  const damage = !actsFor(context, state.attacker) && matchups.some((matchup) => damageRollOf(state, matchup)?.due);
  return { status: damage ? t("status.damage", { name: attacker }) : "", called: false, buttons: [] };
}

/** Only while something is still to be done: an old card from a deleted scene has nothing to warn of. */
function missingParticipants(context: CardContext, unfinished: boolean): Participant[] {
  const missing = (participant: Participant): boolean => context.live(participant)?.tokenGone ?? true;
  return unfinished ? participants(context.state).filter(missing) : [];
}

/** Whoever answers for a row should know whom it is really about. */
function renamings({ t, state, access, live }: CardContext): string[] {
  return participants(state).flatMap((participant) => {
    const now = live(participant)?.name ?? participant.snapshot.name;
    return access.controls(participant) && now !== participant.snapshot.name
      ? t("warning.renamed", { name: participant.snapshot.name, now })
      : [];
  });
}

export function nextStep(context: CardContext): NextStep {
  const { t, state, isGm } = context;
  const open = shownEffects(context).filter(isOpen);
  const mine = effectsToApply(context);
  const applyAll = present<Button>([
    mine.length > 1 && { action: "applyAll", label: t("action.applyAll"), primary: true },
  ]);
  if (state.cancelled) {
    const reopen = present<Button>([isGm && { action: "reopen", label: t("action.reopen") }]);
    return { status: t("status.cancelled"), callToAct: "", warnings: [], buttons: [...reopen, ...applyAll] };
  }

  const { status, called, buttons } = waiting(context);
  const unfinished =
    open.length > 0 ||
    participants(state).some((participant) => !participant.faces) ||
    (context.access.results && awaitsNextRound(context.matchups));
  const missing = missingParticipants(context, unfinished);
  const controls = (participant: Participant): boolean => context.access.controls(participant);
  const mayCancel = mayPlayerMake(state, { kind: "cancel" }, controls);
  const mayRetarget = (participant: Participant): boolean =>
    participant.index !== ATTACKER &&
    takesMoves(state) &&
    hasRoomForRow(state) &&
    (isGm || mayPlayerMake(state, { kind: "retarget", row: participant.index, party: participant.snapshot }, controls));
  const stuck = missing.length > 0 || isFull(state);
  const cancel = isGm ? missing.length > 0 : mayCancel && (stuck || !state.attacker.faces);
  return {
    status,
    callToAct: called ? status : "",
    warnings: present([
      ...missing.map((participant) =>
        t(context.live(participant) ? "warning.tokenGone" : "warning.gone", { name: nameOf(context, participant) }),
      ),
      unfinished &&
        missing.length === 0 &&
        !participants(state).every((participant) => context.trust.stated(participant)) &&
        t("warning.misstated"),
      ...(unfinished ? renamings(context) : []),
      context.hasNewerMoves && t("warning.newerMoves"),
    ]),
    buttons: present<Button>([
      ...missing
        .filter(mayRetarget)
        .map((participant): Button => ({ action: "retarget", row: participant.index, label: t("action.retarget") })),
      !isGm && invokeButton(context, state.attacker),
      cancel && { action: "cancel", label: t("action.cancel") },
      ...buttons,
      ...applyAll,
    ]),
  };
}
