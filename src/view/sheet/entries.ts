import type { Character } from "../../rules/character/character";
import { isReserved, ownEntries, plain } from "../../rules/character/names";
import { inSortOrder, type ActorStats, type Sorted } from "../../rules/character/stats";
import { CATEGORIES, TRAITS } from "../../rules/character/traits";
import { MAX_FIELD_TEXT, MAX_NAME, MAX_TRACKER } from "../../rules/limits";
import { RULESETS } from "../../rules/rulesets";
import { isOneOf } from "../../rules/values";
import { Fields } from "../forms/fields";
import { optionsOf, type Field, type Option } from "../forms/form-view";
import { skillsIn, traitLabel } from "../forms/pool-fields";
import { traitName, type Translate } from "../labels";
import type { SheetContext } from "./context";

/**
 * The lists on the Details tab that a user adds to. Each field is named by the path that it saves
 * to.
 */

export const SORTED_LISTS = ["traits", "trackers", "fields"] as const;
export const ENTRY_LISTS = [...SORTED_LISTS, "specialties", "ownSkills"] as const;

/** One of those lists. */
export interface EntryList {
  kind: (typeof ENTRY_LISTS)[number];
  heading: string;
  add: string;
  sorted: boolean;
  rows: { id: string; name: string; fields: Field[] }[];
}

/** Whatever can be rolled needs a name of its own, since commands and powers go by that. */
export function refuseTakenName(
  fields: Fields,
  field: string,
  stats: ActorStats,
  name: string,
  id = "",
): void {
  const others = ownEntries(stats).filter(([each]) => each !== id);
  const wanted = plain(name);
  if (wanted === "") return;
  const isTranslated = TRAITS.some((trait) => plain(traitName(fields.t, null, trait)) === wanted);
  const isTaken = others.some(([, entry]) => plain(entry.name) === wanted);
  if (isReserved(name) || isTranslated || isTaken)
    fields.refuse(field, fields.t("error.nameTaken", { name }));
}

type RowFields = (fields: Fields, context: SheetContext, path: string, id: string) => void;

const NOTE = { max: MAX_FIELD_TEXT, wraps: true };

/** `also` stays on offer, though the sheet may no longer have it. */
export function specialtyOptions(t: Translate, character: Character, also: string): Option[] {
  const { stats, rules } = character;
  const traits = CATEGORIES.flatMap((category) => [
    ...RULESETS[rules].attributes[category],
    ...skillsIn(t, character, category),
  ]);
  return optionsOf([...new Set([...traits, ...Object.keys(stats.traits), also])], (each) =>
    traitLabel(t, stats, each),
  );
}
const MORE_FIELDS: Record<EntryList["kind"], RowFields> = {
  traits(fields, { t, source }, path, id) {
    fields.text(`${path}.heading`, t("sheet.heading"), source.traits[id]?.heading ?? "", {
      max: MAX_NAME,
      required: true,
    });
    fields.text(`${path}.note`, t("sheet.note"), source.traits[id]?.note ?? "", {
      ...NOTE,
      placeholder: t("sheet.note"),
    });
  },
  trackers(fields, { t, source }, path, id) {
    fields.optionalNumber(`${path}.max`, t("sheet.maximum"), source.trackers[id]?.max ?? null, {
      min: 1,
      max: MAX_TRACKER,
      placeholder: t("sheet.noMaximum"),
    });
  },
  fields: () => undefined,
  specialties(fields, { t, source, character }, path, id) {
    const trait = source.specialties[id]?.trait ?? "";
    fields.select(`${path}.trait`, t("sheet.trait"), trait, specialtyOptions(t, character, trait));
  },
  ownSkills(fields, { t, source }, path, id) {
    const skill = source.ownSkills[id];
    fields.select(
      `${path}.category`,
      t("sheet.category"),
      skill?.category ?? "",
      optionsOf(CATEGORIES, (each) => t(`trait.${each}`)),
    );
    fields.check(`${path}.combat`, t("sheet.combatSkill"), skill?.combat ?? false);
  },
};

function entriesOf(
  { source }: SheetContext,
  kind: EntryList["kind"],
): [string, { name: string }][] {
  if (isOneOf(SORTED_LISTS, kind)) return inSortOrder<Sorted>(source[kind]);
  return Object.entries<{ name: string }>(source[kind]);
}

export function entryLists(fields: Fields, context: SheetContext): EntryList[] {
  const { t, source } = context;
  return ENTRY_LISTS.map((kind) => {
    const sorted = isOneOf(SORTED_LISTS, kind);
    const rows = entriesOf(context, kind).map(([id, { name }]) => {
      const group = fields.group();
      const path = `system.${kind}.${id}`;
      const typed = fields.text(`${path}.name`, t("sheet.name"), name, {
        max: MAX_NAME,
        required: true,
      });
      if (typed !== name && kind !== "fields" && kind !== "specialties") {
        refuseTakenName(fields, `${path}.name`, source, typed, id);
      }
      MORE_FIELDS[kind](fields, context, path, id);
      return { id, name, fields: group.fields };
    });
    return { kind, heading: t(`sheet.${kind}`), add: t(`add.${kind}`), sorted, rows };
  });
}
