import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  ImportError,
  previewOf,
  readCharacters,
  readStatBlock,
  toActorData,
} from "../../../src/import";
import { WEAPONS } from "../../../src/packs/weapons";
import { expectFitsSheet } from "./fits-sheet";

const WATCHMAN = `Lock keeper
General Difficulty: 3/2
Standard Dice Pools: Physical 5, Social 3, Mental 4
Secondary Attributes: Health 6, Willpower 4
Exceptional Dice Pools: Animal Ken 5, Firearms 6
Equipment: Rifle, Heavy Coat`;

const ELDER = `Odile Marchetti
Clan: The Ministry
Generation: 10th
Ambition: Own every theatre in town
Humanity: 5
Blood Potency: 3
Attributes: Strength 2, Dexterity 3, Stamina 2; Charisma 4, Manipulation 5, Composure 3; Intelligence 3, Wits 4, Resolve 2
Secondary Attributes: Health 5, Willpower 5
Skills: Brawl 1, Stealth 2; Persuasion (Flattery, Haggling) 4, Subterfuge 3; Occult 2 (Relics), Stagecraft 3
Disciplines: Blood Sorcery 1, Presence 3 (Awe, Dread Gaze), Protean 2
Backgrounds: Herd 2
Notes: Waited for 3 years, and keeps a knife`;

function summary(text: string, options = {}) {
  return readCharacters(text, options).map((each) => {
    const rated = (entries) => Object.fromEntries(entries.filter(([, value]) => value));
    return {
      name: each.name,
      nature: each.nature,
      pools: each.pools && Object.values(each.pools),
      sizes: Object.values(each.sizes),
      skills: rated(Object.entries(each.skills)),
      dots: rated(Object.values(each.traits).map(({ name, dots }) => [name, dots])),
      fields: rated(Object.values(each.fields).map(({ name, text }) => [name, text])),
      items: each.items.map(({ name }) => name),
      presets: each.presets.map(({ name }) => name),
      notes: each.report.unplaced.map(({ label }) => label),
    };
  });
}

function codeOf(read: () => unknown) {
  try {
    read();
  } catch (error) {
    if (error instanceof ImportError) return error.code;
    throw error;
  }
}

test("an adventure's NPC", () => {
  expect(summary(WATCHMAN)).toEqual([
    {
      name: "Lock keeper",
      nature: "mortal",
      pools: [5, 3, 4],
      sizes: [6, 4],
      skills: { animalKen: 5, firearms: 6 },
      dots: {},
      fields: { "General Difficulty": "3/2" },
      items: ["Rifle", "Heavy Coat"],
      presets: [],
      notes: [],
    },
  ]);
});

test("a whole character", () => {
  const elder = readStatBlock(ELDER);
  expect(summary(ELDER)[0]).toMatchObject({
    name: "Odile Marchetti",
    nature: "vampire",
    pools: null,
    dots: { "Blood Potency": 3, "Blood Sorcery": 1, Presence: 3, Protean: 2, Herd: 2 },
    fields: { Clan: "Ministry", Generation: "10th", Ambition: "Own every theatre in town" },
    presets: ["V5 vampire", "Ministry"],
    notes: ["Notes: Waited for 3 years, and keeps a knife"],
  });
  expect(elder.attributes).toMatchObject({ manipulation: 5, resolve: 2 });
  expect(elder.trackers.humanity.start).toBe(5);
  expect(Object.values(elder.ownSkills)).toMatchObject([{ name: "Stagecraft", dots: 3 }]);
  expect(elder.specialties).toEqual([
    { name: "Flattery", trait: "persuasion" },
    { name: "Haggling", trait: "persuasion" },
    { name: "Relics", trait: "occult" },
  ]);
  expect(elder.report.matched.map(({ name }) => name)).toEqual(["Awe", "Dread Gaze"]);
});

