/** The last steps of reading a character, wherever it came from. */
import type { PresetEntry } from "../packs/presets";
import { baseToHit } from "../rules/character/character";
import { RATINGS } from "../rules/character/stats";
import { MAX_TARGET, STANDARD_TARGET } from "../rules/limits";
import type { ImportedCharacter } from "./character";
import { byDefault } from "./draft";
import { addPowers } from "./powers/add-powers";
import type { FindPower } from "./powers/compendium";
import type { SourcePower } from "./powers/source-power";
import { finishPreset, takeNamedPresets } from "./sheet/preset";

/** No file has the three ratings, though a typed character may. */
function reportRatings(draft: ImportedCharacter): void {
  const hit = Math.min(MAX_TARGET, baseToHit(draft.attributes.dexterity));
  const given = draft.report.mapped.flatMap((entry) =>
    entry.code === "rating" ? entry.rating : [],
  );
  for (const rating of RATINGS.filter((each) => !given.includes(each))) {
    const usual = rating === "hit" ? hit : STANDARD_TARGET;
    byDefault(draft, { code: "rating", rating }, draft.overrides[rating] ?? usual);
  }
}

export function finishSheet(
  draft: ImportedCharacter,
  powers: readonly SourcePower[],
  find: FindPower,
  ownPresets: readonly PresetEntry[] = [],
): void {
  takeNamedPresets(draft, ownPresets);
  addPowers(draft, powers, find);
  finishPreset(draft);
  reportRatings(draft);
}
