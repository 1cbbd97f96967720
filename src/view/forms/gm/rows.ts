/** The GM's dialogs show one row of a card at a time, and save what was typed for all of them. */
import { MoveRefused } from "../../../contest/client/move-refused";
import type { Translate } from "../../labels";
import { Fields } from "../fields";
import type { FormValues } from "../form-view";

/** One choice in the menu of rows. */
export interface RowOption {
  /** Starts the name of each of its fields, so that what is typed stays with it. */
  id: string;
  name: string;
}

/** A row with what its fields come to, whether or not they are on screen. */
export interface Reading<Row extends RowOption, Entered> {
  row: Row;
  fields: Fields;
  entered: Entered;
}

const MENU = "row";

export function fieldName({ id }: Pick<RowOption, "id">, key: string): string {
  return id ? `${id}-${key}` : key;
}

export function readRow<Row extends RowOption, Entered>(
  t: Translate,
  typed: FormValues,
  row: Row,
  describe: (fields: Fields, row: Row) => Entered,
): Reading<Row, Entered> {
  const fields = new Fields(t, typed);
  return { row, fields, entered: describe(fields, row) };
}

/** Adds the menu, if there is a choice, and gives the row that is on screen. */
export function chooseRow<Read extends Reading<RowOption, unknown>>(
  fields: Fields,
  label: string,
  readings: readonly Read[],
  initial = "",
): Read {
  const options = readings.map(({ row }) => ({ value: row.id, label: row.name }));
  const id = options.length > 1 && fields.select(MENU, label, initial, options, { wide: true });
  const shown = readings.find(({ row }) => row.id === id) ?? readings[0];
  if (!shown) throw new MoveRefused("noSuchRow");
  return shown;
}

/** A field that is refused and is not on screen is named beside the menu. */
export function refuseOffScreen(
  fields: Fields,
  readings: readonly Reading<RowOption, unknown>[],
): void {
  const onScreen = fields.list().map(({ name }) => name);
  for (const { row, fields: own } of readings) {
    const refused = own.list().find(({ name, error }) => error && !onScreen.includes(name));
    if (!refused?.error) continue;
    fields.refuse(
      MENU,
      fields.t("error.elsewhere", { name: row.name, field: refused.label, reason: refused.error }),
    );
  }
}
