import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { actedIn } from "../../../src/contest/client/actions";
import { power } from "../../../src/packs/power-entry";
import { V5_POWERS } from "../../../src/packs/v5/index";
import { english } from "../../unit/contest/viewer";
import { attacker, chips } from "../../unit/view/markup";
import { faces, gm, item, player1, player2, Scene, vampire } from "../../unit/view/scene";

const { bite, grapple, prowess } = V5_POWERS;
const ROUND = "combat 1";

// With a margin of 1, or a tie, this deals what Bite does.
const FANGS = item("Fangs", "weapon", {
  attribute: "strength",
  skill: "brawl",
  damage: 1,
  type: "aggravated",
});
const GAZE = power(
  "Gaze",
  "eye",
  {
    pool: "Strength + Brawl",
    resist: "Strength + Brawl",
    outcomes: [{ when: "win", who: "target", kind: "damage", amount: "2", type: "aggravated" }],
  },
  "",
);

function scene(options) {
  const t = new Scene("opposed", {
    cast: { Mara: vampire([bite, grapple, prowess, FANGS, GAZE], { potence: 2 }) },
    ...options,
  });
  t.combat = { round: ROUND, turnOf: null };
  return t;
}

const acted = (t) => [...actedIn(t.seat(gm).contests, ROUND)];
const setDamage = (t, amount) =>
  t.play(gm, {
    kind: "amend",
    rows: [{ row: 1, damage: { amount, type: "aggravated", track: "health" } }],
  });

async function applied(t, used) {
  t.script(faces(4, 3), faces(3, 0));
  await t.roll(player1, "Mara", { power: used, targets: ["Tobin"] });
  await t.press(player2, "Resist");
  await t.press(player2, "Apply");
  return t;
}

describe.each(["Bite", "Gaze"])("the damage of %s", (used) => {
  test.each([0, 1, 3])("gives way to the GM's %i, with no further click", async (amount) => {
    const t = await applied(scene(), used);
    expect(t.marked("Tobin")).toHaveLength(2);
    await setDamage(t, amount);
    expect(t.marked("Tobin")).toHaveLength(amount);
  });

  test("can be waived and restored", async () => {
    const t = await applied(scene(), used);
    await t.press(gm, "Waive");
    expect(t.marked("Tobin")).toEqual([]);
    await t.press(gm, "Restore");
    expect(t.marked("Tobin")).toHaveLength(2);
  });

  test("takes the GM's number with it when the hit becomes a miss", async () => {
    const t = await applied(scene(), used);
    await setDamage(t, 1);
    await t.play(gm, { kind: "amend", rows: [{ row: 1, successes: 4 }] });
    expect(t.marked("Tobin")).toEqual([]);
  });
});

test("a Bite is an action, is resisted by default, and can be fought against", async () => {
  const t = scene();
  t.script(faces(4, 1), faces(3, 1));
  await t.roll(player1, "Mara", { power: "Bite", targets: ["Tobin"] });
  const offered = t.seen(player2).texts(".cp-defence");
  expect(offered[0]).toMatch(/^Resist Strength \+ Brawl · 3 dice · deals no/i);
  await t.press(player2, "Fight back Strength");
  await t.press(gm, "Apply 2 aggravated");
  await t.press(gm, "Apply 1 superficial");
  expect([t.marked("Tobin").length, t.marked("Mara").length, acted(t)]).toEqual([
    2,
    1,
    ["Mara", "Tobin"],
  ]);
});

test("a power with a goal is no attack", async () => {
  const t = scene();
  await t.roll(player1, "Mara", {
    power: "Grapple",
    targets: ["Tobin"],
    dialog: { [english("form.goal")]: 5 },
  });
  expect([acted(t), t.contest().state.opening.harms]).toEqual([[], null]);
});

test("Waive drops the hold of a Grapple", async () => {
  const t = await applied(scene(), "Grapple");
  expect(t.tracks("Tobin").statuses).toEqual(["grappled"]);
  await t.press(gm, "Waive");
  expect([t.tracks("Tobin").statuses, t.marked("Tobin")]).toEqual([[], []]);
});

