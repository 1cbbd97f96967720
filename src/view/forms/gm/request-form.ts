import type { Contender } from "../../../contest/open";
import { StoredOpening } from "../../../contest/opening";
import type { Task } from "../../../contest/participant";
import { RANGES } from "../../../contest/problems";
import {
  ableToRoll,
  askablePowers,
  buildRequest,
  ownTask,
  rollsNoPool,
  taskFor,
  type RequestChoices,
} from "../../../contest/request";
import { WILLPOWER } from "../../../rules/character/names";
import { Fault } from "../../../rules/fault";
import { RULESETS } from "../../../rules/rulesets";
import { alphabetical, faultText, traitName, type Translate } from "../../labels";
import { problemText } from "../../problems";
import { Fields } from "../fields";
import { optionsOf, type Form, type Option } from "../form-view";
import { traitFields } from "../pool-fields";
import { postingFields } from "../roll/roll-form";
import { opponentId, type Rolled, type Visibility } from "../roll/roll-request";

/** The dialog in which the GM asks for a roll. */

/** The world, and those who could be asked. */
export interface RequestSetting extends Pick<StoredOpening, "rules" | "house" | "gms"> {
  /** The selected tokens, or with none the player characters, are ticked to begin with. */
  candidates: readonly (Contender & { ticked: boolean })[];
  visibility: Visibility;
}

/** Attributes and skills go by key, and whatever is a sheet's own by name. */
function traitOptions(
  t: Translate,
  { rules, candidates }: RequestSetting,
  also: readonly string[],
): Option[] {
  const { attributes, skills } = RULESETS[rules];
  const own = candidates.flatMap(({ character: { stats } }) =>
    [stats.ownSkills, stats.traits, stats.trackers].flatMap((entries) =>
      Object.values<{ name: string }>(entries).map(({ name }) => name),
    ),
  );
  const listed = (group: string, traits: readonly string[]): Option[] =>
    [...new Set(traits)]
      .map((value) => ({ value, group, label: traitName(t, null, value) }))
      .sort((a, b) => alphabetical(t, a.label, b.label));
  const options = [
    ...listed(t("sheet.attributes"), Object.values(attributes).flat()),
    ...listed(t("sheet.skills"), Object.values(skills).flat()),
    ...listed(t("form.otherTraits"), [WILLPOWER, ...own]),
  ];
  return [
    ...listed(
      "",
      also.filter((trait) => !options.some(({ value }) => value === trait)),
    ),
    ...options,
  ];
}

function poolFields(
  fields: Fields,
  setting: RequestSetting,
  initial: RequestChoices,
): RequestChoices {
  const { t } = fields;
  const none = { value: "", label: t("form.none") };
  const askable = setting.candidates.flatMap(({ character }) => askablePowers(character));
  const isUsual = ({ name, pool, section }: (typeof askable)[number]): boolean =>
    pool !== "" || section === "upkeep" || name === initial.power;
  const powers = new Set(askable.filter(isUsual).map(({ name }) => name));
  const options = [
    { value: "", label: t("form.aPool") },
    ...optionsOf([...powers], (name) => name),
  ];
  if (powers.size > 0) {
    const label = t("form.askFor");
    const power = fields.select("power", label, initial.power ?? "", options, { wide: true });
    if (power) return { power, traits: [] };
  }

  const traits = traitFields(
    fields,
    [none, ...traitOptions(t, setting, initial.traits)],
    initial.traits,
  );
  const dice =
    fields.optionalNumber("dice", t("form.extraDice"), initial.dice ?? null, RANGES.dice) ??
    undefined;

  return { traits, dice, hunger: initial.hunger };
}

/** A number that the rollers' own powers give, until the GM types another.  */
export function taskField(
  fields: Fields,
  name: keyof Task,
  given: number | undefined,
  tasks: readonly Task[],
): number | undefined {
  const { t } = fields;
  const [usual = null, ...others] = new Set(tasks.map((task) => task[name]));
  const initial = given ?? (others.length === 0 ? usual : null);
  const range = {
    ...RANGES[name],
    placeholder: others.length === 0 ? String(usual ?? "") : t("form.varies"),
  };
  return fields.optionalNumber(name, t(`form.${name}`), initial, range) ?? undefined;
}

function termsFields(
  fields: Fields,
  { rules, candidates }: RequestSetting,
  { power }: RequestChoices,
  initial: RequestChoices,
): Partial<RequestChoices> {
  const { t } = fields;
  const able = ableToRoll(candidates, { power });
  if (rollsNoPool(able, power)) return {};
  const tasks = able.map(({ character }) => taskFor(character, { power }));
  const terms: Partial<RequestChoices> = {};
  fields.group();
  if (RULESETS[rules].hasDifficulties) {
    terms.difficulty = taskField(fields, "difficulty", initial.difficulty, tasks);
  }
  const hasGoal = (fields.typed("goal") ?? String(initial.goal ?? "")).trim() !== "";
  if (!hasGoal) terms.needed = taskField(fields, "needed", initial.needed, tasks);
  const range = { ...RANGES.goal, placeholder: t("form.oneRoll") };
  terms.goal =
    fields.optionalNumber("goal", t("form.goal"), initial.goal ?? null, range) ?? undefined;
  terms.secret = fields.check("secret", t("form.hideDifficulty"), initial.secret ?? false, {
    wide: true,
  });
  return terms;
}

export function leftOutNotices(
  t: Translate,
  asked: readonly Contender[],
  { power }: RequestChoices,
): string[] {
  if (!power) return [];
  const able = ableToRoll(asked, { power });
  return asked
    .filter((each) => !able.includes(each))
    .map(({ identity: { name }, character }) => {
      const own = ownTask(character, power);
      if (own instanceof Fault) return t("command.leftOut", { name, reason: faultText(t, own) });
      return t("form.lacksPower", { name, power });
    });
}

export function requestForm(
  t: Translate,
  setting: RequestSetting,
  initial: RequestChoices,
): Form<Rolled> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const pool = poolFields(fields, setting, initial);
    const terms = termsFields(fields, setting, pool, initial);
    const group = fields.group(t("form.whoRolls"), true);
    const ticked = setting.candidates.filter((each) =>
      fields.check(`roller-${opponentId(each)}`, each.identity.name, each.ticked),
    );
    fields.group();
    const { title, visibility } = postingFields(fields, {
      visibility: setting.visibility,
      choices: initial,
    });
    const built = buildRequest(setting, { ...pool, ...terms, title }, ticked);
    const problems = Array.isArray(built) ? built : [];
    const ofRollers = problems.find(({ field }) => field === "rollers");
    if (ofRollers) group.error = problemText(t, ofRollers);
    const opening = fields.take(built);
    return fields.finish({
      title: t("form.requestTitle"),
      notices: leftOutNotices(t, ticked, pool),
      submit: t("action.request"),
      result: opening && { opening, visibility },
    });
  };
}
