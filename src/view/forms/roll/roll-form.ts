/** The roll dialog. It only gathers choices: contest/build-roll.ts makes the roll of them. */
import { buildRoll, targetProblems } from "../../../contest/build-roll";
import { KINDS, rollsNoDice, type RollChoices } from "../../../contest/choices";
import { plannedRoll } from "../../../contest/declare";
import { lastingFaults } from "../../../contest/declared-powers";
import { MAX_DEFENDERS } from "../../../contest/limits";
import {
  attackChoice,
  attackFor,
  attackSharesWith,
  attackSize,
  choicesOpen,
  needsTargets,
  openingFor,
  othersTurn,
} from "../../../contest/open";
import type { StoredOpening } from "../../../contest/opening";
import { powerField, RANGES } from "../../../contest/problems";
import { wholePool } from "../../../contest/round-actions";
import { attackerRollsFirst, stateFor } from "../../../contest/state";
import type { Character } from "../../../rules/character/character";
import { MAX_NAME, STANDARD_TARGET } from "../../../rules/limits";
import { RULESETS } from "../../../rules/rulesets";
import { present } from "../../../rules/values";
import { faultText, harmText, joined, type Translate } from "../../labels";
import { costText } from "../../power-labels";
import { problemText } from "../../problems";
import { Fields } from "../fields";
import { optionsOf, type Form, type FormValues, type FormView } from "../form-view";
import { grappleNotices, poolSummary } from "../pool-fields";
import { shareFields } from "../share-fields";
import { attackFields, follow, withAnswered } from "./attack-fields";
import { allyFields } from "./group-attack";
import { openingOdds, taskOdds } from "./opening-odds";
import {
  actedNotices,
  idleNotices,
  opponentId,
  VISIBILITIES,
  type Opponent,
  type Rolled,
  type RollRequest,
  type Visibility,
} from "./roll-request";
import { splitFields } from "./split-fields";

/** What the fields below the pool come to. */
interface RestOfForm extends Partial<Pick<FormView<Rolled>, "notices" | "summary" | "odds">> {
  choices: RollChoices;
  targets: Opponent[];
  visibility: Visibility;
  others?: StoredOpening[];
}

function rollerField(fields: Fields, { rollers = [] }: RollRequest): void {
  if (rollers.length === 0) return;
  const { t } = fields;
  const options = [{ value: "", label: t("form.none") }, ...rollers];
  const roller = fields.select("roller", t("form.roller"), "", options, { wide: true });
  if (!roller) fields.refuse("roller", t("error.noRoller"));
}

function rollerNotices(
  t: Translate,
  { character, choices, identity }: RollRequest,
  typed: FormValues,
): string[] {
  const wanted = typed.weapon ?? choices.weapon;
  const lost = wanted && !character.weapons.some(({ id }) => id === wanted);
  return present([
    character.defeated && t("form.defeated", { name: identity.name }),
    ...grappleNotices(t, identity.name, character),
    lost ? t("error.noWeapon") : null,
  ]);
}

export function postingFields(
  fields: Fields,
  request: { visibility: Visibility; choices: { title?: string } },
): { title: string; visibility: Visibility } {
  const { t } = fields;
  const modes = optionsOf(VISIBILITIES, (mode) => t(`visibility.${mode}`));
  return {
    visibility:
      fields.select("visibility", t("form.visibility"), request.visibility, modes, {
        rare: request.visibility === "public",
      }) ?? request.visibility,
    title: fields.text("title", t("form.title"), request.choices.title ?? "", {
      max: MAX_NAME,
      placeholder: t("form.optional"),
      rare: true,
    }),
  };
}

function helpField(fields: Fields): boolean {
  return fields.check("waitsForHelp", fields.t("form.waitForHelp"), false, {
    wide: true,
    rare: true,
  });
}

function taskFields(
  fields: Fields,
  request: RollRequest,
): Pick<RollChoices, "difficulty" | "needed"> {
  const { t } = fields;
  const { difficulty = STANDARD_TARGET, needed = 1 } = request.choices;
  const task: Pick<RollChoices, "difficulty" | "needed"> = {};
  if (RULESETS[request.character.rules].hasDifficulties) {
    task.difficulty = fields.number(
      "difficulty",
      t("form.difficulty"),
      difficulty,
      RANGES.difficulty,
    );
  }
  task.needed = fields.number("needed", t("form.needed"), needed, RANGES.needed);
  return task;
}

/** What a power with no pool will cost, and do. */
function useSummary(
  t: Translate,
  character: Character,
  choices: RollChoices,
): FormView<Rolled>["summary"] {
  const { powers } = attackFor(character, choices);
  const outcomes = powers.flatMap((power) => power.outcomes ?? []);
  const chips = present([
    ...powers.map((power) => costText(t, power)),
    ...outcomes.map(({ harm }) => harmText(t, harm)),
  ]);
  return chips.length > 0 ? { pool: "", chips } : null;
}

function staticForm(fields: Fields, request: RollRequest, attack: RollChoices): RestOfForm {
  const { t } = fields;
  const targets = needsTargets(request.character, attack) ? opponentFields(fields, request) : [];
  fields.group();
  const task = rollsNoDice(attack) ? {} : taskFields(fields, request);
  const { title, visibility } = postingFields(fields, request);
  const choices = { ...attack, ...task, title };
  if (rollsNoDice(attack))
    return { choices, targets, visibility, summary: useSummary(t, request.character, choices) };
  choices.waitsForHelp = helpField(fields);
  const opening = openingFor(request, choices, targets);
  const summary = poolSummary(t, opening.attack, attackSize(opening));
  return {
    choices,
    targets,
    visibility,
    summary,
    odds: request.odds ? taskOdds(t, opening) : null,
  };
}

