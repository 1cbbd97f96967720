import { expect, test } from "vitest";
import { openTable } from "../harness";
import { card, dialog, faces, openRoll, press, roll, submit, textOf } from "../play";
import {
  attacker,
  cast,
  chips,
  defender,
  edit,
  figures,
  item,
  left,
  openTab,
  preview,
  refusal,
  storedActor,
  textsOf,
  verdict,
} from "../scenes";

const itemSheet = (seat) => seat.locator(".cp-item").last();

test("weapons, armour and powers are made on their own sheets, and count in a fight", async () => {
  const table = await openTable({ seats: ["gm"] });
  const { gm } = table;
  const add = async (owner, button, values) => {
    await gm.closeWindows();
    await gm.press(button, await openTab(gm, owner, button === "Add power" ? "Powers" : "Gear"));
    await edit(table, itemSheet(gm), values);
  };
  await add("Mara", "Add weapon", {
    Name: "Torch",
    Attribute: "Strength",
    "Dice added to the attack": -1,
    Damage: "hot",
  });
  expect(await refusal(itemSheet(gm), "Damage")).toEqual({
    reason: "Enter a whole number from 0 to 30.",
    typed: "hot",
  });
  await edit(table, itemSheet(gm), {
    Damage: 4,
    "Damage type": "aggravated",
    "Adds Strength to the damage dice": false,
  });
  await add("Tobin", "Add armour", { Name: "Mail", "To Hit bonus": 1, "Soak dice": 3 });
  await add("Tobin", "Add power", { Name: "Ward" });
  const addRow = async (button, values) => {
    await gm.press(button, itemSheet(gm));
    await edit(table, itemSheet(gm).locator(".cp-power-row").last(), values);
  };
  await addRow("Add cost", { Cost: "Willpower" });
  await addRow("Add modifier", { Changes: "Opponent’s difficulty", By: 1 });
  await addRow("Add modifier", { Changes: "Soak dice", By: 2 });
  await addRow("Add modifier", { Changes: "Gives advantage" });

  await roll(gm, "Mara", { targets: ["Tobin"], weapon: "Torch" });
  await press(gm, "Invoke for Tobin…");
  await submit(gm, { Ward: true });
  expect(await chips(attacker(gm))).toEqual(["To Hit 8", "Torch −1"]);
  expect((await figures(gm))[0]).toBe("9 difficulty");
  expect(await textOf(card(gm))).toContain("Tobin has advantage.");
  await table.scriptDice(faces(4, 2), faces(6, 1), faces(4, 3), faces(2, 1));
  await press(gm, "Dodge");
  await press(gm, "Roll damage · 4 dice");
  await press(gm, "Apply 2 aggravated to Tobin");
  expect(await table.diceLeft()).toEqual([]);
  expect([await left(gm, ["Tobin"]), await left(gm, ["Tobin"], 2)]).toEqual([[5], [4]]);
});

test("items are dragged from the directory and between sheets, and deleted", async () => {
  const world = cast({
    Tobin: {
      "ownSkills.canne": { name: "Canne", dots: 3 },
      items: [item("Cane", "weapon", { skill: "canne" })],
    },
  });
  const table = await openTable({ generation: 14, world, seats: ["gm"] });
  const { gm } = table;
  const names = async (actor) => (await storedActor(table, actor)).items.map(({ name }) => name);
  const tobin = await openTab(gm, "Tobin", "Gear");
  const mara = await openTab(gm, "Mara", "Gear");
  await gm.drag(gm.locator("#items li").filter({ hasText: "Fire axe" }), mara.locator(".cp-body"));
  await gm.drag(tobin.locator(".cp-row").filter({ hasText: "Cane" }), mara.locator(".cp-body"));
  await gm.drag(mara.locator(".cp-row").filter({ hasText: "Knife" }), mara.locator(".cp-body"));
  expect(await names("Mara")).toEqual(["Knife", "Pistol", "Quicksilver", "Fire axe", "Cane"]);
  expect(await textOf(mara)).toContain("Fire axe Strength + Melee · 5 dice · Strength +3 lethal");
  await gm.press("Delete Pistol", mara);
  await gm.press("Yes");
  expect(await names("Mara")).not.toContain("Pistol");

  // Mara lacks the skill of Tobin's own that the cane is used with.
  await gm.press("Edit Cane", mara);
  expect(await textOf(itemSheet(gm).getByLabel("Skill", { exact: true }).locator(":checked"))).toBe(
    "None",
  );
  await openRoll(gm, "Mara", { targets: ["Tobin"], weapon: "Cane" });
  expect(await preview(gm)).toBe("Dexterity · 4 dice Its skill is no longer on the sheet");
  expect(await textOf(dialog(gm).getByLabel("Second trait").locator(":checked"))).toBe("None");
});

test("an NPC's one screen holds its pools, exceptional skills, tracks and saved defence", async () => {
  const table = await openTable({
    generation: 14,
    seats: ["gm", "player1"],
    settings: { waitForGm: false },
  });
  const { gm, player1 } = table;
  const sheet = await gm.openSheet("Thug 1");
  await edit(table, sheet, { Physical: 7, "Add exceptional skill": "Brawl" });
  expect(await sheet.getByRole("textbox", { name: "Brawl" }).inputValue()).toBe("8");
  await edit(table, sheet, {
    Brawl: "+1",
    "Health boxes": 4,
    "Saved defence": "Grapple",
    "Defends itself when a GM is online": true,
  });
  expect(await textsOf(sheet.locator(".cp-ratings strong"))).toEqual(["8", "6", "6"]);
  expect([(await gm.bar("Thug 1")).max, (await gm.bar("Thug 2")).max]).toEqual([4, 7]);
  for (const [trait, pool] of [
    ["Social", "Social · 3 dice"],
    ["Brawl", "Brawl · 9 dice"],
  ]) {
    await gm.press(trait, sheet);
    expect(await textOf(sheet.locator(".cp-pool"))).toBe(pool);
  }

  await table.scriptDice(faces(7, 1), faces(9, 3));
  await roll(player1, "Mara", { targets: ["Thug 1"], weapon: "Knife" });
  expect(await verdict(player1)).toContain("Thug 1 wins by 2");
  expect(await chips(defender(gm))).toContain("Grapple");
  await edit(table, sheet, { Brawl: 0 });
  expect(await sheet.getByRole("textbox", { name: "Brawl" }).count()).toBe(0);

  await gm.toggleStatus("Thug 2", "dead");
  await table.scriptDice(faces(7, 2));
  await roll(player1, "Mara", { targets: ["Thug 2"], weapon: "Knife" });
  expect(await textOf(defender(gm))).toContain("Defeated");
  expect(await verdict(player1)).toBe("Mara hits by 2");
});

test("an unlinked token deletes a specialty of its own, but not its base actor's", async () => {
  const world = cast({ Thug: { "specialties.bars": { name: "Bar fights", trait: "brawl" } } });
  const { gm } = await openTable({ world, seats: ["gm"] });
  const sheet = await openTab(gm, "Thug 1", "Details");
  await gm.press("Add specialty", sheet);
  await submit(gm, { Name: "Kicks" });
  await gm.press("Delete Kicks", sheet);
  await gm.press("Yes");
  await gm.press("Delete Bar fights", sheet);
  expect(JSON.stringify(await gm.notifications())).toContain(
    "Bar fights belongs to this token’s base actor.",
  );
  expect(await sheet.locator(".cp-entry:has(.cp-delete)").count()).toBe(1);
});
