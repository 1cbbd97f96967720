/** The dialog that adds several powers to a sheet at once. */
import { dotsOf, type Character } from "../../rules/character/character";
import { isSameName, knownTraits } from "../../rules/character/names";
import type { PowerStats } from "../../rules/powers/power-stats";
import { traitName, type Translate } from "../labels";
import { Fields } from "./fields";
import type { FormValues, FormView } from "./form-view";

type PowerItem = { name: string; system: Pick<PowerStats, "trait" | "level" | "notes"> };

/** Offers those that the sheet lacks and has the dots for, under their traits. */
export function learnForm<Item extends PowerItem>(
  t: Translate,
  character: Character,
  known: readonly Item[],
  typed: FormValues,
): FormView<Item[]> {
  const { stats, powers } = character;
  const fields = new Fields(t, typed);
  const offered = known.flatMap((item, place) => {
    const [trait] = item.system.trait ? knownTraits(stats, [item.system.trait]) : [];
    const isNew = ![...powers, ...known.slice(0, place)].some(({ name }) =>
      isSameName(name, item.name),
    );
    return trait && isNew && dotsOf(stats, trait) >= Math.max(1, item.system.level)
      ? { item, trait }
      : [];
  });
  const result: Item[] = [];
  for (const trait of new Set(offered.map((each) => each.trait))) {
    fields.group(`${traitName(t, stats, trait)} ${dotsOf(stats, trait)}`).stacked = true;
    for (const { item } of offered.filter((each) => each.trait === trait)) {
      const hint = item.system.notes;
      if (fields.check(`power-${item.name}`, item.name, false, { hint, wide: true }))
        result.push(item);
    }
  }
  if (result.length === 0) fields.ask(t(offered.length > 0 ? "learn.tick" : "learn.nothing"));
  return fields.finish({ title: t("learn.title"), submit: t("form.add"), result });
}
