/**
 * What a dialog, a command or a button shows is what is rolled, and the card says what happened.
 */
import { describe, expect, test } from "vitest";
import { buildRoll } from "../../../src/contest/build-roll";
import { completeChoices } from "../../../src/contest/choices";
import { nextRound } from "../../../src/contest/client/rounds";
import { readCommand } from "../../../src/view/command";
import { english } from "../contest/viewer";
import { attacker, chips, defender, dice, headlines, matchupAt } from "./markup";
import { faces, gm, item, player1, player2, Scene } from "./scene";

const AXE = item("Fire Axe", "weapon", { attribute: "strength", skill: "melee", damage: 4 });
const armed = () => new Scene("opposed", { cast: { Tobin: { items: [AXE] } } });
const buttons = (card) => card.texts("button");

function command(t, user, name, text, targets) {
  const request = t.rollRequest(user, name, { targets });
  const given = readCommand(english, request.character, "contest", text);
  return buildRoll(request, completeChoices(request, given, true), request.opponents);
}

describe("the weapon", () => {
  test.each([
    ["str+melee", "Fire Axe", "strength melee"],
    ["dex+melee", "Club", "dexterity melee"],
    ["wits+melee", "Club", "wits melee"],
    ["dex+melee with fire axe", "Fire Axe", "dexterity melee"],
    ["with fire +1 vs dex+athletics", "Fire Axe", "strength melee modifier"],
    ["wits with club", "Club", "wits melee"],
    ["Club - 2", "Club", "dexterity melee modifier"],
  ])("of /contest %s is the %s", (text, weapon, pool) => {
    const { attack } = command(armed(), player2, "Tobin", text, ["Mara"]);
    expect([
      attack.weapon.name,
      attack.parts.map(({ name, kind }) => name || kind).join(" "),
    ]).toEqual([weapon, pool]);
  });

  test("that a command names must be on the sheet", () => {
    expect(() => command(armed(), player2, "Tobin", "str+melee with spoon", ["Mara"])).toThrow(
      "“spoon”: it is not a weapon",
    );
  });

  test("and the traits follow each other in the dialog, until the user has chosen both", () => {
    const dialog = armed().openRoll(player2, "Tobin", { targets: ["Mara"], weapon: "Club" });
    const rolls = (values) => {
      const { summary, result } = dialog.fill(values).view;
      return `${result.opening.attack.weapon?.name ?? "Hands"}: ${summary.pool.split(" · ")[0]}`;
    };
    expect(rolls({ "First trait": "strength" })).toBe("Fire Axe: Strength + Melee");
    expect(rolls({ "Second trait": "brawl" })).toBe("Hands: Strength + Brawl");
    expect(rolls({ Weapon: "Club" })).toBe("Club: Dexterity + Melee");
    expect(rolls({ "Second trait": "brawl" })).toBe("Club: Dexterity + Brawl");
  });
});

describe("the pool that a defender is asked for", () => {
  test("fights back where it is a fighting pool, and is offered once", async () => {
    const t = new Scene("opposed");
    await t.post(player1, command(t, player1, "Mara", "str+brawl vs str+brawl", ["Tobin"]));
    const offered = t
      .seen(player2)
      .all(".cp-defence")
      .map(({ text }) => text.replace(/ \d+%$/, "").replace(/ · \d+ dice/, ""));
    expect(offered).toEqual([
      "Fight back Strength + Brawl · the pool asked for · can deal damage",
      "Dodge Dexterity + Athletics · deals no damage",
      "Fight back · Club Dexterity + Melee · can deal damage",
    ]);
    t.script(faces(4, 1), faces(3, 3));
    await t.press(player2, "Fight back");
    expect(buttons(t.seen(player1))).toContain("Apply 2 superficial to Mara");
  });

  test.each([
    ["dex+melee vs dex+brawl", "Fight back Dexterity + Brawl"],
    ["dex+melee vs wits+awareness", "Resist Wits + Awareness"],
    ["dex+firearms vs str+brawl", "Resist Strength + Brawl"],
  ])("after /contest %s is %s", async (text, first) => {
    const t = new Scene("opposed");
    await t.post(player1, command(t, player1, "Mara", text, ["Tobin"]));
    expect(t.seen(player2).all(".cp-defence")[0].text.split(/ · \d/)[0]).toBe(first);
  });
});

