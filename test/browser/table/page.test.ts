import { expect, test } from "vitest";
import { openSmallTable } from "./small-system";

test("the page switches seat, keeps its world across a change of generation, and resets", async () => {
  const table = await openSmallTable({ seats: [] });
  const { page, gm, player1 } = table;
  const loading = async (action) => {
    await Promise.all([page.waitForEvent("load"), action()]);
    await page.locator("body[data-ready]").waitFor();
  };
  await loading(() => page.goto(page.url().replace("?manual", "")));
  await player1.say("Kept");
  await page.getByRole("button", { name: "Gamemaster has a new message" }).click();
  await gm.press("Hide Thug 1");
  await page.getByLabel("Ruleset").selectOption("opposed");
  await table.settle();

  const state = async () => [
    await player1.evaluate(() => game.release.generation),
    await page.getByLabel("Ruleset").inputValue(),
    await player1.messages.count(),
    await player1.token("Thug 1").count(),
  ];
  await loading(() => page.getByLabel("Stands in for").selectOption("14"));
  expect(await state()).toEqual([14, "opposed", 1, 0]);
  page.once("dialog", (dialog) => dialog.accept());
  await loading(() => page.getByRole("button", { name: "Reset" }).click());
  expect(await state()).toEqual([14, "resisted", 0, 1]);
});
