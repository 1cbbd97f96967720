/** Values that change how a character plays. */
import { describe, expect, test } from "vitest";
import { previewOf, readCharacter, toActorData } from "../../../src/import";
import { ownSoak } from "../../../src/rules/character/character";
import { experienceOf } from "../../../src/rules/experience/record";
import { sheetOf } from "./fits-sheet";
import { bytesOf, read } from "./fixtures";
import { dicepool, fifth, item, twentieth } from "./whole-characters";

const buff = (type: string, settingtype: string, value: number, isactive = true) => ({
  type,
  settingtype,
  value,
  isactive,
});

describe("WoD20", () => {
  test("weapons and powers follow their references to abilities", () => {
    const abilities = {
      firearms: { value: 2, altlabel: "Slings" },
      ride: { value: 3, isvisible: false },
    };
    const { actor, powers } = sheetOf(
      twentieth("Mortal", { abilities }, [
        item("Melee Weapon", "Whip", {
          attack: { ability: "custom", secondaryabilityid: "id of Lash" },
        }),
        item("Ranged Weapon", "Sling", { attack: { ability: "firearms" } }),
        item("Ranged Weapon", "Dart", { attack: { ability: "thrown" } }),
        item("Power", "Crack", {
          dice1: "wits",
          dice2: "custom",
          secondaryabilityid: "id of Lash",
          bonus: -1,
        }),
        item("Power", "Orphan", { dice1: "wits", dice2: "custom", secondaryabilityid: "deleted" }),
        item("Trait", "Lash", { type: "wod.types.skillsecondability", value: 4 }),
        item("Ability", "Throwing", { id: "thrown", value: 1 }),
      ]),
    );
    const { ownSkills, notes } = actor.system;
    const rolled = actor.items
      .filter((each) => each.type === "weapon")
      .map(({ system }) => ownSkills[system.skill]?.dots);
    expect(rolled).toEqual([4, 2, 1]);
    expect([powers.Crack?.pool, powers.Orphan?.pool]).toEqual(["Wits + Lash - 1", ""]);
    expect([Object.keys(ownSkills).length, notes]).toEqual([3, ""]);
  });

  test("abilities get their printed names and columns", () => {
    const { ownSkills } = read(
      twentieth("Werewolf", { abilities: { martialarts: 1, primalurge: 4 } }),
    );
    expect(Object.values(ownSkills).map(({ name, category }) => `${name} ${category}`)).toEqual([
      "Martial Arts physical",
      "Primal-Urge social",
    ]);
  });

  test("soak follows the settings and the buffs that are on", () => {
    const soak = { lethal: { isrollable: true }, aggravated: { isrollable: false, bonus: 1 } };
    const file = twentieth("Mortal", { settings: { variant: "ghoul", soak } }, [
      item("Bonus", "Charm", buff("soak_buff", "", 1)),
      item("Bonus", "Spent charm", buff("soak_buff", "all", 5, false)),
      item("Item", "Ring", { bonuslist: [buff("soak_buff", "lethal", 2)] }),
    ]);
    const { actor, fields, notes } = sheetOf(file);
    expect(ownSoak(actor.system)).toEqual({ bashing: 5, lethal: 7, aggravated: 2 });
    expect(previewOf(read(file), "resisted").mapped).toContainEqual({
      code: "soak",
      type: "lethal",
      value: 7,
    });
    expect([fields.Creature, notes]).toEqual(["Ghoul", "Ring (Item)"]);
  });

  test("a Fortitude whose buff is off waits to be switched on", () => {
    const { powers } = sheetOf(
      twentieth("Vampire", {}, [
        item("Power", "Fortitude", { bonuslist: [buff("soak_buff", "", 1, false)] }),
      ]),
    );
    expect(powers.Fortitude?.duration).toBe("lasting");
  });

  test("other buffs become a power, or a line of the notes", () => {
    const bonuslist = [buff("attribute_diff", "wits", -2), buff("initiative_buff", "", 3)];
    const { powers, notes } = sheetOf(
      twentieth("Mortal", {}, [item("Feature", "Keen", { type: "wod.types.merit", bonuslist })]),
    );
    expect(powers["Keen (Bonus)"]).toMatchObject({
      duration: "always",
      modifiers: { row1: { kind: "ownDifficulty", amount: "-2", name: "Wits" } },
    });
    expect(notes).toBe("Keen (Bonus): Initiative buff; 3");
  });

  test.each(["opposed", "resisted"] as const)(
    "extra health levels hold their wounds (%s)",
    (rules) => {
      const health = { damage: { lethal: 7 }, bruised: { value: 2 } };
      const { character } = sheetOf(
        twentieth("Mortal", { health }, [item("Bonus", "Big", buff("health_buff", "hurt", 1))]),
        rules,
      );
      expect(character.tracks.health).toMatchObject({ size: 9, left: 2 });
    },
  );

  test("wound penalties that are not the usual ones are named", () => {
    const health = {
      hurt: { penalty: 0 },
      injured: { penalty: -1 },
      incapacitated: { penalty: -99 },
    };
    const { report } = sheetOf(twentieth("Mortal", { health }));
    expect(report.unplaced).toEqual([{ label: "Wound Penalties", text: "Hurt 0" }]);
  });

  test.each([
    ["Changeling", 1, "Chimerical Soak: Bashing 2; Lethal 3"],
    ["Changeling", 0, ""],
    ["Mortal", 1, ""],
  ])("a %s's chimerical soak with a bonus of %i leaves the notes %j", (type, bonus, notes) => {
    const soak = { bashing: 2, lethal: 2, chimerical: { bashing: 2, lethal: 2 } };
    const settings = { soak: { chimerical: { lethal: { bonus } } } };
    expect(sheetOf(twentieth(type, { soak, settings })).notes).toBe(notes);
  });
});

