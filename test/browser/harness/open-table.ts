import { onTestFinished, TestRunner } from "vitest";
import type { Launch } from "../../../table/host/launch";
import { sampleWorld, SEATS, settingRecord, USERS } from "../../../table/sample/world";
import {
  type Generation,
  ROLES,
  type SeatOptions,
  SYSTEM_ID,
  type Theme,
  type WorldData,
} from "../../../table/shared/protocol";
import { borrowPage } from "./browser";
import { tableUrl } from "./server";
import { SEAT_HEIGHT, Table } from "./table";

const KNOWN_SEATS = {
  gm: SEATS[0],
  player1: SEATS[1],
  player2: SEATS[2],
  /** The Gamemaster's second tab. */
  gmTab: { name: "Gamemaster, second tab", userId: USERS.gm },
  /** Another user who is a GM. Pass `secondGM: true`, or list this seat. */
  gm2: { name: "Second GM", userId: USERS.gm2 },
} as Record<"gm" | "player1" | "player2" | "gmTab" | "gm2", SeatOptions>;

export type SeatKey = keyof typeof KNOWN_SEATS;

export interface OpenOptions {
  generation?: Generation;
  /** A whole world, or a function that edits the sample in place. */
  world?: WorldData | ((sample: WorldData) => void);
  /** World settings. A key without a dot is the system's. */
  settings?: Record<string, unknown>;
  seats?: SeatKey[];
  /** A language, canvas or clock skew for single seats. */
  seatOptions?: Partial<Record<SeatKey, Partial<SeatOptions>>>;
  secondGM?: boolean;
  language?: string;
  theme?: Theme;
  modules?: ("dice-so-nice" | "quench" | "cross-purposes-wod5e")[];
  /** A system to play in place of ours. */
  guest?: "wod5e";
  canvas?: boolean;
  /** Keep the world in IndexedDB, as the page does, and not only in memory. */
  persist?: boolean;
  layout?: Launch["layout"];
  viewport?: { width: number; height: number };
  /** A folder to serve in place of the built system. */
  system?: string;
}

function worldFor({ world: given, settings = {}, secondGM, seats }: OpenOptions) {
  const world = typeof given === "object" ? { ...given } : sampleWorld();
  if (typeof given === "function") given(world);
  for (const [name, value] of Object.entries(settings)) {
    const record = settingRecord(name.includes(".") ? name : `${SYSTEM_ID}.${name}`, value);
    world.settings = [...world.settings.filter((one) => one._id !== record._id), record];
  }
  if ((secondGM || seats?.includes("gm2")) && !world.users.some((user) => user._id === USERS.gm2)) {
    world.users = [...world.users, { _id: USERS.gm2, name: "Second GM", role: ROLES.GAMEMASTER }];
  }
  return world;
}

/**
 * Opens a table of its own. Inside a test it closes when the test ends; elsewhere, call `close`.
 */
export async function openTable(options: OpenOptions = {}) {
  const inTest = TestRunner.getCurrentTest() !== undefined;
  const {
    generation = 13,
    theme = "dark",
    language = "en",
    canvas = true,
    modules = [],
    persist = false,
    layout = "stacked",
    system,
  } = options;
  const url = await tableUrl(system);
  const { page, giveUp } = await borrowPage(persist || layout === "page");
  const seats = options.seats ?? ["gm", "player1", "player2"];
  const { width, height } = options.viewport ?? { width: 1280, height: SEAT_HEIGHT };
  await page.setViewportSize({
    width,
    height: Math.max(height, layout === "stacked" ? seats.length * SEAT_HEIGHT : 0),
  });
  const known = Object.fromEntries(
    Object.entries(KNOWN_SEATS).map(([key, seat]) => [
      key,
      { ...seat, ...options.seatOptions?.[key as SeatKey] },
    ]),
  ) as typeof KNOWN_SEATS;
  const table = new Table(page, giveUp, url, known, {
    generation,
    theme,
    language,
    canvas,
    modules,
    guest: options.guest,
    persist,
    layout,
  });
  if (inTest) onTestFinished(() => table.close());
  await table.launch(
    worldFor(options),
    seats.map((key) => known[key]),
  );
  return table;
}
