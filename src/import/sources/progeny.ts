/** Saves of Progeny, a web character creator. */
import type { ImportedCharacter } from "../character";
import { readHunger, readNature, readSize, readWounds } from "../draft";
import { drop, fieldsAt, listAt, textOf, type Fields } from "../fields";
import { addSpecialty, readAttributes, readSkills } from "../read-traits";

export function readProgeny(draft: ImportedCharacter, save: Fields): void {
  readNature(draft, "vampire");
  readSize(draft, "health", [save, "maxHealth"]);
  readSize(draft, "willpower", [save, "willpower"]);
  readAttributes(draft, fieldsAt(save, "attributes"));
  readSkills(draft, fieldsAt(save, "skills"));
  for (const specialty of [...listAt(save, "skillSpecialties"), ...listAt(save, "predatorType", "pickedSpecialties")]) {
    if (addSpecialty(draft, textOf(specialty.skill), textOf(specialty.name))) drop(specialty, "skill", "name");
  }

  const state = fieldsAt(save, "ephemeral");
  readWounds(draft, "health", { aggravated: [state, "aggravatedDamage"], superficial: [state, "superficialDamage"] });
  readWounds(draft, "willpower", {
    aggravated: [state, "aggravatedWillpowerDamage"],
    superficial: [state, "superficialWillpowerDamage"],
  });
  readHunger(draft, [state, "hunger"]);

  // The creator's own menus, not the player's choices.
  drop(save, "availableDisciplineNames");
  const picked = listAt(save, "predatorType", "pickedMeritsAndFlaws");
  for (const merit of [...listAt(save, "merits"), ...listAt(save, "flaws"), ...picked]) drop(merit, "excludes");
}
