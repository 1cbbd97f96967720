/** Each place that shows a percentage, against every roll that the dice can make or a seeded simulation. */
import { describe, expect, test } from "vitest";
import { playExtended } from "../../../src/rules/dice/extended";
import { poolOdds } from "../../../src/rules/dice/odds";
import { METHODS, scoreDice } from "../../../src/rules/dice/score";
import { resolveContest } from "../../../src/rules/dice/verdict";
import { percent } from "../../../src/view/labels";
import { chancesOf, extendedChances } from "../../../src/view/odds";
import { chanceFrom } from "../../simulation/chance";
import { faces, gm, item, player1, player2, Scene } from "./scene";

function* everyRoll(size, rolled = []) {
  if (rolled.length === size) yield rolled;
  else for (let face = 1; face <= 10; face++) yield* everyRoll(size, [...rolled, face]);
}

/** Each side is its scoring, with the faces that have fallen and the number yet to. */
function enumerated(terms, ...sides) {
  const [ours, theirs] = sides.map(({ size, fallen = [], ...scoring }) => {
    const tally = new Map();
    for (const roll of everyRoll(size)) {
      const { successes, botch } = scoreDice({ ...scoring, faces: [...fallen, ...roll] });
      const key = JSON.stringify({ successes, botch });
      tally.set(key, (tally.get(key) ?? 0) + 10 ** -size);
    }
    return [...tally].map(([key, chance]) => [JSON.parse(key), chance]);
  });
  const ends = { attacker: 0, defender: 0, neither: 0, both: 0 };
  for (const [attacker, a] of ours)
    for (const [other, b] of theirs) ends[resolveContest({ ...terms, attacker, defender: other }).winner] += a * b;
  return { win: ends.attacker, tie: ends.neither + ends.both, loss: ends.defender };
}

/** Plays whole contests by the real rules. `first` stands in for a side's first roll. */
function simulated({ rules, goal, advantage, past = [] }, ours, theirs, contests = 10_000) {
  const chance = chanceFrom(7);
  const roll = ({ size, first, ...scoring }, round) =>
    scoreDice({ ...scoring, faces: (round === 0 && first) || chance.faces(size) });
  let wins = 0;
  for (let played = 0; played < contests; played++) {
    let [rounds, verdict] = [past, null];
    for (let round = 0; !verdict; round++) {
      const step = playExtended(rules, goal, [
        ...rounds,
        { attacker: roll(ours, round), defender: roll(theirs, round), advantage },
      ]);
      const { totals } = step;
      verdict = step.verdict;
      // The totals so far stand for all the rounds that led to them.
      rounds = [{ attacker: { successes: totals.attacker }, defender: { successes: totals.defender } }];
    }
    if (verdict.winner === "attacker") wins++;
  }
  return wins / contests;
}

const pairs = (size, more) => ({ method: "pairs", size, ...more });
const classic = (size, more) => ({ method: "classic", size, ...more });
const shown = (text, word = "") => Number(new RegExp(`${word}\\s*(\\d+)%`).exec(text)[1]) / 100;
/** Half a point for the rounding, and three standard errors of the simulation. */
const expectNear = (got, wanted) => expect(Math.abs(got - wanted)).toBeLessThan(0.02);

describe("a pool of which some dice have fallen", () => {
  test.each(METHODS.flatMap((method) => [[1, 1], [10, 1, 7], [10], [4]].map((fallen) => [method, fallen])))(
    "has the odds of the rest, under %s after %j",
    (method, fallen) => {
      const terms = { rules: "resisted", stakes: "none", advantage: "attacker" };
      const sides = [
        { method, size: 2, fallen, target: 7, specialty: true },
        { method, size: 2 },
      ];
      const wanted = enumerated(terms, ...sides);
      for (const end of ["win", "tie", "loss"]) expect(chancesOf(terms, ...sides)[end]).toBeCloseTo(wanted[end], 10);
    },
  );

  test("keeps them when a defender's power adds to it", async () => {
    const risk = item("All or Nothing", "power", { dice: 3, opponentDifficulty: -1 });
    const t = new Scene("opposed", { cast: { Tobin: { items: [risk] } } });
    t.script(faces(6, 0));
    await t.roll(player1, "Mara", {
      targets: ["Tobin"],
      kind: "contest",
      traits: ["dexterity", "melee"],
      dialog: { Modifier: -1 },
    });
    const other = (await t.press(player2, "Other")).fill({
      "First trait": "wits",
      "Second trait": "",
      "All or Nothing": true,
    });
    const size = Number(/(\d+) dice/.exec(other.view.summary.pool)[1]);
    // The attacker's six misses stand, so only the added die can succeed.
    const hits = (count) =>
      poolOdds(pairs(size))
        .successes.slice(count)
        .reduce((sum, each) => sum + each);
    expect(other.view.odds.figures[0].value).toBe(percent(0.5 * hits(1) + 0.5 * hits(2)));
  });
});

