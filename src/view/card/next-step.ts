/** Who must act next, and the buttons that move the whole card on. */
import { mayPlayerMake } from "../../contest/authority";
import { awaitsNextRound } from "../../contest/bouts";
import { npcAnswers } from "../../contest/defences";
import { damageRollOf } from "../../contest/injury";
import { isOpen } from "../../contest/ledger";
import { dueThrows } from "../../contest/pools";
import {
  ATTACKER,
  defenders,
  hasRoomForRow,
  isFull,
  needsLeave,
  participants,
  takesAnswers,
  takesMoves,
  type Row,
} from "../../contest/state";
import { present } from "../../rules/values";
import { invokeButton } from "./choices";
import { actingFor, actsFor, nameOf, type Button, type CardContext } from "./context";
import { accountsToApply, shownAccounts } from "./wounds";

export interface NextStep {
  status: string;
  /** Set when it is this viewer whom the table is waiting for. */
  summons: string;
  warnings: string[];
  buttons: Button[];
}

const NAMES_LISTED = 3;

/** A GM can act for anyone, but is only called on for those with no player. */
function isCalledFor(context: CardContext, row: Row): boolean {
  return actsFor(context, row) && (!context.isGm || row.party.owners.length === 0);
}

/** Next round rolls at once, so whoever has something to invoke gets a way to do that first. */
function roundButtons(context: CardContext): Button[] {
  const { t, state, bouts } = context;
  const rolling = [state.attacker, ...bouts.filter(({ race }) => !race?.verdict).map(({ row }) => row)];
  const invoker = rolling.find(
    (row) => isCalledFor(context, row) && invokeButton(context, { ...row, faces: null, powers: [], effort: false }),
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
  const { t, state, isGm, sight, bouts } = context;
  const attacker = nameOf(context, state.attacker);
  const plays = participants(state).some((row) => actsFor(context, row));
  if (isFull(state)) return { status: t("status.full"), called: false, buttons: [] };
  if (needsLeave(state)) return outOfTurn(context);
  const due = dueThrows(state);
  const gmsWord = context.awaitsGm && due.some(({ row }) => !row.faces);
  const label = t(due.length === 2 ? "action.rollBoth" : "action.roll");
  const roll = present<Button>([
    due.length > 0 && (gmsWord ? isGm : plays) && { action: "roll", label, primary: true },
  ]);
  const undeclared = takesAnswers(state) ? defenders(state).filter((row) => !row.declared) : [];
  if (undeclared.length > 0) {
    const names = undeclared.map((row) => `${nameOf(context, row)} (${actingFor(context, row)})`);
    const npcs = isGm ? npcAnswers(context, "all").length : 0;
    const all: Button = { action: "answerNpcs", label: t("action.answerNpcs", { count: npcs }), primary: true };
    return {
      status:
        names.length > NAMES_LISTED
          ? t("status.defenders", { count: names.length })
          : t("status.defence", { names: names.join(", ") }),
      called: undeclared.some((row) => isCalledFor(context, row)),
      buttons: [...(npcs > 0 && bouts.length > 1 ? [all] : []), ...roll],
    };
  }
  if (due.length > 0)
    return { status: t(gmsWord ? "status.gm" : "status.dice"), called: gmsWord && isGm, buttons: roll };
  if (!sight.results) return { status: t("status.secret"), called: false, buttons: [] };
  if (awaitsNextRound(bouts)) return { status: "", called: false, buttons: plays ? roundButtons(context) : [] };
  const damage = !actsFor(context, state.attacker) && bouts.some((bout) => damageRollOf(state, bout)?.due);
  return { status: damage ? t("status.damage", { name: attacker }) : "", called: false, buttons: [] };
}

/** Only while something is still to be done: an old card from a deleted scene has nothing to warn of. */
function missingRows(context: CardContext, unfinished: boolean): Row[] {
  const missing = (row: Row): boolean => context.live(row)?.tokenGone ?? true;
  return unfinished ? participants(context.state).filter(missing) : [];
}

/** Whoever answers for a row should know whom it is really about. */
function renamings({ t, state, sight, live }: CardContext): string[] {
  return participants(state).flatMap((row) => {
    const now = live(row)?.name ?? row.party.name;
    return sight.controls(row) && now !== row.party.name ? t("warning.renamed", { name: row.party.name, now }) : [];
  });
}

export function nextStep(context: CardContext): NextStep {
  const { t, state, isGm } = context;
  const open = shownAccounts(context).filter(isOpen);
  const mine = accountsToApply(context);
  const applyAll = present<Button>([
    mine.length > 1 && { action: "applyAll", label: t("action.applyAll"), primary: true },
  ]);
  if (state.cancelled) {
    const reopen = present<Button>([isGm && { action: "reopen", label: t("action.reopen") }]);
    return { status: t("status.cancelled"), summons: "", warnings: [], buttons: [...reopen, ...applyAll] };
  }

  const { status, called, buttons } = waiting(context);
  const unfinished =
    open.length > 0 ||
    participants(state).some((row) => !row.faces) ||
    (context.sight.results && awaitsNextRound(context.bouts));
  const missing = missingRows(context, unfinished);
  const controls = (row: Row): boolean => context.sight.controls(row);
  const mayCancel = mayPlayerMake(state, { kind: "cancel" }, controls);
  const mayRetarget = (row: Row): boolean =>
    row.index !== ATTACKER &&
    takesMoves(state) &&
    hasRoomForRow(state) &&
    (isGm || mayPlayerMake(state, { kind: "retarget", row: row.index, party: row.party }, controls));
  const stuck = missing.length > 0 || isFull(state);
  const cancel = isGm ? missing.length > 0 : mayCancel && (stuck || !state.attacker.faces);
  return {
    status,
    summons: called ? status : "",
    warnings: present([
      ...missing.map((row) =>
        t(context.live(row) ? "warning.tokenGone" : "warning.gone", { name: nameOf(context, row) }),
      ),
      unfinished &&
        missing.length === 0 &&
        !participants(state).every((row) => context.trust.stated(row)) &&
        t("warning.misstated"),
      ...(unfinished ? renamings(context) : []),
      context.hasNewerMoves && t("warning.newerMoves"),
    ]),
    buttons: present<Button>([
      ...missing
        .filter(mayRetarget)
        .map((row): Button => ({ action: "retarget", row: row.index, label: t("action.retarget") })),
      !isGm && invokeButton(context, state.attacker),
      cancel && { action: "cancel", label: t("action.cancel") },
      ...buttons,
      ...applyAll,
    ]),
  };
}
