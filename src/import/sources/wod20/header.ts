/** Clan, kith and the other lines at the top of a WoD20 sheet. */
import type { ImportedCharacter } from "../../character";
import { bare, drop, fieldsAt, flagOf, keysOf, textOf, type Fields } from "../../fields";
import { addField, readField } from "../../sheet/entries";
import { labelOf, wordsOf } from "../../words";

// prettier-ignore
const HEADER = [
  "nature", "demeanor", "concept", "player", "chronicle", "clan", "bloodline", "sect", "generation", "sire", "kith",
  "seeming", "court", "house", "legacyseelie", "legacyunseelie", "motley", "affinityrealm", "changingbreed", "breed",
  "auspice", "tribe", "packname", "packtotem", "affiliation", "creed", "faction", "caste",
];

/** A choice that the sheet's menu lacks is typed into `custom`. */
function readLine(draft: ImportedCharacter, fields: Fields, key: string): void {
  const custom = fieldsAt(fields, "custom");
  const isCustom = ["", "custom"].includes(bare(wordsOf(fields[key])));
  if (isCustom) fields[key] = custom[key];
  drop(custom, key);
  readField(draft, labelOf(key), [fields, key]);
}

/** A `PC` has whatever lines its template gave it. */
function readTemplateLines(draft: ImportedCharacter, lines: Fields): void {
  for (const key of keysOf(lines)) {
    const line = fieldsAt(lines, key);
    const name = HEADER.includes(key) ? labelOf(key) : wordsOf(line.label) || labelOf(key);
    const isHidden = flagOf(line.isvisible) === false;
    if (isHidden || !textOf(line.value)) drop(lines, key);
    else if (addField(draft, name, line.value)) drop(line, "value", "label", "type");
    drop(line, "key");
  }
}

/** Only the form that a shapeshifter is in says anything about them. */
function readForm(draft: ImportedCharacter, system: Fields): void {
  const shapes = fieldsAt(system, "shapes");
  const form = keysOf(shapes).find((key) => flagOf(fieldsAt(shapes, key).isactive));
  if (form && form !== "homid") addField(draft, "Form", labelOf(form));
  drop(system, "shapes");
}

export function readHeader(draft: ImportedCharacter, system: Fields, creature: string): void {
  const variant = bare(fieldsAt(system, "settings").variant);
  const isPlain = ["", "general", creature].includes(variant);
  if (!isPlain) addField(draft, "Creature", labelOf(variant));
  else if (!draft.preset && creature !== "mortal") addField(draft, "Creature", labelOf(creature));

  const bio = fieldsAt(system, "bio");
  for (const fields of [system, bio]) for (const key of HEADER) readLine(draft, fields, key);
  readTemplateLines(draft, fieldsAt(bio, "splatfields"));
  readForm(draft, system);
}