function opponentFields(fields: Fields, { opponents, targeted }: RollRequest): Opponent[] {
  const { t } = fields;
  const group = fields.group(t("form.opponents"), true);
  const chosen = opponents.filter((each) =>
    fields.check(`foe-${opponentId(each)}`, each.identity.name, targeted),
  );
  const [problem] = targetProblems(chosen.length);
  if (chosen.length === 0) {
    const key = opponents.length > 0 ? "error.noOpponent" : "error.nobodyToOppose";
    fields.ask(t(key), group);
  } else if (problem) {
    group.error = problemText(t, problem);
  }
  return chosen.slice(0, MAX_DEFENDERS);
}

function stakesFields(fields: Fields, request: RollRequest, attack: RollChoices): RollChoices {
  const { t } = fields;
  const { conflict = false, difficulty = null, goal = null } = request.choices;
  const { rating } = KINDS[attack.kind];
  const choices = { ...attack };
  fields.group();
  if (choicesOpen(request, choices).conflict) {
    choices.conflict = fields.check("conflict", t("form.conflict"), conflict, { wide: true });
  }
  const open = choicesOpen(request, choices);
  if (open.difficulty) {
    const range = {
      ...RANGES.difficulty,
      placeholder: rating ? t(`rating.${rating}`) : String(STANDARD_TARGET),
    };
    choices.difficulty =
      fields.optionalNumber("difficulty", t("form.difficulty"), difficulty, range) ?? undefined;
  }
  if (open.goal) {
    const range = {
      ...RANGES.goal,
      placeholder: t("form.oneRoll"),
      rare: goal === null && attack.kind !== "contest",
    };
    choices.goal = fields.optionalNumber("goal", t("form.goal"), goal, range) ?? undefined;
  }
  return choices;
}

function contestNotices(t: Translate, request: RollRequest, opening: StoredOpening): string[] {
  const notices: string[] = [];
  const turnOf = othersTurn(request);
  if (turnOf !== null) {
    const holder = turnOf || t("card.someone");
    notices.push(t(request.isGm ? "form.othersTurnGm" : "form.othersTurn", { holder }));
  }
  const { rating, difficulty, rules, house } = opening;
  const [only, ...others] = opening.defenders;
  const rated = rating !== null && difficulty === null && RULESETS[rules].usesRatings(house);
  if (rated && only && others.length === 0) {
    notices.push(
      t("form.rated", { name: only.name, rating: t(`rating.${rating}`), difficulty: only.rating }),
    );
  }
  return notices;
}

function contestForm(fields: Fields, request: RollRequest, attack: RollChoices): RestOfForm {
  const { t } = fields;
  const defenders = opponentFields(fields, request);
  const stakes = stakesFields(fields, request, attack);
  const { title, visibility } = postingFields(fields, request);
  const choices: RollChoices = { ...stakes, title };
  const earlier = attackSharesWith(request, choices);
  if (earlier && (request.combat ?? request.choices.share !== undefined)) {
    const pool = wholePool(request.character, attackFor(request.character, choices));
    Object.assign(choices, shareFields(fields, request.character, earlier, pool, request.choices));
  }
  if (attackerRollsFirst(stateFor(openingFor(request, choices, defenders)))) {
    choices.waitsForHelp = helpField(fields);
  }
  choices.split = splitFields(fields, openingFor(request, choices, defenders), defenders);
  const opening = openingFor(request, choices, defenders);
  const { others, notices } = allyFields(fields, request, choices, defenders);
  return {
    choices,
    targets: defenders,
    visibility,
    others,
    notices: [
      ...contestNotices(t, request, opening),
      ...actedNotices(t, request, opening),
      ...notices,
    ],
    summary: poolSummary(t, opening.attack, attackSize(opening)),
    odds: request.odds ? openingOdds(fields, opening, defenders) : null,
  };
}

/** The list of opponents has said what is wrong with them. */
function withoutDefenderProblems(built: ReturnType<typeof buildRoll>): typeof built {
  if (!Array.isArray(built)) return built;
  return built.filter(({ field }) => field !== "defenders");
}

export function rollForm(t: Translate, asked: RollRequest): Form<Rolled> {
  return (typed) => {
    const fields = new Fields(t, typed);
    rollerField(fields, asked);
    const request = withAnswered(fields, asked);
    const attack = attackFields(fields, request, typed);
    const restOfForm = attack.kind === "static" ? staticForm : contestForm;
    const {
      choices,
      targets,
      visibility,
      others,
      notices = [],
      ...preview
    } = restOfForm(fields, request, attack);
    const built = buildRoll(request, choices, targets);
    const opening = fields.take(withoutDefenderProblems(built));
    const choice = attackChoice(request.character, choices);
    const faults = rollsNoDice(choices)
      ? []
      : lastingFaults(request.character, plannedRoll(request.character, choice), choice.situation);
    return fields.finish({
      ...preview,
      result: opening && { opening, visibility, others },
      notices: [
        ...rollerNotices(t, request, typed),
        ...faults.map((fault) => faultText(t, fault)),
        ...idleNotices(t, request.character, choice),
        ...notices,
      ],
      title: joined([
        t("form.rollTitle", { name: request.identity.name }),
        attack.power && request.choices.title,
      ]),
      submit: t(rollsNoDice(attack) ? "action.use" : "action.roll"),
      focus: fields.list().find(({ name }) => name.startsWith(`${powerField(attack.power ?? "")}-`))
        ?.name,
      follow: (entered, changed) => follow(attack, entered, changed),
    });
  };
}
