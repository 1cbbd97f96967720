/** The roll dialog. Skipping it is the same as submitting it untouched. */
import { declarationOf, shortName, snapshotOf } from "../../contest/declare";
import { MAX_DEFENDERS, MAX_GOAL, MAX_NAME } from "../../contest/limits";
import type { Declaration, Opening } from "../../contest/opening";
import { poolOf } from "../../contest/results/pools";
import { initialState, splitsPool } from "../../contest/state";
import { staticPool, staticScoring } from "../../contest/static-roll";
import { MAX_DICE, MAX_TARGET, MIN_TARGET, STANDARD_TARGET } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import type { Translate } from "../labels";
import { chancesOf, oddsView } from "../odds";
import { Fields, optionsOf, type Form, type FormView } from "./fields";
import { openingOdds } from "./opening-odds";
import { poolFields, poolSummary, powerFields, refuseOversize, weaponField } from "./pool-fields";
import {
  KINDS,
  opponentId,
  ROLL_KINDS,
  VISIBILITIES,
  type Opponent,
  type Rolled,
  type RollKind,
  type RollRequest,
  type Visibility,
} from "./roll-request";
import { splitFields } from "./split-fields";

const DIFFICULTY = { min: MIN_TARGET, max: MAX_TARGET };

interface Start {
  kind: RollKind;
  attack: Declaration;
}

function commonFields(fields: Fields, request: RollRequest): { title: string; visibility: Visibility } {
  const { t } = fields;
  const modes = optionsOf(VISIBILITIES, (mode) => t(`visibility.${mode}`));
  return {
    visibility: fields.select("visibility", t("form.visibility"), request.visibility, modes) ?? request.visibility,
    title: fields.text("title", t("form.title"), "", { max: MAX_NAME, placeholder: t("form.optional") }),
  };
}

function staticForm(fields: Fields, request: RollRequest, { attack }: Start): Partial<FormView<Rolled>> {
  const { t } = fields;
  const { rules } = request.character;
  fields.group();
  const difficulty = RULESETS[rules].hasDifficulties
    ? fields.number("difficulty", t("form.difficulty"), STANDARD_TARGET, DIFFICULTY)
    : STANDARD_TARGET;
  const needed = fields.number("needed", t("form.needed"), 1, { min: 1, max: MAX_DICE });
  const { title, visibility } = commonFields(fields, request);
  const scoring = staticScoring(rules, request.house, attack, difficulty);
  const staticRoll = { rules, ...scoring, needed, title, actor: request.identity.actor, declaration: attack };
  const pool = staticPool(staticRoll);
  // Reaching the number is a win, just as a tie is for the active side of a contest.
  const odds = request.odds
    ? oddsView(t, chancesOf({ rules: "opposed", stakes: "none" }, pool, { successes: needed }))
    : null;
  return {
    summary: poolSummary(t, attack, pool.size),
    odds: odds && { ...odds, figures: odds.figures.filter(({ kind }) => kind !== "tie") },
    result: { visibility, staticRoll },
  };
}

function opponentFields(fields: Fields, { opponents, targeted }: RollRequest): Opponent[] {
  const { t } = fields;
  const group = fields.group(t("form.opponents"), true);
  const chosen = opponents.filter((each) => fields.check(`foe-${opponentId(each)}`, each.identity.name, targeted));
  if (chosen.length === 0) group.error = t(opponents.length > 0 ? "error.noOpponent" : "error.nobodyToOppose");
  if (chosen.length > MAX_DEFENDERS) group.error = t("error.tooManyDefenders", { max: MAX_DEFENDERS });
  return chosen.slice(0, MAX_DEFENDERS);
}