describe("wod5e", () => {
  test("a bonus that is always on is a power, and no specialty", () => {
    const bonuses = [
      { source: "Poise", value: 1, paths: ["social"], activeWhen: { check: "always" } },
    ];
    const { actor, powers } = sheetOf(
      fifth("mortal", { skills: { etiquette: { value: 1, bonuses } } }),
    );
    expect(actor.system.specialties).toEqual({});
    expect(powers.Poise).toMatchObject({
      duration: "always",
      modifiers: { row1: { amount: "1", scope: "social" } },
    });
  });

  test("a bonus never counts twice in one roll", () => {
    const bonuses = [{ value: 2, paths: ["skills.drive", "attributes.wits"] }];
    const { powers, report } = sheetOf(fifth("mortal", {}, [item("gear", "Gloves", { bonuses })]));
    expect(Object.values(powers.Gloves?.modifiers ?? {})).toMatchObject([{ name: "Drive" }]);
    expect(report.textOnly).toMatchObject([{ part: "modifiers", value: "Dice 2 wits" }]);
  });

  test("an NPC is shown as one, with its empty pools and without those that are off", () => {
    const system = {
      standarddicepools: { social: { value: 0 } },
      exceptionaldicepools: { drive: { value: 6, visible: false } },
    };
    const { actor, report, notes } = sheetOf(fifth("spc", system));
    expect(report.mapped).toEqual([
      { code: "npc", value: true },
      { code: "trait", trait: "social", value: 0 },
    ]);
    expect([actor.system.skills.drive, notes]).toEqual([0, ""]);
  });

  test("the notes say that uses have run out, and leave out an effect that is off", () => {
    const items = [
      item("gear", "Flare", { uses: { current: 0, max: 2, enabled: true } }),
      item("gear", "Rope", { uses: { current: 1, max: 1, enabled: false } }),
    ];
    const file = { ...fifth("mortal", {}, items), effects: [{ name: "Cursed", disabled: true }] };
    expect(sheetOf(file).notes).toBe("Flare (gear): Uses: 0 of 2\n\nRope (gear)");
  });
});