describe("a defender's power that would take away a die", () => {
  async function stare(change = (opening) => opening) {
    const t = new Scene("opposed", {
      cast: { Tobin: { items: [item("Cold Stare", "power", { opponentDifficulty: 1 })] } },
    });
    t.script([2, 2, 2, 9]);
    await t.post(player1, change(command(t, player1, "Mara", "dex", ["Tobin"])));
    const other = await t.press(player2, "Other");
    const { hint } = other.field("Cold Stare");
    await other.submit({ "First trait": "dexterity", "Second trait": "", "Cold Stare": true });
    const card = t.seen(gm);
    return {
      hint,
      attack: dice(attacker(card)),
      defence: dice(defender(card)).length,
      chips: chips(defender(card)),
    };
  }

  test("adds one to the defender once the attacker has rolled", async () => {
    expect(await stare()).toEqual({
      hint: "dice +1",
      attack: [9, 2, 2, 2],
      defence: 4,
      chips: ["Keep up", "Cold Stare · dice +1 ×"],
    });
  });

  test("still takes it on a card from before that rule", async () => {
    expect(await stare(({ rolledDiceStand: _stand, ...old }) => old)).toMatchObject({
      attack: [2, 2, 2],
      defence: 3,
    });
  });
});

describe("between the rounds of an extended contest", () => {
  async function firstRound(options) {
    const boon = item("Boon", "power", { dice: 2, cost: "willpower" });
    const t = new Scene("opposed", { cast: { Tobin: { items: [boon] } }, ...options });
    t.script(faces(4, 1), faces(3, 1));
    await t.post(player1, command(t, player1, "Mara", "dex goal 9", ["Tobin"]));
    await t.press(player2, "Keep up");
    return t;
  }
  const round = (t) => t.contest().state.round;

  test("one player's Next round leaves the other their reroll and their powers", async () => {
    const t = await firstRound({ users: [player1, player2] });
    await t.press(player1, "Next round");
    expect([round(t), t.seen(player1).one(".cp-status").text]).toEqual([
      0,
      "The next round waits for Tobin (Player 2).",
    ]);
    expect(buttons(t.seen(player1))).not.toContain("Next round");
    expect(await t.play(player1, nextRound(t.contest(player1)))).toBe("notYours");
    expect(buttons(t.seen(player2))).toEqual([
      "Willpower reroll",
      "Invoke for next round…",
      "Change pool…",
      "Next round",
    ]);
    await (await t.press(player2, "Invoke for next round")).submit({ Boon: true });
    expect([
      round(t),
      dice(defender(t.seen(player1))).length,
      t.marked("Tobin", "willpower").length,
    ]).toEqual([1, 5, 1]);
  });

  test("a power for the next round is paid for only when that begins, and takes nobody's reroll away", async () => {
    const t = await firstRound();
    await (await t.press(player2, "Invoke for next round")).submit({ Boon: true });
    expect([round(t), t.marked("Tobin", "willpower")]).toEqual([0, []]);
    expect(chips(defender(t.seen(player1)))).toContain("Next round: Boon");
    expect(await t.ask(player1, "reroll", 0, [3])).toBe("done");
    // Tobin may want to answer that reroll.
    await t.press(player1, "Next round");
    expect(round(t)).toBe(0);
    await t.press(player2, "Next round");
    expect([round(t), t.pool(1)]).toEqual([1, 5]);
  });

  test("the GM's Next round rolls for everyone, with the Hunger and wounds of that moment", async () => {
    const t = await firstRound();
    await t.wound("Mara", ["hunger", "superficial", 3], ["health", "superficial", 5]);
    await t.press(gm, "Next round");
    const side = attacker(t.seen(gm));
    expect([round(t), dice(side).length, side.all(".cp-hunger").length, chips(side)]).toEqual([
      1,
      2,
      2,
      ["Impaired −2"],
    ]);
    await t.wound("Mara");
    await t.press(gm, "Next round");
    expect([dice(attacker(t.seen(gm))).length, chips(attacker(t.seen(gm)))]).toEqual([4, []]);
  });
});

test("the dice of a split attack are picked beside the foe that they are against", async () => {
  const t = new Scene("opposed");
  await t.roll(player1, "Mara", { targets: ["Thug 1", "Thug 2"], traits: ["strength", "brawl"] });
  await t.press(gm, "Answer for all NPCs");
  const card = t.seen(player1);
  const picks = (within) =>
    within.all(".cp-pick").map(({ attributes }) => Number(attributes.value));
  expect([picks(attacker(card)), picks(matchupAt(card, 0)), picks(matchupAt(card, 1))]).toEqual([
    [],
    [0, 2],
    [1, 3],
  ]);
  expect(buttons(card)).toContain("Willpower reroll");
});

