import type { Page } from "playwright-core";
import type { Launch } from "../../../table/host/launch";
import type { DocumentName, SeatOptions, WorldData } from "../../../table/shared/protocol";
import type { SeatKey } from "./open-table";
import { Seat } from "./seat";

export const SEAT_HEIGHT = 900;

export class Table {
  #problems: string[] = [];
  #closed = false;

  constructor(
    readonly page: Page,
    private readonly giveUpPage: () => Promise<void>,
    private readonly url: string,
    private readonly known: Record<SeatKey, SeatOptions>,
    private readonly options: Omit<Launch, "seats" | "world">,
  ) {
    // Seats report their own errors with their names; this catches the page's, and files that are
    // missing.
    page.on("pageerror", (error) => this.#problems.push(`Page error: ${error.message}`));
    page.on("response", (response) => {
      if (response.status() >= 400 && response.url().includes("/systems/"))
        this.#problems.push(`Missing file ${response.url()}`);
    });
  }

  get #address() {
    return `${this.url}?manual`;
  }
  get gm() {
    return this.seat("gm");
  }

  get player1() {
    return this.seat("player1");
  }

  get player2() {
    return this.seat("player2");
  }

  seat(which: SeatKey | SeatOptions) {
    return new Seat(this, typeof which === "string" ? this.known[which] : which);
  }

  async launch(world: WorldData, seats: SeatOptions[]) {
    // A page that an earlier table has left is used as it is, with the files that it has read.
    if (this.page.url() !== this.#address) await this.page.goto(this.#address);
    const start = async (launch: Launch) => {
      await window.launchTable?.(launch);
      await window.practiceTable.activity.settle();
      return window.practiceTable.problems.find((one) => one.includes(": Starting: "));
    };
    const failure = await this.page.evaluate(start, {
      ...this.options,
      seats,
      world: JSON.stringify(world),
    });
    if (failure) throw new Error(failure);
  }

  /**
   * Waits until no write, delivery, template or render is in flight. Held deliveries do not count.
   */
  settle() {
    return this.page.evaluate(() => window.practiceTable.activity.settle());
  }

  /** Queues faces for the next dice that any seat rolls. After them, dice are random. */
  async scriptDice(...faces: (number | number[])[]) {
    await this.page.evaluate(
      (script) => window.practiceTable.dice.script.push(...script),
      faces.flat(),
    );
  }

  diceRolled() {
    return this.page.evaluate(() => window.practiceTable.dice.rolled);
  }

  diceLeft() {
    return this.page.evaluate(() => window.practiceTable.dice.script);
  }

  async addSeat(which: SeatKey | SeatOptions) {
    const seat = this.seat(which);
    await this.page.evaluate(
      (options) => window.practiceTable.addSeat(options, document.body),
      seat.options,
    );
    await this.settle();
    await this.showAllSeats();
    return seat;
  }

  /**
   * A window is fixed in its seat, so a click cannot scroll to one in a seat that is off the
   * screen.
   */
  async showAllSeats() {
    const { width, height } = this.page.viewportSize();
    const needed =
      (await this.page.evaluate(() => document.querySelectorAll(".stacked iframe").length)) *
      SEAT_HEIGHT;
    if (needed > height) await this.page.setViewportSize({ width, height: needed });
  }

  async failNextWrite(match: { documentName?: DocumentName; userId?: string } = {}) {
    await this.page.evaluate((asked) => void (window.practiceTable.store.failNext = asked), match);
  }

  /** Stops the store's clock so that writes tie; null starts it again. */
  async freezeClock(time: number | null = Date.now()) {
    await this.page.evaluate((at) => void (window.practiceTable.store.frozenAt = at), time);
  }

  /** Accepted writes since the page loaded. */
  writes() {
    return this.page.evaluate(() => window.practiceTable.store.writes);
  }

  bytesWritten() {
    return this.page.evaluate(() => window.practiceTable.store.bytesWritten);
  }

  async storedBytes() {
    return Buffer.byteLength(JSON.stringify(await this.dump()));
  }

  async dump(): Promise<WorldData> {
    return JSON.parse(
      await this.page.evaluate(() => JSON.stringify(window.practiceTable.store.world)),
    );
  }

  /** Loads the page again with the same seats and world. */
  async reload() {
    await this.settle();
    this.#problems = await this.takeProblems();
    const seats = await this.page.evaluate(() =>
      [...window.practiceTable.seats.values()].map((seat) => seat.options),
    );
    const world = this.options.persist ? ({} as WorldData) : await this.dump();
    await this.page.goto(this.#address);
    // A persistent table must find its world in the browser's storage.
    await this.launch(world, seats);
  }

  /** Returns and forgets the problems so far, for a test that expects some. */
  async takeProblems() {
    const reported = await this.page.evaluate(() => window.practiceTable?.problems.splice(0) ?? []);
    const own = this.#problems
      .splice(0)
      .filter((one) => !reported.some((other) => other.includes(one.replace("Page error: ", ""))));
    return [...new Set([...own, ...reported])];
  }

  /**
   * Throws if there was a page error, a swallowed exception, a missing file or a missing language
   * key.
   */
  async close() {
    if (this.#closed) return;
    this.#closed = true;
    try {
      await this.settle();
      const problems = await this.takeProblems();
      if (problems.length > 0) throw new Error(`The table had problems:\n${problems.join("\n")}`);
    } finally {
      await this.giveUpPage();
    }
  }
}
