import { describe, expect, test } from "vitest";
import { powerChoices } from "../../../src/contest/choices";
import { power as entry } from "../../../src/packs/power-entry";
import { deriveCharacter } from "../../../src/rules/character/derive";
import { findTrait, newId } from "../../../src/rules/character/names";
import { changesFor } from "../../../src/rules/health/edits";
import { withChanges } from "../../../src/rules/health/log";
import { boxesOf } from "../../../src/rules/health/tracks";
import { readPower } from "../../../src/rules/powers/stored-power";
import { RULESETS } from "../../../src/rules/rulesets";
import { newEntryForm } from "../../../src/view/forms/entry-forms";
import { Fields } from "../../../src/view/forms/fields";
import { viewItemSheet } from "../../../src/view/item/item-sheet";
import { woundsView } from "../../../src/view/sheet/wounds";
import { character, characterStats, power, woundLog } from "../../fixtures/characters";
import { english } from "../contest/viewer";

const sheet = (stats, powers = []) => character("opposed", characterStats(stats), { powers });
const trait = (name) => ({ name, dots: 2, heading: "Arts", sort: 1 });

function typedInto(outline, name, value) {
  const fields = new Fields(english, { [name]: value });
  viewItemSheet(fields, "Gift", readPower(entry("Gift", "eye", outline, "").system), {
    ruleset: RULESETS.opposed,
    owner: sheet(),
  });
  return fields.list().find((field) => field.name === name);
}

describe("a power's sheet", () => {
  test.each([
    [{ costs: [{}] }, "system.costs.row1.amount", "-1"],
    [{ costs: [{}] }, "system.costs.row1.amount", "6"],
    [{ costs: [{ kind: "tracker" }] }, "system.costs.row1.name", "Hunger"],
    [{ outcomes: [{}] }, "system.outcomes.row1.amount", "-2"],
    [{ modifiers: [{ kind: "soak" }] }, "system.modifiers.row1.amount", "-1"],
    [{ pool: "Wits" }, "system.needed", "0"],
  ])("refuses, in %j, %s of %s", (outline, name, value) => {
    expect(typedInto(outline, name, value).error).toEqual(expect.any(String));
  });

  test("takes a resisting trait that the owner lacks, with a warning", () => {
    const { error, hint } = typedInto({ pool: "Wits" }, "system.resist", "Composure + Resolv");
    expect([error, hint]).toEqual([undefined, expect.stringContaining("“Resolv”")]);
  });
});

describe("a sheet's own names", () => {
  const added = (stats, kind, name) =>
    newEntryForm(english, characterStats(stats), kind, { heading: "" })({ name }).result?.entry ??
    null;

  test("cannot be an attribute's or a skill's", () => {
    expect([
      added({}, "traits", "Occult"),
      added({}, "trackers", "strength"),
      added({}, "traits", "Animal Ken"),
    ]).toEqual([null, null, null]);
  });

  test("differ by the marks of their script", () => {
    const traits = { [newId([], "काम")]: trait("काम") };
    expect([added({ traits }, "traits", "कम")?.name, added({ traits }, "traits", "काम")]).toEqual([
      "कम",
      null,
    ]);
  });

  test.each(["Кровь", "काम", "Blood Pool"])("go on answering to %s after a rename", (name) => {
    for (const taken of [[], [newId([], name)]]) {
      const id = newId(taken, name);
      expect(
        findTrait(
          sheet({ traits: { [id]: trait("Renamed"), [newId([], "Опыт")]: trait("Опыт") } }).stats,
          name,
        ),
      ).toBe(id);
    }
  });

  test("may begin with a number, in a pool", () => {
    const gift = power({ pool: "Wits + 2nd Sight + 1" });
    const owner = sheet({ traits: { sight: trait("2nd Sight") } }, [gift]);
    expect(powerChoices(owner, owner.powers[0])).toMatchObject({
      traits: ["wits", "sight"],
      dice: 1,
    });
  });
});

test.each([
  ["+3", 12],
  ["-2", 7],
  ["3", 3],
  ["-10", undefined],
])("%s typed into a tracker at 9 makes it %s", (typed, value) => {
  const fields = new Fields(english, { xp: typed });
  fields.counter("xp", "XP", 9, { min: 0, max: 99 });
  expect(fields.accepted.get("xp")).toBe(value);
});

test.each([
  [7, "+2", 9],
  [7, "", null],
  [null, "2", 2],
  [null, "+2", undefined],
])("a size of %s, where %j is typed, becomes %s", (initial, typed, value) => {
  const fields = new Fields(english, { size: typed });
  fields.counter("size", "Boxes", initial, { min: 1, max: 20, placeholder: "Automatic" });
  expect(fields.accepted.get("size")).toBe(value);
});

describe("a token's tracker", () => {
  const trackers = { blood: { name: "Blood", sort: 1, start: 2, max: 20 } };
  const token = (stored, blood) =>
    deriveCharacter(
      "opposed",
      characterStats({ trackers }),
      { weapons: [], armor: [], powers: [] },
      new Set(),
      { stored, baseValues: { blood } },
    );
  const EMPTY = { wounds: {}, undone: {} };

  test("follows its base actor's until the token changes it, and again once that is undone", () => {
    expect(token(EMPTY, 8).tracks.values.blood).toBe(8);
    const spent = withChanges(
      EMPTY,
      changesFor(token(EMPTY, 8), { kind: "setTracker", id: "blood", value: 5 }, "edit"),
    );
    expect(token(spent, 15).tracks.values.blood).toBe(5);
    expect(token({ ...spent, undone: { edit: true } }, 15).tracks.values.blood).toBe(15);
  });
});

describe("the History tab", () => {
  test.each([
    [
      "opposed",
      "superficial",
      5,
      ["3 aggravated", "2 superficial"],
      ["aggravated", "aggravated", "aggravated"],
    ],
    ["resisted", "bashing", 7, ["3 lethal", "4 bashing"], ["lethal", "lethal", "lethal"]],
  ])(
    "under %s lists what the boxes show, and Heal spares the worse ones",
    (rules, type, size, listed, left) => {
      const log = woundLog(["health", type, size], ["health", type, 3]);
      const hurt = character(rules, characterStats(log));
      expect(woundsView({ t: english, character: hurt }).standing.map(({ text }) => text)).toEqual(
        listed,
      );
      const after = (edit) =>
        boxesOf(
          character(rules, characterStats(withChanges(hurt.log, changesFor(hurt, edit, "edit"))))
            .tracks.health,
        ).filter(Boolean);
      expect(after({ kind: "healWound", key: "w1" })).toEqual(left);
      expect(after({ kind: "healWound", key: "w2" })).toEqual(Array(size - 3).fill(type));
      expect(after({ kind: "undo", keys: ["w1"] })).toEqual(Array(3).fill(type));
    },
  );
});