test.each([
  [
    "7/5/5, Firearms 8, Dominate 3, Shotgun",
    {
      name: "Unnamed",
      pools: [7, 5, 5],
      skills: { firearms: 8 },
      dots: { Dominate: 3 },
      presets: ["V5 vampire NPC"],
    },
  ],
  [
    "Guard 2 - 4/3/3 fire 6 and a pistol, vest",
    { name: "Guard 2", skills: { firearms: 6 }, items: ["Pistol", "Ballistic Vest"], notes: [] },
  ],
  [
    "Pia: Str ●●●○○, Dex ●○○○○, Brawl ••",
    { name: "Pia", pools: null, skills: { brawl: 2 }, notes: [] },
  ],
  ["Ghoul driver 5/3/3, Potence 1", { nature: "mortal", dots: { Potence: 1 }, presets: [] }],
  ["Nosferatu 6/2/5, Obf 2", { name: "Nosferatu", presets: ["V5 vampire NPC", "Nosferatu"] }],
  ["Mr. Knife 5/3/3, Club", { name: "Mr. Knife", items: ["Club"], notes: [] }],
  ["Dr. Wolf\nGeneral Difficulty: 3/1", { name: "Dr. Wolf", notes: [] }],
  ["Dog\nGeneral Difficulty: 3/1", { name: "Dog", pools: [6, 6, 6] }],
  [
    "Al 4/4/4, Brawl 5, Brawl 6, Per 3, Health 5/7",
    { skills: { brawl: 5 }, notes: ["Brawl 6, Per 3, Health 5/7"] },
  ],
  [
    "Al 4/4/4, Knife (+2), Hunger 2",
    { items: expect.arrayContaining(["Knife"]), notes: ["Knife (+2)"], nature: "vampire" },
  ],
  [
    "Al 4/4/4\nSpecial: As a wolf, has Physical 8,\nand Brawl 9.\nQuote: “Sit.”\nHealth 5",
    {
      pools: [4, 4, 4],
      skills: {},
      notes: ["Special: As a wolf, has Physical 8, and Brawl 9.", "Quote: “Sit.”"],
    },
  ],
  ["Max 5/3/3\nDesire: Get Dominate 3", { nature: "mortal", fields: { Desire: "Get Dominate 3" } }],
  ["Al 5/3/3\nHe serves the Camarilla, Ventrue, and others.", { nature: "mortal", items: [] }],
  ["Vic\nEmbraced: 12/5/98\nStrength 3", { pools: null, fields: { Embraced: "12/5/98" } }],
  [
    "Wren\nWits 3, Glamour 6\nRealms: Actor 3, Nature 2",
    { dots: { Nature: 2, "Permanent Glamour": 6 } },
  ],
  ["Lug\nAppearance 2\nPotence 3", { items: expect.arrayContaining(["Potence"]) }],
  [
    "Lug\nAppearance 2, Instinct 4, Potence 1\nPath of Night 6",
    { dots: { Instinct: 4 }, notes: [] },
  ],
  ["Kit\nWits 2\nDisciplines: Auspex 2\nAge: 45", { notes: ["Age: 45"] }],
  [
    "Kit\nWits 2\nMerits: Iron Will (3), Sabbat\nStatus 2",
    { dots: { "Iron Will": 3, "Sabbat Status": 2 } },
  ],
  ["Kit, Wits 2\nTotal XP: 35\nXP: 5", { fields: { "Total XP": "35" }, notes: [] }],
  ["Driver 5/4/4, Ventrue ghoul, Fortitude 1", { nature: "mortal" }],
  ["Al 5/4/4, Dominate 2\nPowers: Dominate: Compel", { items: expect.arrayContaining(["Compel"]) }],
  [
    "Al 5/4/4, Celerity •• (Fleetness ••)\nClan: Banu Haqim (Assamite)",
    { items: expect.arrayContaining(["Fleetness"]), presets: ["V5 vampire NPC", "Banu Haqim"] },
  ],
  ["Guard A\nStandard Dice Pools: 5/3/3\nHealth: 5/5", { name: "Guard A", sizes: [5, null] }],
  ["Ves\nStrength 2, Appearance 4\nDisciplines: Celerity 2", { presets: ["V20 vampire"] }],
  [
    "Wren\nWits 3, Glamour 5\nArts: Wayfare 2\nRealms: Time 1",
    { presets: ["Changeling"], dots: { Wayfare: 2, Time: 1 } },
  ],
])("notes: %s", (text, expected) => {
  expect(summary(text)).toMatchObject([expected]);
});

