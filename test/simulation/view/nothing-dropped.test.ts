/** Whatever is entered is stored as entered, or refused beside its field. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { changesNothing } from "../../../src/contest/client/corrections";
import { v5Powers } from "../../../src/packs/v5/index";
import { COVER } from "../../../src/rules/dice/circumstances";
import { RULESETS } from "../../../src/rules/rulesets";
import { circumstancesForm } from "../../../src/view/forms/circumstances";
import { Fields } from "../../../src/view/forms/fields";
import { withEntry } from "../../../src/view/forms/form-view";
import { viewItemSheet } from "../../../src/view/item/item-sheet";
import { viewActorSheet } from "../../../src/view/sheet/actor-sheet";
import { awardForm } from "../../../src/view/forms/award-form";
import { newEntryForm } from "../../../src/view/forms/entry-forms";
import { english } from "../../unit/contest/viewer";
import { faces, gm, player1, player2, Scene, vampire } from "../../unit/view/scene";

const TEXTS = [
  "1",
  "2",
  "3",
  "7",
  " 4 ",
  "+2",
  "-1",
  "−2",
  "0",
  "99",
  "101",
  "1.5",
  "two",
  "",
  "x".repeat(301),
  "@wits",
];
const edits = fc.array(fc.record({ field: fc.nat(), value: fc.nat() }), {
  minLength: 1,
  maxLength: 5,
});
const fieldsOf = (view) => view.groups.flatMap((group) => group.fields);

/** Something that a user could enter in this field. */
function valueFor(field, pick) {
  if (field.kind === "check") return field.value ? "" : "on";
  const options =
    field.groups?.flatMap((group) => group.options).map(({ value }) => value) ?? TEXTS;
  return options[pick % options.length];
}

/** As it is shown again once it has been saved. */
function asShown({ kind }, value) {
  if (kind !== "number") return kind === "text" ? value.trim() : value;
  return value.trim() === "" ? "" : String(Number(value.replace("−", "-")));
}

function isRefused({ groups }, name) {
  return groups.some((group) =>
    group.fields.some((field) => field.name === name && (field.error || group.error)),
  );
}

async function fought(rules, targets = ["Tobin", "Thug 1"], dialog = {}) {
  const t = new Scene(rules, { waitForGm: false });
  t.script(faces(7, 7));
  await t.roll(player1, "Mara", { weapon: "Knife", targets, dialog });
  for (let left = targets.length; left > 0; left--) await t.press(gm, "Dodge");
  return t;
}

const GM_DIALOGS = {
  "Change the result": ["opposed", "resisted"],
  Adjust: ["opposed", "resisted"],
  Narrate: ["opposed"],
};

test.each(Object.keys(GM_DIALOGS))(
  "%s shows again all that was entered for any row, or refuses it",
  async (button) => {
    let saved = 0;
    const property = fc.asyncProperty(
      fc.constantFrom(...GM_DIALOGS[button]),
      fc.array(edits, { minLength: 1, maxLength: 3 }),
      async (rules, visits) => {
        const t = await fought(rules);
        const dialog = await t.press(gm, button);
        const entered = [];
        for (const [row, visit] of visits.entries()) {
          const menu = fieldsOf(dialog.view).find(({ name }) => name === "row");
          const page = menu ? { row: String((row % 2) + 1) } : {};
          dialog.typed = { ...dialog.typed, ...page };
          for (const edit of visit) {
            const { view } = dialog;
            const fields = fieldsOf(view).filter(({ name }) => name !== "row");
            const field = fields[edit.field % fields.length];
            const value = valueFor(field, edit.value);
            const before = dialog.typed;
            dialog.typed = withEntry(view, before, field.name, value);
            if (dialog.view.result) entered.push({ page, field, value });
            else {
              expect(
                fieldsOf(dialog.view).some(({ error }) => error),
                field.name,
              ).toBe(true);
              dialog.typed = before;
            }
          }
        }
        const { result } = dialog.view;
        if (result.kind === "narrate" || !changesNothing(result)) await dialog.submit();
        const again = await t.press(gm, button);
        for (const { page, field, value } of new Map(
          entered.map((each) => [each.field.name, each]),
        ).values()) {
          // An empty amount goes back to the rules, and a factor of no steps takes its reason with
          // it.
          if (value === "" && /damage$|label$/.test(field.name)) continue;
          // What was left as it was goes on following the card.
          if (asShown(field, value) === field.initial) continue;
          again.typed = page;
          expect(
            fieldsOf(again.view).find(({ name }) => name === field.name).value,
            field.name,
          ).toBe(asShown(field, value));
          saved += 1;
        }
      },
    );
    await fc.assert(property, { seed: 18, numRuns: 40 });
    expect(saved).toBeGreaterThan(20);
  },
);