function contestForm(fields: Fields, request: RollRequest, { kind, attack }: Start): Partial<FormView<Rolled>> {
  const { t } = fields;
  const { character, combat, isGm } = request;
  const ruleset = RULESETS[character.rules];
  const { rating, lie = false } = KINDS[kind];
  const chosen = opponentFields(fields, request);
  fields.group();
  const social =
    rating !== null &&
    rating !== "hit" &&
    ruleset.canHarm("willpower", rating) &&
    fields.check("conflict", t("form.conflict"), false, { wide: true });
  const placeholder = rating ? t(`rating.${rating}`) : String(STANDARD_TARGET);
  const named = ruleset.hasDifficulties && (isGm || rating === null);
  const difficulty = named
    ? fields.optionalNumber("difficulty", t("form.difficulty"), null, { ...DIFFICULTY, placeholder })
    : null;
  const goal =
    kind === "hit" || social
      ? null
      : fields.optionalNumber("goal", t("form.goal"), null, { min: 1, max: MAX_GOAL, placeholder: t("form.oneRoll") });
  const { title, visibility } = commonFields(fields, request);
  const turnOf = ruleset.aggressorHasTurn ? (combat?.turnOf ?? null) : null;
  const opening: Opening = {
    rules: character.rules,
    house: request.house,
    gms: request.gms,
    title,
    rating,
    lie,
    harms: kind === "hit" ? "health" : social ? "willpower" : null,
    difficulty,
    goal,
    combatRound: combat?.round ?? null,
    turnOf: isGm || turnOf === null ? null : shortName(turnOf),
    asked: [...(request.asked ?? [])],
    shares: [],
    attacker: snapshotOf(request.identity, character, null),
    attack,
    defenders: chosen.map((opponent) => snapshotOf(opponent.identity, opponent.character, rating)),
  };
  const state = initialState(opening);
  const size = poolOf(state, state.attacker);
  if (splitsPool(state)) Object.assign(opening, splitFields(fields, chosen, size, attack.hunger));
  const [first] = chosen;
  const rated = first && chosen.length === 1 && rating && difficulty === null && ruleset.usesRatings(request.house);
  return {
    notices: [
      ...(turnOf === null
        ? []
        : [t(isGm ? "form.othersTurnGm" : "form.othersTurn", { holder: turnOf || t("card.someone") })]),
      ...(rated
        ? [
            t("form.rated", {
              name: first.identity.name,
              rating: t(`rating.${rating}`),
              difficulty: first.character.ratings[rating],
            }),
          ]
        : []),
    ],
    summary: poolSummary(t, attack, size),
    odds: request.odds && first ? openingOdds(fields, opening, first) : null,
    result: { visibility, opening },
  };
}

function rollerField(fields: Fields, { rollers = [] }: RollRequest): void {
  if (rollers.length === 0) return;
  const { t } = fields;
  const options = [{ value: "", label: t("form.none") }, ...rollers];
  if (!fields.select("roller", t("form.roller"), "", options, { wide: true }))
    fields.refuse("roller", t("error.noRoller"));
}

export function rollForm(t: Translate, request: RollRequest): Form<Rolled> {
  return (typed) => {
    const { character } = request;
    const fields = new Fields(t, typed);
    rollerField(fields, request);
    const kinds = optionsOf(ROLL_KINDS, (kind) => t(`kind.${kind}`));
    const armed = (typed.kind ?? request.kind) === "hit" && character.weapons.length > 0;
    const kind = fields.select("kind", t("form.kind"), request.kind, kinds, { wide: !armed }) ?? request.kind;
    const fitting = character.weapons.find(({ skill }) => skill !== "brawl" && request.traits.includes(skill));
    const weapon = armed ? weaponField(fields, character, request.weapon ?? fitting?.id) : undefined;
    const usual = weapon ? [weapon.attribute, weapon.skill] : KINDS[kind].traits;
    const pool = poolFields(fields, character, request.traits.length > 0 ? request.traits : usual);
    const attack = declarationOf(character, { ...pool, ...powerFields(fields, character), weapon: weapon?.id });
    refuseOversize(fields, character, attack);
    const rest = (kind === "static" ? staticForm : contestForm)(fields, request, { kind, attack });
    return fields.finish({
      ...rest,
      notices: [...(character.defeated ? [t("status.defeated")] : []), ...(rest.notices ?? [])],
      title: t("form.rollTitle", { name: request.identity.name }),
      submit: t("action.roll"),
    });
  };
}