describe("an extended contest", () => {
  const runner = (pool, total = 0) => ({ total, now: pool, later: pool });

  test.each([
    ["opposed", 15, undefined, pairs(4), pairs(6)],
    ["opposed", 4, undefined, pairs(1), pairs(1)],
    ["resisted", 6, undefined, classic(4), classic(3, { target: 5 })],
    ["resisted", 1, undefined, classic(2, { target: 8 }), classic(1)],
    ["resisted", 3, "defender", classic(3), classic(3)],
  ])(
    "under %s to %i, with advantage to %s, has the odds of reaching the goal first",
    (rules, goal, advantage, ours, theirs) => {
      const question = { rules, stakes: "none", goal, advantage, lastingAdvantage: advantage };
      const { win, tie, loss } = extendedChances({ ...question, attacker: runner(ours), defender: runner(theirs) });
      expectNear(win, simulated({ rules, goal, advantage }, ours, theirs));
      expect([tie, win + loss]).toEqual([0, expect.closeTo(1, 6)]);
    },
  );

  test.each([
    [
      "even pools are even, however far the goal",
      classic(1, { target: 10 }),
      classic(1, { target: 10 }),
      [0.5, 0, 0.5],
    ],
    ["an empty pool never wins", classic(1), classic(0), [1, 0, 0]],
    ["two empty pools never finish", classic(0), classic(0), [0, 1, 0]],
  ])("%s", (_title, ours, theirs, wanted) => {
    const question = { rules: "resisted", stakes: "none", goal: 100, attacker: runner(ours), defender: runner(theirs) };
    const { win, tie, loss } = extendedChances(question);
    expect([win, tie, loss]).toEqual(wanted.map((chance) => expect.closeTo(chance, 6)));
  });

  test("shows them in the dialog: 4 dice against 6, to 15, is about one in ten", () => {
    const dialog = new Scene("opposed").openRoll(player1, "Mara", {
      targets: ["Tobin"],
      kind: "contest",
      traits: ["dexterity"],
    });
    const { odds } = dialog.fill({ "Extended: goal": 15, "Odds against this many dice": 6 }).view;
    expectNear(shown(odds.figures[0].value), simulated({ rules: "opposed", goal: 15 }, pairs(4), pairs(6)));
    expect(odds.hint).toContain("reaching the goal first");
  });

  test("shows them on each defence, counting the attacker's first roll", async () => {
    const t = new Scene("opposed");
    t.script(faces(4, 4));
    await t.roll(player1, "Mara", {
      targets: ["Tobin"],
      kind: "contest",
      traits: ["dexterity"],
      dialog: { "Extended: goal": 6 },
    });
    for (const button of t.seen(player2).all(".cp-defence")) {
      const size = Number(/(\d+) di/.exec(button.text)[1]);
      const wins = simulated({ rules: "opposed", goal: 6 }, pairs(4, { first: faces(4, 4) }), pairs(size));
      expectNear(shown(button.one(".cp-chance").text.replace("<", "")), 1 - wins);
    }
  });

  test("shows them on the card and in Adjust, from the totals so far", async () => {
    const t = new Scene("resisted");
    t.script(faces(4, 0), faces(4, 3));
    await t.roll(player1, "Mara", {
      targets: ["Tobin"],
      kind: "contest",
      traits: ["dexterity"],
      dialog: { "Extended: goal": 6 },
    });
    await (await t.press(player2, "Other")).submit({ "First trait": "dexterity", "Second trait": "", Modifier: 1 });
    await t.press(gm, "Roll both");
    for (const user of [player1, player2]) await t.press(user, "Next round");
    const past = [{ attacker: { successes: 0 }, defender: { successes: 3 } }];
    const wins = simulated({ rules: "resisted", goal: 6, past }, classic(4), classic(t.pool(1)));
    expectNear(shown(t.seen(player1).one(".cp-odds-line").text, "win"), wins);
    expectNear(shown((await t.press(gm, "Adjust")).view.odds.figures[0].value), wins);
  });
});

test.each([
  ["opposed", "oneSided", [pairs(2), pairs(2)]],
  ["resisted", "oneSided", [classic(4, { target: 7 }), classic(4, { target: 7 })]],
])("under %s, the dialog gives each foe the odds of the dice that meet them", (rules, stakes, attacks) => {
  const t = new Scene(rules);
  const dialog = t.openRoll(player1, "Mara", { targets: ["Tobin", "Thug 1"], traits: ["strength", "brawl"] });
  dialog.fill({ "Tobin’s dice": 1, "Thug 1’s dice": 3 });
  expect(dialog.view.odds).toBeNull();
  for (const [slot, [name, size]] of [
    ["Tobin", 1],
    ["Thug 1", 3],
  ].entries()) {
    const { win, tie, loss } = enumerated({ rules, stakes }, attacks[slot], { method: attacks[slot].method, size });
    const line = `${attacks[slot].size} dice: win ${percent(win)} · tie ${percent(tie)} · loss ${percent(loss)}`;
    expect(dialog.field(`${name}’s dice`).hint).toContain(line);
  }
});

test("a static roll's odds are those of reaching what it needs", () => {
  const dialog = new Scene("resisted").openRoll(player1, "Mara", { kind: "static", traits: ["dexterity"] });
  const { odds } = dialog.fill({ Difficulty: 8, "Successes needed": 2 }).view;
  const enough = [...everyRoll(4)].filter(
    (roll) => scoreDice({ method: "classic", target: 8, faces: roll }).successes >= 2,
  );
  expect(odds.figures[0].value).toBe(percent(enough.length / 10_000));
});

test("a defence in a conflict holds only where the attack does not get through", async () => {
  const t = new Scene("opposed");
  await t.roll(player1, "Mara", { targets: ["Tobin"], traits: ["strength", "brawl"] });
  const [dodge] = t.seen(player2).all(".cp-defence");
  expect(dodge.one(".cp-chance").text).toBe(
    percent(enumerated({ rules: "opposed", stakes: "oneSided" }, pairs(4), pairs(4)).loss),
  );
});
