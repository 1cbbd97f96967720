/** A card says what changed on the sheet, and whatever waits for a click shows its button. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { damageRollOf } from "../../../src/contest/results/damage";
import { power } from "../../../src/packs/power-entry";
import { v5Powers } from "../../../src/packs/v5/index";
import { marksIn } from "../../../src/rules/health/boxes";
import { gm, player1, player2, Scene, vampire } from "../../unit/view/scene";

const amount = (min, max) => fc.integer({ min, max }).map(String);
const track = fc.constantFrom("health", "willpower");
const type = fc.constantFrom("superficial", "lethal", "aggravated");
const outcome = fc.oneof(
  fc.record({ kind: fc.constant("condition"), name: fc.constantFrom("Harm", "In Frenzy") }),
  fc.record({ kind: fc.constant("heal"), amount: amount(1, 3), track, type }),
  fc.record({ kind: fc.constant("damage"), amount: amount(1, 4), track, type }),
  fc.record({
    kind: fc.constant("tracker"),
    name: fc.constantFrom("Hunger", "Stains", "Humanity"),
    amount: amount(-4, 4),
  }),
);
const cost = fc.constantFrom(
  [],
  [{ kind: "rouse", amount: "2" }],
  [{ kind: "forcedRouse" }],
  [{ kind: "tracker", name: "Stains" }],
);
const wound = fc.tuple(track, type, fc.integer({ min: 1, max: 4 }));

function sheetOf(t) {
  const { health, willpower, hunger, values } = t.tracks("Mara");
  return {
    health: health.marked,
    willpower: willpower.marked,
    Hunger: hunger,
    Stains: values.stains,
    Humanity: values.humanity,
    conditions: t
      .contender("Mara")
      .character.powers.filter(({ duration }) => duration === "condition")
      .map(({ name }) => name),
  };
}

/**
 * Plays a card's own words on a copy of the sheet, and gives the points of damage that they claim.
 */
function readOnto(sheet, lines) {
  let dealt = 0;
  for (const line of lines) {
    sheet.conditions.push(...(/^(Harm|In Frenzy) · applied/.exec(line)?.slice(1) ?? []));
    const [, name, verb, value] =
      /^(\w+) (rises|falls|stays|up|down|still) (?:to |at )?(\d+)/.exec(line) ?? [];
    if (name) {
      expect(Math.sign(value - sheet[name]), line).toBe(
        { rises: 1, falls: -1, stays: 0, up: 1, down: -1, still: 0 }[verb],
      );
      sheet[name] = Number(value);
    }
    for (const [, count, kind, willpower, healed] of line.matchAll(
      /(\d+) (superficial|bashing|lethal|aggravated)( to Willpower)?( healed)?/g,
    )) {
      if (healed) sheet[willpower ? "willpower" : "health"][kind] -= count;
      else dealt += Number(count);
    }
  }
  return dealt;
}

test("after any use of a power, the card says what changed on the sheet", async () => {
  const game = fc.record({
    rules: fc.constantFrom("opposed", "resisted"),
    outcome,
    cost,
    wounds: fc.array(wound, { maxLength: 3 }),
    hunger: fc.integer({ min: 0, max: 4 }),
    stains: fc.integer({ min: 1, max: 3 }),
    rouse: fc.constantFrom(2, 9),
  });
  const seen = new Set();
  const property = fc.asyncProperty(game, async (each) => {
    const used = power("Gift", "eye", { costs: each.cost, outcomes: [each.outcome] }, "");
    const t = new Scene(each.rules, { cast: { Mara: vampire([used], { stains: each.stains }) } });
    await t.wound("Mara", ...each.wounds, ["hunger", "superficial", each.hunger]);
    const before = structuredClone(sheetOf(t));
    const marks = () =>
      marksIn([...t.tracks("Mara").boxes.health, ...t.tracks("Mara").boxes.willpower]).length;
    const marksBefore = marks();
    t.script([each.rouse, each.rouse]);
    const dialog = t.openRoll(player1, "Mara", { power: "Gift" });
    const isRefused = dialog.view.result === null;
    seen.add(isRefused);
    if (isRefused) {
      expect(dialog.drawn.text).toContain("Gift would change nothing");
      return;
    }
    await dialog.submit();
    const card = t.seen(player1);
    const said = structuredClone(before);
    const dealt = readOnto(said, [
      ...card.texts(".cp-paid .cp-note"),
      ...card.texts(".cp-wound .cp-line .cp-note"),
    ]);
    const now = sheetOf(t);
    if (each.outcome.kind === "damage") {
      expect(dealt).toBe(marks() - marksBefore);
      said[each.outcome.track] = now[each.outcome.track];
    }
    expect(said).toEqual(now);
    if (each.cost.length === 0) expect(now).not.toEqual(before);
  });
  await fc.assert(property, { seed: 18, numRuns: 200 });
  expect(seen.size).toBe(2);
});

