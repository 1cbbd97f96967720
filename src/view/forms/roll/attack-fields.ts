import {
  KINDS,
  powerChoices,
  ROLL_KINDS,
  rollsNoDice,
  traitsFor,
  weaponFor,
  type RollChoices,
} from "../../../contest/choices";
import { plannedRoll } from "../../../contest/declare";
import { attackChoice, choicesOpen } from "../../../contest/open";
import { questionField } from "../../../contest/problems";
import { offeredFor } from "../../../rules/dice/circumstances";
import { Fault, orFault } from "../../../rules/fault";
import { asksAQuestion } from "../../../rules/powers/power-stats";
import { wholeAnswer } from "../../../rules/powers/questions";
import { RULESETS } from "../../../rules/rulesets/index";
import { isOneOf } from "../../../rules/values";
import { faultReason } from "../../labels";
import { circumstanceFields } from "../circumstances";
import { Fields } from "../fields";
import { optionsOf, type FormValues } from "../form-view";
import { damageTypeField, resistingFields, wornFields } from "../foreign-fields";
import { poolFields, weaponField, withoutTraits } from "../pool-fields";
import { leftOutFields, powerFields, tickedChoices } from "../power-fields";
import { questionFields } from "../question-fields";
import type { RollRequest } from "./roll-request";

/** The top of the roll dialog: the kind of roll, the weapon, the pool and the powers. */

/**
 * Until the user picks a weapon, it follows the traits. The one that the roll began with stays
 * unless another fits better.
 */
function weaponAtHand({ character, choices }: RollRequest, typed: FormValues): string {
  const begunWith = weaponFor(character, { ...choices, kind: "hit" });
  if (typed.first === undefined) return begunWith;
  const traits = [typed.first, typed.second ?? ""];
  const fitting = weaponFor(character, { kind: "hit", traits });
  const { attribute = "", skill = "" } = character.weapons.find(({ id }) => id === begunWith) ?? {};
  const fitsBoth = character.weapons.some(
    (each) => each.id === fitting && traits.includes(each.attribute),
  );
  if (traits.includes(skill) && (traits.includes(attribute) || !fitsBoth)) return begunWith;
  return fitting || (traits.includes("brawl") ? "" : begunWith);
}

function kindField(fields: Fields, request: RollRequest, wide: boolean): void {
  const { t } = fields;
  const usesRatings = RULESETS[request.character.rules].usesRatings(request.house);
  const kinds = optionsOf(ROLL_KINDS, (each) => {
    const { rating } = KINDS[each];
    return rating && usesRatings
      ? `${t(`kind.${each}`)} (${t(`rating.${rating}`)})`
      : t(`kind.${each}`);
  });
  fields.select("kind", t("form.kind"), request.choices.kind, kinds, { wide });
}
export function attackFields(fields: Fields, request: RollRequest, typed: FormValues): RollChoices {
  const { character } = request;
  const { power, traits, dice, hunger, modifier, asked, answers, forced } = request.choices;
  const kind = !power && isOneOf(ROLL_KINDS, typed.kind) ? typed.kind : request.choices.kind;
  const choices: RollChoices = {
    kind,
    power,
    traits,
    dice,
    hunger,
    modifier,
    asked,
    answers,
    forced,
  };
  const armed = choicesOpen(request, choices).weapon;

  if (!power) kindField(fields, request, !armed);
  if (armed) {
    choices.weapon = weaponField(fields, character, weaponAtHand(request, typed))?.id ?? "";
    damageTypeField(fields, request, choices.weapon);
    // A weapon that was picked here brings its own traits.
    if (typed.weapon !== undefined) choices.traits = undefined;
  }

  if (rollsNoDice(choices)) return choices;

  Object.assign(
    choices,
    poolFields(fields, character, { ...choices, traits: traitsFor(character, choices) }),
  );
  // With every trait set to None, it is not the usual pool that is meant.
  if (choices.traits?.length === 0) choices.dice ??= 0;
  choices.circumstances = circumstanceFields(
    fields,
    offeredFor(request.circumstances ?? [], "rolls"),
  );
  const choice = attackChoice(character, choices);

  const offer = { roll: plannedRoll(character, choice), situation: choice.situation };
  const { powers, effort } = powerFields(fields, character, {
    ...offer,
    spent: { powers: power ? [{ id: power }] : [], effort: false },
    chosen: request.choices,
  });
  const ticked = tickedChoices(powers);
  const without = leftOutFields(fields, character, offer);
  if (choice.situation.mayBeHurt) wornFields(fields, request);
  resistingFields(fields, request, power);
  return {
    ...choices,
    effort,
    without,
    powers: ticked.powers,
    answers: { ...answers, ...ticked.answers },
  };
}

/**
 * Asks the questions of the power that is being used. Its pool and its numbers follow the answer.
 */
export function withAnswered(fields: Fields, request: RollRequest): RollRequest {
  const { character, choices } = request;
  const power = character.powers.find(({ id }) => id === choices.power);
  if (!power || !asksAQuestion(power)) return request;
  const given = wholeAnswer(character, power, choices.answers?.[power.id]);
  const answer = questionFields(fields, character, power, given);
  fields.group();
  const isAsGiven = answer.amount === given.amount && answer.trait === given.trait;
  const own = isAsGiven ? {} : orFault(() => powerChoices(character, power, answer));
  if (own instanceof Fault) {
    // The rest of the dialog stays as it was for the answer before.
    fields.refuse(
      questionField(power.id, answer.trait === given.trait ? "amount" : "trait"),
      faultReason(fields.t, own),
    );
    return {
      ...request,
      choices: { ...choices, answers: { ...choices.answers, [power.id]: given } },
    };
  }
  return {
    ...request,
    choices: { ...choices, ...own, answers: { ...choices.answers, [power.id]: answer } },
  };
}

/** Changing one trait pins the other, or it would change along with the weapon. */
export function follow(
  { power = "", traits: [first = "", second = ""] = [] }: RollChoices,
  typed: FormValues,
  changed: string,
): FormValues {
  if (changed === "weapon" || changed === questionField(power, "trait"))
    return withoutTraits(typed);
  return changed === "first" || changed === "second" ? { first, second, ...typed } : typed;
}
