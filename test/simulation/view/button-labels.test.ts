import fc from "fast-check";
import { expect, test } from "vitest";
import { V5_POWERS } from "../../../src/packs/v5/index";
import { COVER } from "../../../src/rules/dice/circumstances";
import { faces, gm, item, player1, Scene, vampire } from "../../unit/view/scene";

const { bite, frenzy } = V5_POWERS;
const KEEN = item("Keen", "power", { dice: 1, duration: "always" });
const THUGS = ["Thug 1", "Thug 2", "Thug 3"];

const CARDS = {
  shot: (t, targets) => t.roll(player1, "Mara", { weapon: "Pistol", targets }),
  blow: (t, targets) => t.roll(player1, "Mara", { weapon: "Knife", targets }),
  bite: (t, targets) => t.roll(player1, "Mara", { power: "Bite", targets }),
  lie: (t, targets) => t.roll(player1, "Mara", { kind: "lie", targets }),
  race: (t, targets) => t.roll(player1, "Mara", { kind: "contest", targets }),
  request: (t, targets) => t.request(targets, { traits: ["wits", "occult"], dice: 1 }),
  frenzy: (t, targets) => t.request(targets, { power: "Frenzy" }),
};

const game = fc.record({
  rules: fc.constantFrom("opposed", "resisted"),
  card: fc.constantFrom(...Object.keys(CARDS)),
  targets: fc.shuffledSubarray(["Tobin", ...THUGS], { minLength: 1 }),
  pressed: fc.array(
    fc.subarray(
      COVER.map(({ name }) => name),
      { maxLength: 2 },
    ),
    { minLength: 5, maxLength: 5 },
  ),
  isKeen: fc.boolean(),
  wounds: fc.integer({ min: 1, max: 6 }),
  picks: fc.infiniteStream(fc.nat()),
});

const diceIn = (button) => Number(/(\d+) (?:die|dice)/.exec(button.text)[1]);
const withAction = (card, action) =>
  card.all("button").filter(({ attributes }) => attributes["data-cp-action"] === action);
const rowOf = ({ attributes }) => Number(attributes["data-row"]);
const only = (button) => ({ all: () => [button] });

async function opened({ rules, card, targets, pressed, isKeen, wounds }) {
  const foe = { ...vampire(isKeen ? [KEEN] : []) };
  const t = new Scene(rules, {
    cast: { Mara: { items: [bite, frenzy] }, Tobin: foe, Thug: foe },
    waitForGm: false,
  });
  t.pressed = pressed;
  await t.wound(targets[0], ["health", "superficial", wounds]);
  t.script(faces(40, 40));
  await CARDS[card](t, targets);
  return t;
}

/** Presses buttons until nobody is left to answer, and gives what each row was promised. */
async function answerAll(t, picks, seen) {
  const promised = new Map();
  for (;;) {
    const card = t.seen(gm);
    const single = withAction(card, "defend");
    const buttons = [
      ...single,
      ...withAction(card, "answerNpcs"),
      ...withAction(card, "rollForAll"),
    ];
    if (single.length === 0) return promised;
    const button = buttons.at(-1 - (picks.next().value % buttons.length));
    seen.add(button.attributes["data-cp-action"]);
    await t.press(gm, "", only(button));
    // A button for several rows stands for one of each row's own.
    for (const offered of single.includes(button) ? [button] : single) {
      const { declared } = t.contest().state.rows[rowOf(offered)];
      const isTaken =
        offered === button || offered.attributes["data-value"].startsWith(`${declared?.stance}`);
      if (isTaken && !promised.has(rowOf(offered))) promised.set(rowOf(offered), diceIn(offered));
    }
  }
}

test("every button on a card rolls the dice that its label shows", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(game, async (each) => {
    const t = await opened(each);
    const promised = await answerAll(t, each.picks, seen);
    const rolled = each.targets.map((_, slot) => t.contest().state.rows[slot + 1].dice.length);
    expect(rolled).toEqual(each.targets.map((_, slot) => promised.get(slot + 1)));

    // A second damage button stands for the dice that a correction has added.
    for (const successes of [6, 8]) {
      await t.play(gm, { kind: "amend", rows: [{ row: 0, successes }] });
      for (const button of withAction(t.seen(gm), "rollDamage")) {
        const dice = () => t.contest().state.rows[rowOf(button)].damage?.faces.length ?? 0;
        const before = dice();
        await t.press(gm, "", only(button));
        expect(dice() - before).toBe(diceIn(button));
        seen.add("rollDamage");
      }
    }
  });
  await fc.assert(property, { seed: 17, numRuns: 80 });
  expect([...seen].sort()).toEqual(["answerNpcs", "defend", "rollDamage", "rollForAll"]);
});