function wrapped(text: string, width: number) {
  return text.replace(new RegExp(`(.{${width},}?) `, "g"), "$1\n");
}

const FORMS = {
  "Windows line ends and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  capitals: (text) => text.toUpperCase(),
  "small letters": (text) => text.toLowerCase(),
  "ligatures and hard spaces": (text) =>
    text.replaceAll("ffi", "ﬃ").replaceAll("fl", "ﬂ").replaceAll(" ", "\u00a0"),
  "a narrow column": (text) => wrapped(text, 18),
  "a wider column": (text) => wrapped(text, 31),
  "words broken at a line's end": (text) => text.replace(/(Fire|Manipu|Will|Excep)/g, "$1-\n"),
  "no line ends": (text) => text.replace(/\n(?!Notes)/g, " "),
  "terminal colours": (text) => text.replace(/^.*$/gm, "\x1b[1m$&\x1b[0m"),
  bullets: (text) => text.replace(/\n/g, "\n• "),
  Markdown: (text) => `## ${text.replace(/\n([\w ]+:)/g, "\n- **$1**")}`,
  "a code fence": (text) => `\`\`\`\n${text}\n\`\`\``,
  "empty lines": (text) => text.replaceAll("\n", "\n\n"),
  semicolons: (text) => text.replace(/(\d),/g, "$1;"),
  "no separators": (text) => text.replace(/(\d)[,;]/g, "$1"),
  "a line for each": (text) =>
    text.replace(/(\d[,;]|Skills:) /g, (end) => `${end.replace(/[,; ]/g, "")}\n`),
  "colons before numbers": (text) => text.replace(/([a-z]) (\d)([,;\n])/g, "$1: $2$3"),
};

describe.each(Object.entries(FORMS))("with %s", (_, change) => {
  const lower = (text) => JSON.stringify(summary(text)).toLowerCase();
  test.each([WATCHMAN, ELDER])("it reads the same (%#)", (text) => {
    expect(lower(change(text))).toBe(lower(text));
  });
});

test.each([
  ["an empty line", "\n\n"],
  ["a line end", "\n"],
  ["a rule", "\n---\n"],
])("stat blocks that %s parts read as each does alone", (_, between) => {
  const blocks = [
    WATCHMAN,
    ELDER,
    "Thug 5/3/3, Knife",
    "Thug 2 5/3/3",
    WATCHMAN,
    WATCHMAN,
    ELDER,
    ELDER,
  ];
  expect(summary(blocks.join(between))).toEqual(blocks.flatMap((block) => summary(block)));
});

test.each([
  "| Name | Physical | Social | Mental | Gear |\n|---|---|---|---|---|\n| Abe | 5 | 3 | 2 | Club |\n| Bo | 4 | 4 | 4 | Knife |",
  "Name\tPhysical\tSocial\tMental\tGear\nAbe\t5\t3\t2\tClub\nBo\t4\t4\t4\tKnife",
  "1. Abe 5/3/2, Club\n2. Bo 4/4/4, Knife",
  "Abe: 5/3/2, Club; Bo: 4/4/4, Knife",
  "Name: Abe\n| Physical | 5 |\n| Social | 3 |\n| Mental | 2 |\nClub\nName: Bo\n4/4/4\nKnife",
])("a table or a list of characters (%#)", (text) => {
  expect(summary(text)).toMatchObject([
    { name: "Abe", pools: [5, 3, 2], items: ["Club"], notes: [] },
    { name: "Bo", pools: [4, 4, 4], items: ["Knife"], notes: [] },
  ]);
});