test.each(["Bite", "Grapple"])("Prowess adds neither dice nor damage to %s", async (used) => {
  const t = scene();
  t.script([9]);
  await t.roll(player1, "Mara", { power: "Prowess" });
  await t.roll(player1, "Mara", { power: used, targets: ["Tobin"] });
  expect([t.tracks("Mara").powersOn, t.pool(0), chips(attacker(t.seen(player1)))]).toEqual([
    ["Prowess"],
    4,
    [],
  ]);
});

test("under resisted, a Bite calls for no damage roll and is not soaked", async () => {
  const t = new Scene("resisted", { cast: { Mara: { items: [bite] } }, waitForGm: false });
  await applied(t, "Bite");
  expect(t.marked("Tobin")).toEqual(["aggravated", "aggravated"]);
});

test("on a card of an older format, the GM's number still stands beside the outcome", async () => {
  const t = scene();
  const { format: _now, ...opening } = t.openRoll(player1, "Mara", {
    power: "Gaze",
    targets: ["Tobin"],
  }).view.result.opening;
  t.script(faces(4, 3), faces(3, 0));
  await t.post(player1, opening);
  await t.press(player2, "Resist");
  await setDamage(t, 1);
  expect(t.statuses()).toEqual(["Tobin outcome due", "Tobin hit due"]);
});

const row = fc.constantFrom(0, 1);
const damage = fc.record({
  amount: fc.integer({ min: 0, max: 4 }),
  type: fc.constantFrom("superficial", "aggravated"),
  track: fc.constantFrom("health", "willpower"),
});

/** The attacker leads by 1 to begin with, and no correction lets that grow. */
const correction = fc.oneof(
  fc.record({ row, damage: fc.option(damage) }).map((each) => ({ kind: "amend", rows: [each] })),
  fc
    .integer({ min: 0, max: 3 })
    .map((successes) => ({ kind: "amend", rows: [{ row: 1, successes }] })),
  fc
    .integer({ min: 0, max: 2 })
    .map((hits) => ({ kind: "typeDice", throws: [{ row: 0, faces: faces(4, hits) }] })),
  fc.boolean().map((waived) => ({ kind: "waive", row: 1, waived })),
  fc.constantFrom({ kind: "cancel" }, { kind: "reopen" }, "apply", "apply", "undo", "retarget"),
);

async function correct(t, step) {
  const keys = t.contest().effects.map(({ key }) => key);
  if (step === "retarget")
    return t.play(gm, { kind: "retarget", row: 1, party: t.party("Thug 1"), keepsRuling: true });
  if (typeof step !== "string") return t.play(gm, step);
  for (const key of keys) await t.ask(gm, step, key);
  return keys.length;
}

async function played(start, { fights, autoDamage, steps }) {
  const t = scene({ autoDamage });
  t.script(faces(4, 2), faces(3, 1));
  await t.roll(player1, "Mara", { targets: ["Tobin"], ...start });
  await t.defend(player2, { stance: fights ? "fight" : "other", traits: ["strength", "brawl"] });
  const seen = [];
  for (const step of ["apply", ...steps]) {
    const outcome = await correct(t, step);
    const tracks = ["Mara", "Tobin"].map((name) => [t.marked(name), t.marked(name, "willpower")]);
    seen.push({ step, outcome, tracks, acted: acted(t) });
  }
  return seen;
}

test("a weapon and a power that deal the same harm leave the same tracks and actions, whatever is corrected", async () => {
  const game = fc.record({
    fights: fc.boolean(),
    autoDamage: fc.boolean(),
    steps: fc.array(correction, { maxLength: 8, size: "max" }),
  });
  const property = fc.asyncProperty(game, async (each) => {
    const byWeapon = await played({ weapon: "Fangs" }, each);
    expect(byWeapon[0].tracks[1][0]).toEqual(["aggravated", "aggravated"]);
    expect(await played({ power: "Bite" }, each)).toEqual(byWeapon);
  });
  await fc.assert(property, { seed: 17, numRuns: 80 });
});
