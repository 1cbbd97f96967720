import { expect, test } from "vitest";
import { complaints } from "../fights";
import { openTable } from "../harness";
import { edit, openTab, refusal, storedActor } from "../scenes";

const box = (sheet, name) => sheet.getByRole("textbox", { name, exact: true });
const caret = (field) =>
  field.evaluate((one) => [one.value, one.selectionStart, one === document.activeElement]);
const storedNotes = async (table) => (await storedActor(table, "Mara")).system.notes;

async function knifeSheet(seat) {
  const open = async () =>
    (await game.actors.getName("Mara").items.contents[0].sheet.render({ force: true })).id;
  return seat.locator(`[id="${await seat.evaluate(open)}"]`);
}

async function typeKeys(table, field, keys) {
  for (const key of keys) {
    await field.press(key);
    await table.settle();
  }
}

test("notes survive a reload while their box has the focus", async () => {
  const table = await openTable({ generation: 13, seats: ["player1"] });
  const { player1 } = table;
  for (const open of [() => openTab(player1, "Mara", "Story"), () => knifeSheet(player1)]) {
    const notes = box(await open(), "Notes");
    await notes.clear();
    await notes.pressSequentially("Owes Wren ");
    await table.settle();
    await player1.reload();
    expect(await box(await open(), "Notes").inputValue()).toBe("Owes Wren ");
  }
});

test("one save is in flight at a time, and the latest text follows it", async () => {
  const table = await openTable({ seats: ["player1"] });
  const { player1 } = table;
  const notes = box(await openTab(player1, "Mara", "Story"), "Notes");
  const writes = await table.writes();
  await player1.hold();
  await notes.fill("O");
  await notes.pressSequentially("wes Wren");
  await player1.release();
  expect([(await table.writes()) - writes, await storedNotes(table)]).toEqual([2, "Owes Wren"]);
});

test("a name keeps its spaces and caret while it is saved, and goes back if it ends blank", async () => {
  const table = await openTable({ seats: ["player1"] });
  const { player1 } = table;
  const storedName = async () => (await table.dump()).actors[0].name;
  const sheet = await player1.openSheet("Mara");
  const name = box(sheet, "Name");
  await typeKeys(table, name, ["End", "Space", "V", "Home", "A"]);
  expect([await caret(name), await storedName()]).toEqual([["AMara V", 1, true], "AMara V"]);
  await typeKeys(table, name, ["End", ...Array(7).fill("Backspace")]);
  expect([await refusal(sheet, "Name"), await storedName()]).toEqual([
    { reason: "This cannot be blank.", typed: "" },
    "Mara",
  ]);
});

test("a number is saved only when it is left, and a refused value is gone when the sheet opens again", async () => {
  const table = await openTable({ seats: ["player1"] });
  const { player1 } = table;
  const sheet = await openTab(player1, "Mara", "Details");
  const writes = await table.writes();
  await box(sheet, "To Hit").fill("9");
  await table.settle();
  await edit(table, sheet, { "To Hit": 11 });
  await edit(table, sheet.locator(".cp-name"), { Name: "" });
  const knife = await knifeSheet(player1);
  await box(knife, "Damage").fill("-4");
  await player1.closeWindows();
  expect(await table.writes()).toBe(writes);
  await player1.openSheet("Mara");
  await knifeSheet(player1);
  expect(await player1.locator(".cp-sheet [aria-invalid]").count()).toBe(0);
  expect([
    await box(sheet, "Name").first().inputValue(),
    await box(sheet, "To Hit").inputValue(),
  ]).toEqual(["Mara", ""]);
});

test("a failed save stays beside its field, through tabs and closing, until it is tried again", async () => {
  const table = await openTable({ seats: ["player1"] });
  const { player1 } = table;
  const sheet = await openTab(player1, "Mara", "Story");
  const before = await storedNotes(table);
  for (const text of ["Owes", "Owes Wren"]) {
    await table.failNextWrite();
    await box(sheet, "Notes").fill(text);
    await table.settle();
  }
  expect(await caret(box(sheet, "Notes"))).toEqual(["Owes Wren", 9, true]);
  expect(
    (await complaints(player1)).filter((text) => text.startsWith("That did not work")),
  ).toHaveLength(1);
  await player1.press("Details", sheet);
  await table.failNextWrite();
  await edit(table, sheet, { "To Hit": 9 });
  await player1.closeWindows();

  await openTab(player1, "Mara", "Story");
  expect(await refusal(sheet, "Notes")).toEqual({ reason: "Not saved.", typed: "Owes Wren" });
  expect(await storedNotes(table)).toBe(before);
  for (const tab of ["Story", "Details"]) {
    await player1.press(tab, sheet);
    await player1.press("Try again", sheet);
    expect(await sheet.getByRole("alert").count()).toBe(0);
  }
  expect((await storedActor(table, "Mara")).system).toMatchObject({
    notes: "Owes Wren",
    ratings: { hit: { override: 9 } },
  });
});

test("another user's change shows in any field that is not being typed in, focused or not", async () => {
  const table = await openTable({ seats: ["gm", "player1"] });
  const { gm, player1 } = table;
  const sheet = await openTab(player1, "Mara", "Story");
  const notes = box(sheet, "Notes");
  await notes.focus();
  await gm.updateActor("Mara", { "system.notes": "Hunted." });
  expect(await notes.inputValue()).toBe("Hunted.");
  await typeKeys(table, notes, ["End", "!"]);
  await gm.updateActor("Mara", { name: "Marah", "system.notes": "Caught." });
  expect([await caret(notes), await box(sheet, "Name").inputValue()]).toEqual([
    ["Hunted.!", 8, true],
    "Marah",
  ]);
  await notes.blur();
  await table.settle();
  expect([await notes.inputValue(), (await storedActor(table, "Marah")).system.notes]).toEqual([
    "Caught.",
    "Caught.",
  ]);
});

test("the click that leaves the Dice field rolls those dice, and nothing if they are refused", async () => {
  const table = await openTable({ seats: ["player1"] });
  const { player1, page } = table;
  const sheet = await player1.openSheet("Mara");
  const dice = sheet.locator("[data-field=bareDice]");
  const button = sheet.locator(".cp-bar [data-value=static]");
  await dice.fill("abc");
  await dice.blur();
  await player1.click(button, { modifiers: ["Shift"] });
  expect(await table.diceRolled()).toBe(0);
  expect(await caret(dice)).toEqual(["abc", expect.any(Number), true]);

  await dice.fill("9");
  await button.hover();
  await page.keyboard.down("Shift");
  await page.mouse.down();
  // Time enough to draw the sheet again, with a Clear button before this one.
  await page.waitForTimeout(150);
  await page.mouse.up();
  await page.keyboard.up("Shift");
  await table.settle();
  expect(await table.diceRolled()).toBe(9);
});
