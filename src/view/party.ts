/** The GM's window: a row for each player character, and what can be done to those ticked. */
import type { Character } from "../rules/character/character";
import { isSameName } from "../rules/character/names";
import { askablePowers } from "../contest/request";
import type { Fields } from "./forms/fields";
import type { Field } from "./forms/form-view";
import { vitalsOf, type Vitals } from "./sheet/vitals";

/** Not a path: whether a row is ticked. */
export const TICKED = "ticked";

/** A player character. Its `id` and a colon begin the names of its fields. */
export interface Member {
  id: string;
  name: string;
  img: string;
  character: Character;
  ticked: boolean;
}

/** All that templates/party.hbs draws. */
export interface PartyView {
  rows: (Vitals & Pick<Member, "id" | "name" | "img"> & { tick: Field[] })[];
  hasHunger: boolean;
  /** The names of the upkeep powers that someone ticked has. */
  upkeep: string[];
}

export function viewParty(fields: Fields, members: readonly Member[]): PartyView {
  const rows = members.map(({ id, name, img, character, ticked }) => {
    const tick = fields.group();
    fields.check(`${id}:${TICKED}`, name, ticked);
    return { id, name, img, tick: tick.fields, ...vitalsOf(fields, character, `${id}:`) };
  });
  const upkeep: string[] = [];
  for (const { character } of members.filter(({ ticked }) => ticked)) {
    for (const { name, section } of askablePowers(character))
      if (section === "upkeep" && !upkeep.some((each) => isSameName(each, name))) upkeep.push(name);
  }
  return { rows, hasHunger: rows.some(({ hunger }) => hunger), upkeep };
}
