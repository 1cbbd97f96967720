/** The fields of a preset's sheet. Each is named by the path that it saves to. */
import { isReserved, isSameName, listedNames } from "../../rules/character/names";
import { CATEGORIES } from "../../rules/character/traits";
import { Fault } from "../../rules/fault";
import {
  MAX_DOTS,
  MAX_ENTRIES,
  MAX_FIELD_TEXT,
  MAX_FORMULA,
  MAX_NAME,
  MAX_TARGET,
  MAX_TRACKER,
  MIN_TARGET,
} from "../../rules/limits";
import { evaluate, pathsIn } from "../../rules/powers/formula";
import {
  ACCENTS,
  PRESET_NATURES,
  PRESET_RULES,
  PRICED,
  traitsOfHeading,
  type PresetHeading,
  type PresetStats,
  type PresetTracker,
  type Price,
} from "../../rules/presets/preset-stats";
import { isOneOf } from "../../rules/values";
import type { Fields } from "../forms/fields";
import { optionsOf } from "../forms/form-view";
import { rowList, type RowList } from "./row-list";
import { namingField, refuseFault } from "./written-fields";

const LIST = { max: MAX_FIELD_TEXT, wide: true, wraps: true };

/** `known` are the names of the items that the world and the compendium have. */
export function presetFields(fields: Fields, preset: PresetStats, known: readonly string[]): void {
  const { t } = fields;
  const keep = t("preset.keep");
  const rules = optionsOf(PRESET_RULES, (each) =>
    t(each === "any" ? "preset.anyRules" : `ruleset.${each}`),
  );
  fields.select("system.rules", t("preset.rules"), preset.rules, rules);
  const natures = optionsOf(PRESET_NATURES, (each) =>
    each === "keep" ? keep : t(`nature.${each}`),
  );
  fields.select("system.nature", t("sheet.nature"), preset.nature, natures);
  const accents = optionsOf(ACCENTS, (each) => (each === "keep" ? keep : t(`accent.${each}`)));
  fields.select("system.accent", t("preset.accent"), preset.accent, accents);
  fields.text("system.fills", t("preset.fills"), preset.fills, {
    max: MAX_NAME,
    placeholder: t("form.none"),
  });
  fields.optionalNumber("system.rating", t("preset.rating"), preset.rating, {
    min: MIN_TARGET,
    max: MAX_TARGET,
    placeholder: keep,
  });
  if (preset.nature === "vampire")
    fields.check("system.bloodPool", t("preset.bloodPool"), preset.bloodPool);

  const names = listedNames(fields.text("system.fields", t("sheet.fields"), preset.fields, LIST));
  refuseTooMany(fields, "system.fields", names, MAX_ENTRIES.fields);
  const powers = listedNames(fields.text("system.powers", t("preset.powers"), preset.powers, LIST));
  const unknown = powers.filter((name) => !known.some((each) => isSameName(each, name)));
  if (unknown.length > 0)
    fields.refuse("system.powers", t("preset.unknown", { names: unknown.join(", ") }));
  for (const category of CATEGORIES) {
    const label = t("preset.skills", { category: t(`trait.${category}`) });
    namingField(fields, `system.skills.${category}`, label, preset.skills[category], {
      ...LIST,
      placeholder: t("preset.usualSkills"),
    });
  }
}

function refuseTooMany(fields: Fields, path: string, names: readonly unknown[], max: number): void {
  if (names.length > max) fields.refuse(path, fields.t("error.tooManyEntries", { max }));
}

