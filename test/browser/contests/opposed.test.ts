import { describe, expect, test } from "vitest";
import { GENERATIONS, openTable } from "../harness";
import { card, faces, marks, press, roll, submit, textOf } from "../play";
import { attacker, cast, defender, dice, figures, item, left, verdict } from "../scenes";

const world = cast({
  Mara: {
    "attributes.strength": 5,
    items: [item("Sling", "weapon", { skill: "firearms", damage: 0, ranged: true })],
  },
  Tobin: { "attributes.strength": 4, "skills.brawl": 3, "attributes.resolve": 3 },
});

describe.each(GENERATIONS)("v%i", (generation) => {
  const open = () => openTable({ generation, world, seats: ["player1", "player2"], settings: { ruleset: "opposed" } });
  const both = ["Mara", "Tobin"];

  test("the active side's total is the defender's difficulty, and it wins a tie", async () => {
    const table = await open();
    const { player1, player2 } = table;
    const threat = { targets: ["Tobin"], traits: ["charisma", "intimidation"], button: "Dominate", dialog: {} };
    await table.scriptDice(faces(5, 5));
    await roll(player1, "Mara", threat);
    expect(await textOf(attacker(player2))).toContain("Charisma + Intimidation 5 successes");
    expect(await textOf(defender(player2))).toContain("difficulty 5");
    expect(await textOf(card(player1))).toContain("Waiting for a defence from Tobin (Player 2).");
    await table.scriptDice(faces(6, 6));
    await press(player2, "Endure");
    for (const seat of [player1, player2]) {
      expect(await textOf(defender(seat))).toContain("Composure + Resolve 6 successes");
      expect(await dice(card(seat))).toEqual(faces(11, 11));
      expect(await verdict(seat)).toBe("Tobin wins by 1");
      expect(await card(seat).locator(".cp-wound").count()).toBe(0);
    }

    await table.scriptDice(faces(5, 3), faces(6, 3));
    await roll(player1, "Mara", threat);
    await press(player2, "Endure");
    expect(await verdict(player2)).toBe("Mara wins the tie A tie goes to the active side");
    expect([await left(player1, both), await left(player1, both, 2)]).toEqual([
      [5, 5],
      [5, 6],
    ]);
  });

  test("a brawl marks the margin on the loser, and a tie marks one on each", async () => {
    const table = await open();
    const { player1, player2 } = table;
    const brawl = async (mara, tobin) => {
      const rolled = await table.diceRolled();
      await roll(player1, "Mara", { targets: ["Tobin"], traits: ["strength", "brawl"] });
      expect(await table.diceRolled()).toEqual(rolled);
      await table.scriptDice(faces(7, mara), faces(7, tobin));
      await player2.click(card(player2).getByRole("button", { name: /^Fight back Strength \+ Brawl/ }));
    };
    await brawl(6, 4);
    expect(await verdict(player1)).toBe("Mara hits by 2");
    await press(player2, "Apply 2 superficial to Tobin");
    expect(await left(player1, both)).toEqual([5, 3]);

    await brawl(6, 7);
    expect(await verdict(player1)).toBe("Tobin hits by 1");
    await press(player1, "Apply 1 superficial to Mara");
    expect(await left(player2, both)).toEqual([4, 3]);

    await brawl(5, 5);
    expect(await verdict(player1)).toBe("Both are hit A two-sided tie is a margin of 1 each");
    await press(player1, "Apply 1 superficial to Mara");
    await press(player2, "Apply 1 superficial to Tobin");
    expect(await left(player2, both)).toEqual([3, 2]);
    expect(await marks(player2, "Tobin")).toEqual(Array(3).fill("superficial"));
  });

  test("someone who only takes cover is hit on a tie, and deals nothing on a win", async () => {
    const table = await open();
    const { player1, player2 } = table;
    const shoot = async (shot, cover) => {
      await roll(player1, "Mara", { targets: ["Tobin"], weapon: "Sling" });
      expect(await textOf(card(player2))).not.toContain("Fight back");
      await table.scriptDice(faces(6, shot), faces(4, cover));
      await press(player2, "Take cover");
    };
    await shoot(2, 2);
    expect(await verdict(player1)).toContain("A one-sided tie is a margin of 1 for the attacker");
    expect(await card(player1).locator(".cp-wound").count()).toBe(1);
    await press(player2, "Apply 1 superficial to Tobin");

    await shoot(1, 4);
    expect(await verdict(player1)).toBe("Tobin wins by 3 A defender who does not fight back deals no damage");
    expect(await card(player1).locator(".cp-wound").count()).toBe(0);
    expect(await left(player1, both)).toEqual([5, 4]);
  });

  test("a social conflict marks Willpower, not Health", async () => {
    const table = await open();
    const { player1, player2 } = table;
    const dialog = { "Social conflict: the loser takes Willpower damage": true };
    await roll(player1, "Mara", { targets: ["Tobin"], button: "Entrance", dialog });
    await table.scriptDice(faces(5, 4), faces(6, 2));
    await press(player2, "Endure");
    await press(player2, "Apply 2 superficial to Willpower");

    await roll(player1, "Mara", { targets: ["Tobin"], button: "Dominate", dialog });
    await table.scriptDice(faces(5, 1), faces(6, 4));
    await press(player2, "Other…");
    await submit(player2, { "Fight back": true, "First trait": "wits", "Second trait": "subterfuge" });
    expect(await figures(player1)).toEqual(["1 success", "4 successes"]);
    await press(player1, "Apply 3 superficial to Willpower");
    expect(await left(player1, both, 2)).toEqual([2, 4]);
    expect(await left(player1, both)).toEqual([5, 5]);
  });
});