test.each([
  "Ann 4/4/4\n\nBo\nGeneral Difficulty: 4/2",
  "Ann 4/4/4\n\n## Bo\n\nBo grew up here.\n\nHe hates it.\n\nPhysical 5, Social 3, Mental 3",
  "Ann 4/4/4\nSpecial: Calls for help\nBo\nRuns the corner, and answers to\nnobody.\nPhysical 5",
])("a name is told from the prose around it (%#)", (text) => {
  expect(summary(text).map(({ name }) => name)).toEqual(["Ann", "Bo"]);
});

test.each(["Al 6/4/4", "Al, Stamina 3"])("%s has Resilience's boxes once", (start) => {
  const read = readStatBlock(`${start}, Health 8, Fortitude 2 (Resilience)`);
  expect(previewOf(read, "opposed").mapped).toContainEqual({
    code: "size",
    track: "health",
    value: 8,
  });
});

test("a power that cannot be rolled does not always work", () => {
  const [power] = readStatBlock("Al 3/4/6, Auspex 2, Dread Gaze").items;
  expect(power.system).toMatchObject({ pool: "" });
  expect(power.system.outcomes).toEqual({});
});
test("characters with only skills are parted by an empty line and a name", () => {
  expect(summary("Abe\nBrawl 6\n\nBo\nBrawl 5").map(({ skills }) => skills)).toEqual([
    { brawl: 6 },
    { brawl: 5 },
  ]);
});

test("the world's items, rules and language are used", () => {
  const items = [{ ...WEAPONS.fists, name: "Knife" }];
  const options = { items, rules: "resisted", traitNames: { strength: "Stärke" } };
  const read = readStatBlock("Ute, Stärke 4, Per 3, Knife", options);
  expect(read.attributes).toMatchObject({ strength: 4, perception: 3 });
  expect(read.items).toEqual(items);
});

test.each([
  ["A tall stranger", "noNumbers"],
  ["Born in 1950", "noNumbers"],
  ["", "noNumbers"],
  ["x".repeat(50_001), "tooLong"],
  ["Al 1/2/3\n".repeat(51), "tooManyCharacters"],
  ["Al 1/2/3\nBo 1/2/3", "several"],
])("what is refused (%#)", (text, code) => {
  expect(codeOf(() => readStatBlock(text))).toBe(code);
});

test("a file with a line above it is not taken for notes", () => {
  expect(codeOf(() => readCharacters('Here:\n{"attributes": {"wits": 2}}'))).toBe("notJson");
});
test("any mix of words fits a sheet, and a word that is not known is kept", () => {
  const words = `${WATCHMAN} ${ELDER} 7/5/5 99 0 ●●○ ( ) <b> | Powers: Arts: Name: __proto__`.split(
    /\s/,
  );
  const word = fc.constantFrom(...words, "\n", "\n\n", "Quux");
  fc.assert(
    fc.property(fc.array(word, { maxLength: 40, size: "max" }), (chosen) => {
      const read = readCharacters(`Brawl 3, ${chosen.join(" ")}`);
      const actors = read.map((each) => toActorData(each, "opposed"));
      actors.forEach(expectFitsSheet);
      expect(JSON.stringify(actors).includes("Quux")).toBe(chosen.includes("Quux"));
    }),
    { seed: 23, numRuns: 150 },
  );
});

test.each([
  ["Hunger 2/5, Humanity 6/10", { Humanity: 6 }, 2, []],
  ["Blood Pool 14/2", { "Blood Pool": 14 }, 0, ["Blood Pool 14/2"]],
])(
  "%s gives the points, and notes a second number that is not the limit",
  (text, points, hunger, notes) => {
    const read = readStatBlock(`Al 4/4/4, ${text}`);
    const trackers = Object.values(read.trackers).map(({ name, start }) => [name, start]);
    expect(Object.fromEntries(trackers)).toMatchObject(points);
    expect(read.wounds.find(({ track }) => track === "hunger")?.amount ?? 0).toBe(hunger);
    expect(read.report.unplaced.map(({ label }) => label)).toEqual(notes);
  },
);