describe("a card says", () => {
  test("what an NPC is doing, and whose Willpower is hurt", async () => {
    const t = new Scene("opposed");
    t.script(faces(3, 2));
    const conflict = { "Social conflict: the loser takes Willpower damage": true };
    await t.roll(gm, "Thug 1", { targets: ["Tobin"], kind: "dominate", dialog: conflict });
    await t.press(player2, "Endure");
    expect(t.seen(player2).one(".cp-title").text).toBe("Argument");
    expect(buttons(t.seen(player2))).toContain("Apply 2 superficial to Tobin’s Willpower");
  });

  test.each([
    [5, "Hunger rises"],
    [6, "Hunger holds"],
  ])("that a Rouse check of %i means %s", async (face, meaning) => {
    const t = new Scene("opposed", {
      cast: { Mara: { items: [item("Surge", "power", { cost: "rouse", dice: 1 })] } },
    });
    t.script(faces(5, 1), [face]);
    await t.roll(player1, "Mara", {
      targets: ["Tobin"],
      kind: "contest",
      traits: ["dexterity"],
      dialog: { Surge: true },
    });
    expect(chips(attacker(t.seen(player1)))).toContain(
      `Surge · dice +1 · Rouse check: ${face}, ${meaning}`,
    );
  });

  test("that its attacker was defeated", async () => {
    const t = new Scene("opposed");
    await t.wound("Mara", ["health", "aggravated", 5]);
    const dialog = t.openRoll(player1, "Mara", { targets: ["Tobin"] });
    expect(dialog.view.notices).toContain("Mara is defeated, and would not normally act.");
    await dialog.submit();
    expect(chips(attacker(t.seen(player2)))).toContain("Defeated");
  });

  test("that a side was wounded after declaring, to those who act for it", async () => {
    const t = new Scene("opposed");
    await t.roll(player1, "Mara", { targets: ["Tobin"], traits: ["strength", "brawl"] });
    const since = (user) => chips(attacker(t.seen(user))).filter((text) => /^Since/.test(text));
    expect(since(gm)).toEqual([]);
    await t.wound("Mara", ["health", "superficial", 5]);
    expect(since(gm)).toEqual(["Since declaring: Impaired −2"]);
    await t.wound("Mara", ["health", "aggravated", 5]);
    const told = ["Since declaring: Defeated"];
    expect([gm, player1, player2].map(since)).toEqual([told, told, []]);
  });

  test.each([[{ weapon: "Knife" }], [{ dice: 5 }], [{ traits: ["wits"], kind: "contest" }]])(
    "nothing new of a wound that came before %j was declared",
    async (start) => {
      const t = new Scene("resisted");
      await t.wound("Mara", ["health", "bashing", 4]);
      await t.roll(player1, "Mara", { targets: ["Tobin"], ...start });
      expect(attacker(t.seen(gm)).text).not.toContain("Since declaring");
    },
  );

  test("that a hit which only its roller can see waits for Reveal, and not for the GM", async () => {
    const t = new Scene("opposed");
    t.script(faces(4, 2));
    await t.post(player1, command(t, player1, "Mara", "str+brawl", ["Thug 1"]), {
      whisper: [player1],
    });
    await t.press(gm, "Dodge");
    expect(headlines(t.seen(player1))).toEqual(["Mara hits by 2"]);
    expect(t.seen(player1).one(".cp-wound .cp-note").text).toBe(
      "2 superficial · can be applied once the card is revealed",
    );
    expect([buttons(t.seen(player1)), buttons(t.seen(gm))]).toEqual(
      Array(2).fill(expect.arrayContaining(["Reveal"])),
    );
  });
});

test.each([
  ["opposed", "dominate", "endure"],
  ["resisted", "dominate", "reason"],
  ["opposed", "lie", "seeThrough"],
  ["resisted", "lie", "seeThrough"],
])("under %s, an NPC left to itself meets the kind %s with %s", async (rules, kind, stance) => {
  const t = new Scene(rules);
  await t.roll(player1, "Mara", { targets: ["Thug 1", "Thug 2"], kind });
  await t.press(gm, "Answer for all NPCs");
  expect(t.matchup().participant.declared.stance).toBe(stance);
});
