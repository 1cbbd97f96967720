import fc from "fast-check";
import { expect, test } from "vitest";
import { withPresetEntry } from "../../../src/packs/filled-preset";
import { GAME_PRESETS } from "../../../src/packs/presets";
import {
  awarding,
  buyingDot,
  buyingSpecialty,
  takesSpent,
  undoing,
} from "../../../src/rules/experience/changes";
import { experienceOf, xpLeft, xpSpent } from "../../../src/rules/experience/record";
import { changesFor } from "../../../src/rules/health/edits";
import { withChanges } from "../../../src/rules/health/log";
import { character, characterStats } from "../../fixtures/characters";

class Pupil {
  stats = withPresetEntry(GAME_PRESETS.v5Vampire, characterStats()).stats;
  count = 0;

  get character() {
    return character("opposed", this.stats, { presets: [GAME_PRESETS.v5Vampire.system] });
  }

  /** Gives the refusal's code, if there is one. */
  do(make, ...given) {
    const change = make({ character: this.character, source: this.stats }, ...given);
    if (change.refused) return change.refused;
    const { key, entry, amount, dot, specialty } = change;
    const written = changesFor(
      this.character,
      { kind: "experience", counts: { xp: amount } },
      `edit${this.count++}`,
    );
    Object.assign(this.stats, withChanges(this.stats, written));
    this.stats.experience[key] = JSON.stringify(entry);
    if (dot) this.stats.skills[dot.trait] = dot.level;
    if (specialty?.added) this.stats.specialties[specialty.id] = specialty.added;
    else if (specialty) Reflect.deleteProperty(this.stats.specialties, specialty.id);
    return undefined;
  }

  award(amount) {
    return this.do(awarding, `award${this.count}`, amount, "A night");
  }

  buy(skill) {
    return this.do(buyingDot, skill, skill);
  }

  undo(place) {
    return this.do(undoing, experienceOf(this.stats)[place]?.[0] ?? "");
  }
}

test("a purchase pays its price and is recorded, and what cannot be paid for is refused", () => {
  const pupil = new Pupil();
  expect([pupil.award(10), pupil.buy("melee"), pupil.buy("melee"), pupil.buy("melee")]).toEqual([
    undefined,
    undefined,
    undefined,
    "tooDear",
  ]);
  expect(experienceOf(pupil.stats).map(([, { amount, reason }]) => [amount, reason])).toEqual([
    [10, "A night"],
    [-3, "melee 1"],
    [-6, "melee 2"],
  ]);
  expect([xpLeft(pupil.character), xpSpent(pupil.stats), pupil.stats.skills.melee]).toEqual([
    1, 9, 2,
  ]);
});

test("undoing goes from the top down, and each entry once", () => {
  const pupil = new Pupil();
  pupil.award(10);
  pupil.buy("melee");
  pupil.buy("melee");
  expect([0, 1, 2, 2, 1, 0].map((place) => pupil.undo(place))).toEqual([
    "spent",
    "builtOn",
    undefined,
    "undoneAlready",
    undefined,
    undefined,
  ]);
  expect([
    xpLeft(pupil.character),
    pupil.stats.skills.melee,
    experienceOf(pupil.stats).length,
  ]).toEqual([0, 0, 3]);
});

test("undoing a dot that was taken off by hand only refunds it", () => {
  const pupil = new Pupil();
  pupil.stats.skills.melee = 2;
  pupil.award(9);
  pupil.buy("melee");
  pupil.stats.skills.melee = 1;
  pupil.undo(1);
  expect([xpLeft(pupil.character), pupil.stats.skills.melee]).toEqual([9, 1]);
});

test("a specialty is bought and given back", () => {
  const pupil = new Pupil();
  pupil.award(3);
  pupil.do(buyingSpecialty, "knives", { name: "Knives", trait: "melee" });
  expect([xpLeft(pupil.character), Object.keys(pupil.stats.specialties)]).toEqual([0, ["knives"]]);
  pupil.undo(1);
  expect([xpLeft(pupil.character), pupil.stats.specialties]).toEqual([3, {}]);
});

test("an award that the balance has no room for is refused", () => {
  const pupil = new Pupil();
  expect([pupil.award(9999), pupil.award(1)]).toEqual([undefined, "tooMuch"]);
});

test("the balance is the sum of what stands, however often the wound log is cut", () => {
  const step = fc.oneof(
    fc.tuple(fc.constant("award"), fc.integer({ min: 1, max: 9 })),
    fc.tuple(fc.constant("buy"), fc.constantFrom("melee", "drive", "occult")),
    fc.tuple(fc.constant("undo"), fc.nat(40)),
  );
  let cut = 0;
  const property = fc.property(fc.array(step, { minLength: 150, maxLength: 200 }), (steps) => {
    const pupil = new Pupil();
    const done = steps.filter(([name, given]) => !pupil[name](given) && name !== "undo");
    const entries = experienceOf(pupil.stats).map(([, entry]) => entry);
    const standing = entries.filter(({ undone }) => !undone);
    expect(entries).toHaveLength(done.length);
    expect(xpLeft(pupil.character)).toBe(standing.reduce((sum, { amount }) => sum + amount, 0));
    expect(pupil.stats.skills.melee).toBe(
      standing.filter(({ dot }) => dot?.trait === "melee").length,
    );
    cut += Object.keys(pupil.stats.cuts).length;
  });
  fc.assert(property, { seed: 21, numRuns: 4 });
  expect(cut).toBeGreaterThan(0);
});

test("XP that was typed in cannot be undone from under a purchase", () => {
  const pupil = new Pupil();
  const edit = (made) =>
    Object.assign(
      pupil.stats,
      withChanges(pupil.stats, changesFor(pupil.character, made, `edit${pupil.count++}`)),
    );
  const typeIn = (value) => {
    edit({ kind: "setTracker", id: "xp", value });
    return pupil.character.tracks.entries.at(-1)[0];
  };
  const [first, second, lowered] = [typeIn(1), typeIn(5), typeIn(2)];
  edit({ kind: "undo", keys: [lowered] });
  expect(takesSpent(pupil.character, "undo", second)).toBe(false);
  pupil.buy("drive");
  pupil.award(10);
  expect(xpLeft(pupil.character)).toBe(12);
  expect([
    takesSpent(pupil.character, "undo", first),
    takesSpent(pupil.character, "undo", second),
    takesSpent(pupil.character, "restore", lowered),
  ]).toEqual([false, true, true]);
});
