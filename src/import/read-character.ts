import { baseToHit } from "../rules/character/character";
import { MAX_TARGET, STANDARD_TARGET } from "../rules/limits";
import type { ImportedCharacter, Source } from "./character";
import { byDefault, emptyDraft } from "./draft";
import { listAt, systemOf, takeText, textOf, type Fields } from "./fields";
import { parseFile } from "./parse-file";
import { oneLine } from "./plain-text";
import { readProgeny } from "./sources/progeny";
import { recognise } from "./sources/recognise";
import { readWod20 } from "./sources/wod20";
import { readWod5e } from "./sources/wod5e";
import { unplacedFields } from "./unplaced";

const READERS: Record<Source, (draft: ImportedCharacter, root: Fields) => void> = {
  progeny: readProgeny,
  wod5e: readWod5e,
  wod20: readWod20,
};

/** What a player may have put on a Foundry actor outside its `system` and items. */
function portraitAndEffects(actor: Fields): Fields {
  const portrait = textOf(actor.img);
  const isStockOrEmbedded = /^(icons\/|systems\/|data:)/.test(portrait);
  return {
    portrait: isStockOrEmbedded ? "" : portrait,
    effects: listAt(actor, "effects").map(({ name, label, description, changes }) => ({
      name: name ?? label,
      description,
      changes: listAt(changes).map(({ key, value }) => `${textOf(key)} ${textOf(value)}`),
    })),
  };
}

/** Reads a character file from Progeny, wod5e or WoD20. Anything else throws an `ImportError`. */
export function readCharacter(file: Uint8Array): ImportedCharacter {
  const { source, root } = recognise(parseFile(file));
  const draft = emptyDraft(source);
  draft.name = oneLine(takeText(root, "name")) || byDefault(draft, { code: "name" }, "Unnamed");
  READERS[source](draft, root);

  // No source has the three ratings.
  byDefault(draft, { code: "rating", rating: "hit" }, Math.min(MAX_TARGET, baseToHit(draft.attributes.dexterity)));
  byDefault(draft, { code: "rating", rating: "entrance" }, STANDARD_TARGET);
  byDefault(draft, { code: "rating", rating: "dominate" }, STANDARD_TARGET);

  const remains = source === "progeny" ? [root] : [systemOf(root), portraitAndEffects(root)];
  draft.report.unplaced = [...remains.flatMap(unplacedFields), ...draft.report.unplaced];
  return draft;
}