test.each([
  [
    "Guard 5/3/3\nNotes: owes money\nBouncer 6/3/2, Brawl 7\nHarpy 4/7/5, Presence 3",
    [
      { name: "Guard", notes: ["Notes: owes money"] },
      { name: "Bouncer", skills: { brawl: 7 }, notes: [] },
      { name: "Harpy", dots: { Presence: 3 }, notes: [] },
    ],
  ],
  ...["Doorman 6/4/3", "Doorman\nStandard Dice Pools: Physical 6, Social 4, Mental 3"].map(
    (next) => [
      `Cop\nGeneral Difficulty: 4/2\nFirearms 7\n\n${next}`,
      [
        { name: "Cop", pools: [8, 8, 8], skills: { firearms: 7 } },
        { name: "Doorman", pools: [6, 4, 3] },
      ],
    ],
  ),
  [
    "Guard 5/3/3\nNotes: met on 12/3/24 at the docks.",
    [{ notes: ["Notes: met on 12/3/24 at the docks."] }],
  ],
  [
    "Guard 5/3/3\nNotes: hired 12/5/19\nFirearms 6",
    [{ skills: { firearms: 6 }, notes: ["Notes: hired 12/5/19"] }],
  ],
  ["Chapter 2: The docks\n\nDoorman 6/4/3", [{ name: "Doorman", notes: ["Chapter 2: The docks"] }]],
  ["NPCs for tonight:\nDoorman 6/4/3", [{ name: "Doorman", notes: ["NPCs for tonight:"] }]],
  [
    "Guard 5/3/3\nHe fears his boss, who has Dominate 2.",
    [{ nature: "mortal", notes: ["He fears his boss, who has Dominate 2."] }],
  ],
])("notes and characters are kept apart in %j", (text, characters) => {
  expect(summary(text)).toMatchObject(characters);
});

test.each([
  ["## Chapter 2: The Docks\n\n### Dock Guard\nPhysical 5, Social 3", ["Dock Guard"]],
  ["Session 4 NPCs\nDoorman 6/4/3\nHarpy 4/7/5", ["Doorman", "Harpy"]],
  ["MORTALS\nOfficer\nPools: Physical 5\n\nANIMALS\nBear\nPools: Physical 7", ["Officer", "Bear"]],
  ["2 bouncers 6/3/2, Club\n3 gang members 4/3/3", ["2 bouncers", "3 gang members"]],
  ["Animals\nThey bite.\nPhysical 5", ["Animals"]],
  [
    "Max\nStrength 2\n\nRuth\nClan: Brujah\n\nMortal Days\nShe fought.\n\nStrength 4",
    ["Max", "Ruth"],
  ],
  ["Doorman 6/4/3, Club\nCop (5/4/4), Firearms 6", ["Doorman", "Cop"]],
  ["Elder 8/8/8\nPriest\nGeneral Difficulty: 3/2", ["Elder", "Priest"]],
  ["Priest\nGeneral Difficulty: 3/2\nElder 8/8/8", ["Priest", "Elder"]],
  ["Priest\nGeneral Difficulty: 3/2\nA tired man\nPools: Physical 3", ["Priest"]],
  ["Guard 5/3/3\nSpecial: In frenzy he has\nPhysical 8, and Brawl 9.", ["Guard"]],
  ["Doorman 6/4/3, last seen 12/3/19, met on 3/4/19 at the club", ["Doorman"]],
])("the characters in %j are %j", (text, names) => {
  expect(summary(text).map(({ name }) => name)).toEqual(names);
});

test.each([
  ["Al 4/6/5, Dominate 3, keeps a ghoul", "vampire"],
  ["Al\nA ghoul in service to the Prince\nPhysical 5, Potence 1", "mortal"],
  ["Al 4/4/4\nClan: None", "mortal"],
  ["Al 4/4/4\nClan: None\nPotence 1", "vampire"],
  ["Al 4/4/4\nClan: N/A (mortal)\nPotence 1", "mortal"],
  ["Al 4/3/6, Clan Nosferatu", "vampire"],
  ["Al 4/3/6, 12th generation", "vampire"],
])("%j is a %s", (text, nature) => {
  expect(readStatBlock(text).nature).toBe(nature);
});

