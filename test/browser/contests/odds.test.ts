import { expect, test } from "vitest";
import { compareOdds } from "../../../src/rules";
import { openTable } from "../harness";
import { card, dialog, fill, openRoll, press, submit, textOf } from "../play";

const pool = (size, target) => ({ method: "classic", size, target });
const percent = (chance) => `${Math.round(chance * 100)}%`;
const shown = (seat) => dialog(seat).locator(".cp-odds strong").allInnerTexts();

function expected(attack, defence) {
  const { more, equal, fewer } = compareOdds(attack, defence);
  return [more, equal, fewer].map(percent);
}

test("odds follow the pool, stand on each defence, preview a ruling, and can be turned off", async () => {
  const table = await openTable({ seats: ["gm", "player2"] });
  const { gm, player2 } = table;
  await openRoll(gm, "Mara", { targets: ["Tobin"], weapon: "Knife" });
  expect(await shown(gm)).toEqual(expected(pool(7, 7), pool(7, 6)));
  await fill(dialog(gm), { Modifier: 2 });
  await table.settle();
  expect(await shown(gm)).toEqual(expected(pool(9, 7), pool(7, 6)));
  await submit(gm);
  await gm.closeWindows();

  const dodge = card(player2).locator(".cp-defence").first().locator(".cp-chance");
  expect(await textOf(dodge)).toBe(percent(1 - compareOdds(pool(9, 7), pool(6, 6)).more));
  expect(await dodge.getAttribute("title")).toContain("rerolls do not");
  await gm.setSetting("odds", false);
  expect(await card(player2).locator(".cp-chance").count()).toBe(0);
  await gm.setSetting("odds", true);

  await press(player2, "Dodge");
  await press(gm, "Adjust");
  const writes = await table.writes();
  await dialog(gm).locator("[data-field=defender-difficulty]").fill("9");
  await table.settle();
  const [[before], [after]] = [6, 9].map((target) => expected(pool(9, 7), pool(6, target)));
  expect((await shown(gm))[0]).toBe(`${before} → ${after}`);
  expect(await table.writes()).toBe(writes);
});