describe("a wod5e vampire", () => {
  const disciplines = { presence: { value: 3 } };
  const call = (system = {}, name = "Low Whistle") =>
    item("power", name, {
      discipline: "presence",
      level: 2,
      cost: 1,
      dicepool: dicepool("attributes.wits", "disciplines.presence"),
      ...system,
    });
  const withItems = (...items) => fifth("vampire", { disciplines }, items);

  test.each([
    [{ rouse: false }, ["1"]],
    [{ rouse: true, cost: 0 }, []],
    [{ rouse: true, cost: "", dicepool: undefined }, ["1"]],
  ])("pays what its own sheet would ask (%o)", (system, amounts) => {
    const { costs } = sheetOf(withItems(call(system))).powers["Low Whistle"];
    expect(Object.values(costs).map(({ amount }) => amount)).toEqual(amounts);
  });

  test("has each power under its Discipline, with its level and its book", () => {
    const { powers, notes } = sheetOf(withItems(call({ source: { book: "Ours", page: "9" } })));
    expect(powers["Low Whistle"]).toMatchObject({
      trait: "Presence",
      level: 2,
      notes: "Presence 2\n\nOurs, page 9",
    });
    expect(notes).toBe("");
  });

  test("gets a picked power's mechanics, and not its own bonuses as well", () => {
    const bonuses = [{ value: 3, paths: ["social"], activeWhen: { check: "always" } }];
    const file = bytesOf(withItems(call({ bonuses }, "Ehrfurcht")));
    const named = ({ items }) => items.filter(({ name }) => name === "Ehrfurcht");
    expect(named(readCharacter(file))).toHaveLength(2);
    const picked = readCharacter(file, { picks: { Ehrfurcht: "Awe" } });
    expect(named(picked)).toMatchObject([{ system: { level: 1, duration: "lasting" } }]);
    expect(picked.report.unmatched).toEqual([{ code: "power", name: "Ehrfurcht", value: "Awe" }]);
  });

  test("keeps its conditions, but for those that are suppressed or that a full track gives", () => {
    const bonuses = [{ value: -2, paths: ["physical"], activeWhen: { check: "always" } }];
    const { powers, notes } = sheetOf(
      withItems(
        item("condition", "Limping", { bonuses }),
        item("condition", "Impaired (Physical)", { bonuses }),
        item("condition", "Dazed", { bonuses, suppressed: true }),
      ),
    );
    const conditions = Object.entries(powers).filter(
      ([, { duration }]) => duration === "condition",
    );
    expect(conditions).toMatchObject([
      ["Limping", { modifiers: { row1: { amount: "-2", scope: "physical" } } }],
    ]);
    expect(notes).toMatch(/Impaired.*Dazed/s);
  });

  test("gives a condition the dice that its effects add, and keeps any other effect as text", () => {
    const effect = (intValue, mode, ...keys) => ({ keys, intValue, mode, type: "flatModifier" });
    const effects = {
      a: effect(-2, 2, "system.attributes.dexterity.value", "social"),
      b: effect(-1, "2", "system.health.max"),
      c: effect(1, 5, "system.attributes.wits.value"),
    };
    const { powers, notes } = sheetOf(withItems(item("condition", "Numb", { effects })));
    expect(Object.values(powers.Numb.modifiers)).toMatchObject([
      { amount: "-2", scope: "trait", name: "Dexterity" },
      { amount: "-2", scope: "social" },
    ]);
    expect(powers.Numb.notes).toMatch(/-1 health/i);
    expect(notes).toMatch(/wits/);
    expect(notes).not.toMatch(/dexterity/);
  });

  test("has its clan's preset, its Touchstones and its XP history", () => {
    const experiences = [
      { name: "The docks", value: 9 },
      { name: "Wits", value: -4 },
    ];
    const headers = { touchstones: "<p>Ana</p><p>The choir</p>" };
    const file = fifth("vampire", { experiences, headers }, [item("clan", "The Ministry")]);
    const { actor, fields, points } = sheetOf(file);
    expect(actor.items.slice(-2).map(({ name }) => name)).toEqual(["V5 vampire", "Ministry"]);
    expect([fields.Touchstones, points.XP]).toEqual(["Ana; The choir", 5]);
    expect(experienceOf(actor.system).map(([, entry]) => entry)).toEqual([
      { seq: 1, amount: 9, reason: "The docks" },
      { seq: 2, amount: -4, reason: "Wits" },
    ]);
  });

  test("as an NPC has the lean preset, and its token's name", () => {
    const file = { ...fifth("spc", { spcType: "vampire" }), prototypeToken: { name: "Usher" } };
    const { items, prototypeToken } = toActorData(read(file), "opposed");
    expect(items.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["Frenzy", "V5 vampire NPC"]),
    );
    expect(prototypeToken).toEqual({ name: "Usher" });
  });
});
