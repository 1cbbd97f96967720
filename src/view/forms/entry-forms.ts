/** The dialogs that add a trait, a tracker, a field or a specialty to a sheet. */
import { dotsOf, type Character } from "../../rules/character/character";
import { isSameName } from "../../rules/character/names";
import {
  inSortOrder,
  nextSort,
  type ActorStats,
  type OwnTrait,
  type SheetField,
  type Specialty,
  type Tracker,
} from "../../rules/character/stats";
import { CATEGORIES } from "../../rules/character/traits";
import { xpLeft } from "../../rules/experience/record";
import { MAX_FIELD_TEXT, MAX_NAME, MAX_TRACKER } from "../../rules/limits";
import { isOneOf, present } from "../../rules/values";
import type { Translate } from "../labels";
import { refuseTakenName, SORTED_LISTS, specialtyOptions } from "../sheet/entries";
import { Fields } from "./fields";
import { optionsOf, type Form, type FormValues, type FormView } from "./form-view";
import { skillsIn } from "./pool-fields";

/** `id` is set where the sheet has it already, without dots. */
interface NewEntry {
  id?: string;
  entry: OwnTrait | Tracker | SheetField;
}

/** The heading whose "+" was pressed, if any. While XP is being spent, no dot comes free. */
interface Place {
  heading: string;
  spending: boolean;
}

const STARTING_DOTS = ["1", "2", "3", "4", "5"];

function traitFields(
  fields: Fields,
  stats: ActorStats,
  name: string,
  { heading, spending }: Place,
): NewEntry {
  const { t } = fields;
  // A locked sheet does not show these, so it is natural to ask for one here.
  const [id, unlearned] =
    inSortOrder(stats.traits).find(
      ([, trait]) => trait.dots === 0 && trait.heading === heading && isSameName(trait.name, name),
    ) ?? [];
  refuseTakenName(fields, "name", stats, name, id);
  const usual = inSortOrder(stats.traits).at(-1)?.[1].heading ?? t("sheet.traits");
  const under =
    heading || fields.text("heading", t("sheet.heading"), usual, { max: MAX_NAME, required: true });
  const note = fields.text("note", t("sheet.note"), "", {
    max: MAX_FIELD_TEXT,
    placeholder: t("form.optional"),
    wide: !heading,
  });
  const options = optionsOf(STARTING_DOTS, (each) => each);
  const dots = spending
    ? 0
    : Number(fields.select("dots", t("sheet.dots"), "1", options, { kind: "radio" }));
  return {
    id,
    entry: {
      name,
      sort: nextSort(stats.traits),
      ...unlearned,
      heading: under,
      dots,
      note: note || (unlearned?.note ?? ""),
    },
  };
}

export function newEntryForm(
  t: Translate,
  stats: ActorStats,
  kind: (typeof SORTED_LISTS)[number],
  place: Place,
): Form<NewEntry> {
  return (typed) => {
    const fields = new Fields(t, typed);
    const name = fields.text("name", t("sheet.name"), "", {
      max: MAX_NAME,
      wide: kind === "fields",
    });
    const named = { name, sort: nextSort(stats[kind]) };
    let result: NewEntry = { entry: { ...named, text: "" } };
    if (kind === "traits") result = traitFields(fields, stats, name, place);
    if (kind === "trackers") {
      refuseTakenName(fields, "name", stats, name);
      const range = { min: 1, max: MAX_TRACKER, placeholder: t("sheet.noMaximum") };
      result = {
        entry: {
          ...named,
          start: 0,
          max: fields.optionalNumber("max", t("sheet.maximum"), null, range),
        },
      };
    }
    if (name === "") fields.ask(t("error.noName"), fields.groups[0]);
    const add = t(`add.${kind}`);
    const title = place.heading ? t("sheet.addUnder", { add, heading: place.heading }) : add;
    return fields.finish({ title, submit: t("form.add"), result });
  };
}

/** It starts on the trait that is picked, or else the category's best skill. */
export function specialtyForm(
  t: Translate,
  character: Character,
  { category, picked, price }: { category: string; picked?: string; price: number | null },
  typed: FormValues,
): FormView<Specialty> {
  const fields = new Fields(t, typed);
  const skills = skillsIn(t, character, isOneOf(CATEGORIES, category) ? category : "physical");
  const [best = "brawl"] = skills.toSorted(
    (a, b) => dotsOf(character.stats, b) - dotsOf(character.stats, a),
  );
  const name = fields.text("name", t("sheet.name"), "", { max: MAX_NAME });
  const trait =
    fields.select(
      "trait",
      t("sheet.trait"),
      picked ?? best,
      specialtyOptions(t, character, best),
    ) ?? best;
  if (name === "") fields.ask(t("error.noName"), fields.groups[0]);
  const isSame = (each: Specialty): boolean => each.trait === trait && isSameName(each.name, name);
  if (name !== "" && Object.values(character.stats.specialties).some(isSame))
    fields.refuse("name", t("error.nameTaken", { name }));
  const left = xpLeft(character);
  if (price !== null && price > left)
    fields.group().error = t("xp.tooDear", { name: t("form.specialty"), price, left });
  return fields.finish({
    title: t("add.specialties"),
    notices: present([price !== null && t("xp.costs", { price })]),
    submit: t("form.add"),
    result: { name, trait },
  });
}