function headingRow(fields: Fields, path: string, row: PresetHeading): void {
  const { t } = fields;
  fields.text(`${path}.name`, t("sheet.heading"), row.name, { max: MAX_NAME, required: true });
  const typed = fields.text(`${path}.traits`, t("sheet.traits"), row.traits, {
    ...LIST,
    placeholder: t("preset.traitsHint"),
  });
  const traits = traitsOfHeading({ ...row, traits: typed });
  refuseTooMany(fields, `${path}.traits`, traits, MAX_ENTRIES.traits);
  for (const { name, dots } of traits) {
    if (isReserved(name)) fields.refuse(`${path}.traits`, t("error.nameTaken", { name }));
    if (dots > MAX_DOTS)
      fields.refuse(`${path}.traits`, t("error.number", { min: 0, max: MAX_DOTS }));
  }
}

function trackerRow(fields: Fields, path: string, row: PresetTracker): void {
  const { t } = fields;
  const name = fields.text(`${path}.name`, t("sheet.tracker"), row.name, {
    max: MAX_NAME,
    required: true,
  });
  if (isReserved(name)) fields.refuse(`${path}.name`, t("error.nameTaken", { name }));
  fields.number(`${path}.start`, t("preset.start"), row.start, {
    min: 0,
    max: row.max ?? MAX_TRACKER,
  });
  fields.optionalNumber(`${path}.max`, t("sheet.maximum"), row.max, {
    min: 1,
    max: MAX_TRACKER,
    placeholder: t("sheet.noMaximum"),
  });
  const under = fields.text(`${path}.drawnOn`, t("preset.drawnOn"), row.drawnOn, {
    max: MAX_NAME,
    placeholder: t("form.none"),
  });
  if (under !== "" && isSameName(under, name))
    fields.refuse(`${path}.drawnOn`, t("preset.drawnOnItself"));
}

/** Any other name is looked for on the sheet that buys. */
function priceField(
  fields: Fields,
  path: string,
  label: string,
  stored: string,
  placeholder?: string,
): void {
  const formula = fields.text(path, label, stored, {
    max: MAX_FORMULA,
    required: !placeholder,
    placeholder,
  });
  if (formula === "") return;
  refuseFault(fields, path, () =>
    evaluate(formula, (name) => {
      if (name === "level") throw new Fault("notInPrice", name);
      return Math.SQRT2;
    }),
  );
}

/** A name that the preset does not bring is more likely a slip than something on the sheet. */
function warnOfUnknown(fields: Fields, path: string, formula: string, preset: PresetStats): void {
  const own = [
    ...Object.values(preset.headings).flatMap(traitsOfHeading),
    ...Object.values(preset.trackers),
  ];
  const known = ["new", "current", ...own.map(({ name }) => name)];
  const word = pathsIn(formula).find(
    (name) =>
      !name.includes(".") && !isReserved(name) && !known.some((each) => isSameName(each, name)),
  );
  if (word) fields.warn(path, fields.t("preset.unknownInPrice", { word }));
}

function priceRow(fields: Fields, path: string, row: Price, preset: PresetStats): void {
  const { t } = fields;
  fields.select(
    `${path}.of`,
    t("preset.priceOf"),
    row.of,
    optionsOf(PRICED, (each) => t(`sheet.${each}`)),
  );
  if (isOneOf(["heading", "traits"], row.of))
    namingField(fields, `${path}.names`, t("preset.names"), row.names, {
      max: MAX_FIELD_TEXT,
      wraps: true,
      required: true,
      placeholder: "",
    });
  priceField(fields, `${path}.price`, t("preset.price"), row.price);
  if (row.of !== "specialties")
    priceField(fields, `${path}.first`, t("preset.firstDot"), row.first, t("preset.samePrice"));
  for (const part of ["price", "first"] as const)
    warnOfUnknown(fields, `${path}.${part}`, row[part], preset);
}

export function presetLists(fields: Fields, preset: PresetStats): RowList[] {
  const { headings, trackers, prices } = preset;
  return [
    rowList(fields, "headings", headings, (path, row) => headingRow(fields, path, row)),
    rowList(fields, "trackers", trackers, (path, row) => trackerRow(fields, path, row)),
    rowList(fields, "prices", prices, (path, row) => priceRow(fields, path, row, preset)),
  ];
}
