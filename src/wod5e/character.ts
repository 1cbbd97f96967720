/** Reads an actor of wod5e's as the rules know a character. */
import type { Fields } from "../import/fields";
import type { Character } from "../rules/character/character";
import { deriveCharacter } from "../rules/character/derive";
import type { ForeignSheet } from "../rules/character/stats";
import { BOXED_TRACKS } from "../rules/health/damage-types";
import type { TrackTerms } from "../rules/health/tracks";
import { MAX_HUNGER } from "../rules/limits";
import { recordOf } from "../rules/values";
import { bonusPowers } from "./bonuses";
import { currentLog, type Counters, type StoredTracks } from "./counters";
import { bloodPowers, readArmor, readPowers, readWeapons } from "./items";
import { kindOf, numberAt, type Sheet } from "./sheet";
import { readTraits, sizeOfTrack } from "./traits";

const UNROLLED = new Map<string, ForeignSheet["unrolled"]>([
  ["werewolf", "rage"],
  ["hunter", "desperation"],
]);

/** `source` is what the actor stores under `system`. */
export function countersIn(source: Fields): Counters {
  return {
    ...recordOf(BOXED_TRACKS, (track) => ({
      superficial: numberAt(source, `${track}.superficial`),
      aggravated: numberAt(source, `${track}.aggravated`),
    })),
    hunger: { superficial: Math.min(MAX_HUNGER, numberAt(source, "hunger.value")), aggravated: 0 },
  };
}

/** A track's `value` is wod5e's to work out. */
export function countersUpdate({ health, willpower, hunger }: Counters): object {
  return {
    health: { ...health },
    willpower: { ...willpower },
    hunger: { value: hunger.superficial },
  };
}

export function termsOf(system: Sheet["system"]): TrackTerms {
  return { rules: "opposed", sizes: recordOf(BOXED_TRACKS, (track) => sizeOfTrack(system, track)) };
}

export function readCharacter(sheet: Sheet, tracks: StoredTracks): Character {
  const traits = readTraits(sheet);
  const gear = {
    weapons: readWeapons(sheet, traits),
    armor: readArmor(sheet),
    powers: [...readPowers(sheet, traits), ...bloodPowers(sheet)],
  };
  const stored = currentLog(termsOf(sheet.system), tracks);
  const character = deriveCharacter("opposed", traits.stats, gear, sheet.statuses, { stored });
  return {
    ...character,
    // They change only rolls, and one of them must not repeat a penalty.
    powers: [...character.powers, ...bonusPowers(sheet, traits, character.penalties)],
    foreign: { unrolled: UNROLLED.get(kindOf(sheet)) },
  };
}
