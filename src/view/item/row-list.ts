import { POWER_LISTS } from "../../rules/powers/power-stats";
import { PRESET_LISTS } from "../../rules/presets/preset-stats";
import type { Fields } from "../forms/fields";
import type { Field } from "../forms/form-view";

/** One of an item's lists. A row's `id` is its key. An empty list is only its button. */
export interface RowList {
  kind: (typeof POWER_LISTS | typeof PRESET_LISTS)[number];
  heading: string;
  add: string;
  rows: { id: string; label: string; fields: Field[] }[];
}

export function rowList<Row>(
  fields: Fields,
  kind: RowList["kind"],
  stored: Record<string, Row>,
  describe: (path: string, row: Row) => void,
): RowList {
  const heading = fields.t(`item.${kind}`);
  const rows = Object.entries(stored).map(([id, row], place) => {
    const group = fields.group();
    describe(`system.${kind}.${id}`, row);
    return { id, label: `${heading} ${place + 1}`, fields: group.fields };
  });
  return { kind, heading, add: fields.t(`add.${kind}`), rows };
}
