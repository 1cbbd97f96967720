import { expect, test } from "vitest";
import { MOVE_KINDS } from "../../src/contest/moves";
import { BATCH_TIME_LIMIT, simulate } from "./simulate";

const USUAL_CONTESTS = 1000;
const CONTESTS = Number(process.env.CONTESTS ?? USUAL_CONTESTS);
const SEED = Number(process.env.SEED ?? 1);
/** Only there to catch a hang. */
const TIMEOUT = BATCH_TIME_LIMIT + 60_000 + 100 * CONTESTS;

test(`every promise holds over ${CONTESTS} contests`, { timeout: TIMEOUT }, async () => {
  const tally = await simulate(CONTESTS, { seed: SEED });
  if (process.env.CONTESTS) console.table(Object.fromEntries(Object.entries(tally).sort()));
  // A short replay need not meet every kind of move.
  if (CONTESTS < USUAL_CONTESTS) return;

  // A simulation in which nothing happens would keep its promises too.
  const refusals = [
    "notYours",
    "malformed",
    "answered",
    "wrongDice",
    "notNow",
    "rerolled",
    "cancelled",
    "orphan",
  ];
  const wanted = [
    ...MOVE_KINDS.map((kind) => `counted ${kind}`),
    ...refusals.map((refusal) => `refused ${refusal}`),
  ];
  expect(Object.keys(tally)).toEqual(expect.arrayContaining(wanted));
  expect(tally["writes compared with paper"]).toBeGreaterThan(CONTESTS / 2);
  expect(tally.cuts).toBeGreaterThan(CONTESTS / 50);
});

const ON_COUNTERS = Math.ceil(CONTESTS / 4);

test(
  `they hold on wod5e's counters, over ${ON_COUNTERS} contests`,
  { timeout: TIMEOUT },
  async () => {
    const tally = await simulate(ON_COUNTERS, { seed: SEED, onCounters: true });
    if (process.env.CONTESTS) console.table(Object.fromEntries(Object.entries(tally).sort()));
    if (CONTESTS < USUAL_CONTESTS) return;
    expect(tally["writes compared with paper"]).toBeGreaterThan(ON_COUNTERS / 20);
    expect(Math.min(tally["catch-ups"], tally.cuts)).toBeGreaterThan(0);
  },
);

test("a defender can answer after the Willpower that they spent was cut from the log", async () => {
  expect((await simulate(1, { seed: 485040037 })).runs).toBe(25);
});