const OTHER_DIALOGS = {
  attack: (t) => t.openRoll(player1, "Mara", { weapon: "Knife", targets: ["Tobin", "Thug 1"] }),
  argument: (t) => t.openRoll(gm, "Mara", { kind: "dominate", targets: ["Tobin"] }),
  alone: (t) => t.openRoll(player1, "Mara", { kind: "static", traits: ["wits"] }),
  request: (t) => t.openRequest(["Mara", "Tobin"], { traits: ["wits"] }),
  defence: (t) =>
    t
      .roll(player1, "Mara", { weapon: "Pistol", targets: ["Tobin"] })
      .then(() => t.press(player2, "Other")),
  typedDice: (t) =>
    t
      .roll(player1, "Mara", { kind: "static", traits: ["perception"], dialog: { Modifier: -1 } })
      .then(() => t.press(gm, "Type in dice")),
  circumstances: () => ({ form: circumstancesForm(english, COVER) }),
  tracker: (t) => ({
    form: (typed) =>
      newEntryForm(english, t.contender("Mara").character.stats, "trackers", { heading: "" })({
        name: "Boons",
        ...typed,
      }),
  }),
  trait: (t) => ({
    form: (typed) =>
      newEntryForm(english, t.contender("Mara").character.stats, "traits", { heading: "Flaws" })({
        name: "Enemy",
        ...typed,
      }),
  }),
  award: () => ({ form: awardForm(english, ["Mara"]) }),
};

test.each(Object.keys(OTHER_DIALOGS))(
  "in the dialog for %s, no two entries in a field come to the same",
  async (kind) => {
    for (const rules of ["opposed", "resisted"]) {
      const { form } = await OTHER_DIALOGS[kind](new Scene(rules, { cast: { Mara: vampire() } }));
      const opened = form({});
      // The guessed pool is only for the odds, and a row with no name is no circumstance yet.
      const fields = fieldsOf(opened).filter(
        ({ name }) => !/^against|^(dice|offeredIn)-4/.test(name),
      );
      const property = fc.property(fc.constantFrom(...fields), fc.nat(), (field, pick) => {
        const value = valueFor(field, pick);
        const view = form(withEntry(opened, {}, field.name, value));
        if (!view.result) {
          const refusals = view.groups.filter(
            (group) => group.error || group.fields.some(({ error }) => error),
          );
          return isRefused(view, field.name) || refusals.length > 0;
        }
        const isUsual =
          [field.value, field.placeholder].includes(asShown(field, value)) || value.trim() === "";
        expect(
          isUsual || JSON.stringify(view.result) !== JSON.stringify(opened.result),
          `${field.name} "${value}"`,
        ).toBe(true);
      });
      fc.assert(property, { seed: 18, numRuns: 60 });
    }
  },
);

/** Each gives the fields of a sheet, for what is stored. */
const SHEETS = [
  ...["Mara", "Thug 1"].flatMap((name) =>
    ["traits", "details", "notes"].map((tab) => (t) => {
      const { character } = t.contender(name);
      const describe = (fields, { system }) =>
        viewActorSheet(fields, {
          t: english,
          name,
          character: { ...character, stats: system },
          source: system,
          house: {},
          effects: [],
          targets: [],
          picked: [],
          extra: {},
          icons: {},
          things: [],
          worldPresets: [],
          tab,
        });
      return { describe, stored: { system: character.stats } };
    }),
  ),
  ...[
    "Knife",
    "Mend",
    "Bite",
    "Prowess",
    "Frenzy",
    "Quicksilver",
    "Fleetness",
    "Cauldron of Blood",
    "Feral Whispers",
    "Feed",
    "Wake",
    "V5 vampire",
  ].map((name) => (t) => {
    const { character: owner } = t.contender("Mara");
    const context = {
      ruleset: RULESETS[t.rules],
      owner,
      conditions: ["In Frenzy", "Dread"],
      circumstances: COVER,
    };
    const system = [...owner.weapons, ...owner.powers, ...owner.presets].find(
      (each) => each.name === name,
    );
    return {
      describe: (fields, stored) => viewItemSheet(fields, name, stored.system, context),
      stored: { system },
    };
  }),
];

/** The fields in which a sign changes the number. */
const COUNTERS = /^system\.(pools|skills|ownSkills)\.|\.(size|rating|levels|override|count)$/;

function described({ describe }, stored, typed) {
  const fields = new Fields(english, typed);
  describe(fields, stored);
  return fields;
}

test("every field of a sheet shows again what was entered, or refuses it", () => {
  const scenes = ["opposed", "resisted"].map(
    (rules) =>
      new Scene(rules, {
        cast: {
          Mara: vampire(
            v5Powers("Bite", "Prowess", "Fleetness", "Cauldron of Blood", "Feral Whispers"),
          ),
        },
      }),
  );
  let saved = 0;
  const property = fc.property(
    fc.constantFrom(...scenes),
    fc.constantFrom(...SHEETS),
    fc.nat(),
    fc.nat(),
    (t, open, place, pick) => {
      const sheet = open(t);
      const all = described(sheet, sheet.stored, {})
        .list()
        .filter(({ name }) => name.startsWith("system."));
      const field = all[place % all.length];
      const value = valueFor(field, pick);
      const typed = described(sheet, sheet.stored, { [field.name]: value });
      if (!typed.accepted.has(field.name)) return isRefused(typed, field.name);
      const stored = structuredClone(sheet.stored);
      const path = field.name.split(".");
      path.slice(0, -1).reduce((within, key) => within[key], stored)[path.at(-1)] =
        typed.accepted.get(field.name);
      const again = described(sheet, stored, {})
        .list()
        .find(({ name }) => name === field.name);
      const isChange = COUNTERS.test(field.name) && /^[+−-]/.test(value);
      const shown = asShown(field, value);
      const expected = isChange ? String(Number(field.initial) + Number(shown)) : shown;
      // An NPC's skill of 0 is no longer exceptional, and leaves the sheet.
      expect(again?.value ?? "0", field.name).toBe(expected);
      saved += 1;
    },
  );
  fc.assert(property, { seed: 18, numRuns: 600 });
  expect(saved).toBeGreaterThan(200);
});