test.each([
  ["Dominate 2 (Compel)", "V5 vampire NPC", ["Compel"]],
  ["Dominate 2, Compel", "V5 vampire NPC", ["Compel"]],
  ["Dominate 2", "V20 vampire", []],
  ["Dominate 2 (Compel), Blood Pool 10", "V20 vampire", []],
])("under resisted, %s makes a %s", (text, preset, matched) => {
  const { presets, report } = readStatBlock(`Al 5/5/5, ${text}`, { rules: "resisted" });
  expect([presets[0].name, report.matched.map(({ name }) => name)]).toEqual([preset, matched]);
});

test.each([
  ["Blood Pool 3/15", { bloodPool: { start: 3, max: 15 } }, []],
  [
    "Humanity/Path: 4\nBlood Pool/Max per Turn: 14/2",
    { humanity: { start: 4 }, bloodPool: { start: 14 } },
    ["Blood Pool: 14/2"],
  ],
  ["Hunger 1, Humanity 5/6", { humanity: { start: 5, max: 10 } }, ["Humanity 5/6"]],
])("the trackers of %j", (text, trackers, notes) => {
  const read = readStatBlock(`Al 4/4/4\n${text}`);
  expect(read.trackers).toMatchObject(trackers);
  expect(read.report.unplaced.map(({ label }) => label)).toEqual(notes);
});

test.each([
  ["Wits 2, Glamour 2/6", { dots: { "Permanent Glamour": 6 }, notes: [] }],
  [
    "Wits 2\nMerits: Status: Camarilla 2, Herd 3, Iron Will (3pt)",
    { dots: { Status: 2, Herd: 3, "Iron Will": 3 } },
  ],
  ["Wits 2\nSkills: Craft: Painting 2, Brawl 3", { skills: { craft: 2, brawl: 3 }, notes: [] }],
  ["6/3/3 brawl 7 broken bottle", { skills: { brawl: 7 }, notes: ["broken bottle"] }],
  [
    "4/3/3, armed with a light pistol and a baseball bat, Kevlar vest",
    { items: ["Pistol", "Club", "Ballistic Vest"] },
  ],
  ["4/3/3, owns the club, a good shot, hates his knife", { items: [] }],
  ["ghoul, Appearance 2, Potence 1", { nature: "mortal", items: ["Potence"] }],
  [
    "Appearance 2, Humanity 5\nThaumaturgical Paths: Path of Blood 3, Lure of Flames 2",
    { dots: { "Path of Blood": 3, "Lure of Flames": 2 }, notes: [] },
  ],
  ["5/4/4, for 3 years a cop", { nature: "mortal", notes: ["for 3 years a cop"] }],
  ["6/4/4, Brawl +2", { notes: ["Brawl +2"] }],
  ["Wits 2\nSkills: Brawl +2, Hacking +1", { notes: ["Brawl +2, Hacking +1"] }],
  ["6/4/4, Shotgun +2", { items: ["Shotgun"], notes: ["Shotgun +2"] }],
  ["Strength 3 (5 with Potence)", { notes: ["Strength 3 (5 with Potence)"] }],
  [
    "Wits 2\nConvictions:\n- Never lie\n- Protect Ruth",
    { fields: { Convictions: "Never lie; Protect Ruth" } },
  ],
])("a character with %j", (text, expected) => {
  expect(summary(`Al, ${text}`)).toMatchObject([expected]);
});

test("the three ratings are read, within their range", () => {
  const read = readStatBlock("Al 4/4/4, To Hit 8, To Dominate 9, To Entrance 14");
  expect(toActorData(read, "resisted").system.ratings).toMatchObject({
    hit: { override: 8 },
    dominate: { override: 9 },
    entrance: { override: null },
  });
  const { defaults, unplaced } = previewOf(read, "resisted");
  expect(defaults.filter(({ code }) => code === "rating")).toMatchObject([{ rating: "entrance" }]);
  expect(unplaced).toMatchObject([{ label: "To Entrance 14" }]);
});