/** The buttons that need no unfolding. */
function visibleButtons(card) {
  if (card.all(".cp-fold").length > 0) return [];
  const closed = card
    .all("details")
    .filter(({ attributes }) => !attributes.class.includes("cp-called"));
  const hidden = closed.flatMap((section) => section.all("button"));
  return card
    .all("button")
    .filter((button) => !hidden.includes(button))
    .map(({ attributes }) => attributes);
}

/** For each thing that waits for this user, the buttons of which one would do. */
function waitingFor(t, user) {
  const contest = t.contest(user);
  const own = (row) => (user === gm ? row.snapshot.owners.length === 0 : contest.owns(row));
  const toApply = contest.effects.filter(
    ({ status, participant }) => ["due", "stale"].includes(status) && contest.owns(participant),
  );
  const toAnswer =
    contest.phase === "defences"
      ? contest.state.rows.filter((row) => !row.declared && own(row))
      : [];
  const toRoll = contest.matchups.filter(
    (matchup) => damageRollOf(contest.state, matchup)?.due && contest.owns(contest.state.attacker),
  );
  return [
    ...toApply.map(
      ({ key }) =>
        (button) =>
          button["data-cp-action"] === "applyAll" || button["data-value"] === key,
    ),
    ...toAnswer.map(
      ({ index }) =>
        (button) =>
          /answerNpcs|rollForAll/.test(button["data-cp-action"]) ||
          (button["data-cp-action"] === "defend" && button["data-row"] === String(index)),
    ),
    ...toRoll.map(
      ({ participant }) =>
        (button) =>
          button["data-cp-action"] === "rollDamage" &&
          button["data-row"] === String(participant.index),
    ),
    ...(contest.phase === "dice" && user === gm
      ? [(button) => button["data-cp-action"] === "roll"]
      : []),
  ];
}

test("on any card, whatever waits for a viewer's click has a button in sight", async () => {
  const game = fc.record({
    rules: fc.constantFrom("opposed", "resisted"),
    start: fc.constantFrom(
      { weapon: "Knife" },
      { power: "Bite" },
      { power: "Grapple" },
      { power: "Dread Gaze" },
      { power: "Cauldron of Blood" },
      "request",
    ),
    targets: fc.shuffledSubarray(["Tobin", "Thug 1", "Thug 2", "Thug 3"], { minLength: 1 }),
    dice: fc.array(fc.constantFrom(2, 2, 9), { minLength: 60, maxLength: 60 }),
    picks: fc.array(fc.nat(), { minLength: 12, maxLength: 12 }),
  });
  let checked = 0;
  const property = fc.asyncProperty(game, async ({ rules, start, targets, dice, picks }) => {
    const t = new Scene(rules, {
      cast: { Mara: vampire(v5Powers("Bite", "Grapple", "Dread Gaze", "Cauldron of Blood")) },
    });
    t.script(dice);
    if (start === "request") await t.request(targets, { traits: ["wits"] });
    else await t.roll(player1, "Mara", { ...start, targets });
    for (const pick of picks) {
      for (const user of [gm, player1, player2]) {
        const waiting = waitingFor(t, user);
        if (waiting.length === 0) continue;
        const card = t.seen(user);
        const buttons = visibleButtons(card);
        expect(
          waiting.filter((fits) => !buttons.some(fits)),
          `${user}: ${card.text}`,
        ).toEqual([]);
        checked += waiting.length;
      }
      const next = t
        .seen(gm)
        .all("button")
        .filter(({ attributes }) =>
          /^(defend|roll|rollDamage|apply)$/.test(attributes["data-cp-action"]),
        );
      if (next.length === 0) return;
      await t.press(gm, "", { all: () => [next[pick % next.length]] });
    }
  });
  await fc.assert(property, { seed: 18, numRuns: 60 });
  expect(checked).toBeGreaterThan(200);
});
