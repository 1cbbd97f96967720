import type { Locator } from "playwright-core";
import type { Records } from "../../../table/foundry/records";
import type { ReleaseOrder } from "../../../table/host/connection";
import type { SeatOptions } from "../../../table/shared/protocol";
import type { Table } from "./table";

/**
 * One user's browser tab. Every action waits for the table to settle. Tokens and actors go by name.
 */
export class Seat {
  constructor(
    private readonly table: Table,
    readonly options: SeatOptions,
  ) {}

  get name() {
    return this.options.name;
  }

  get userId() {
    return this.options.userId;
  }

  get frame() {
    const frame = this.table.page
      .frames()
      .find((one) => one.name() === this.name && !one.isDetached());
    if (!frame) throw new Error(`${this.name} is not at the table.`);
    return frame;
  }

  locator(selector: string) {
    return this.frame.locator(selector);
  }

  /**
   * Runs in the seat, where `game`, `CONFIG` and the rest are globals. Return plain data, not
   * documents.
   */
  async evaluate<R, A = undefined>(run: (arg: A) => R | Promise<R>, arg?: A): Promise<R> {
    const result = await this.frame.evaluate(run as (arg: unknown) => R, arg);
    await this.table.settle();
    return result;
  }

  async click(target: Locator, options?: Parameters<Locator["click"]>[0]) {
    // Settling waits for all that a click in a seat can start.
    await target.click({ noWaitAfter: true, ...options });
    await this.table.settle();
  }

  /** Clicks the button with this accessible name, in the whole seat or in `within`. */
  press(name: string | RegExp, within = this.locator("body")) {
    return this.click(within.getByRole("button", { name, exact: true }));
  }

  get messages() {
    return this.locator("#chat .chat-message");
  }

  get lastMessage() {
    return this.messages.last();
  }

  get windows() {
    return this.locator(".application");
  }

  token(name: string) {
    return this.locator(`[data-token-name=${JSON.stringify(name)}]`);
  }

  /** Targets exactly these tokens, even under an open window. */
  target(...names: string[]) {
    return this.evaluate((wanted) => {
      for (const token of [...game.user.targets]) token.setTarget(false, { releaseOthers: false });
      for (const name of wanted)
        canvas.scene.tokens.getName(name).object.setTarget(true, { releaseOthers: false });
    }, names);
  }

  /** Selects exactly these tokens. */
  select(...names: string[]) {
    return this.evaluate((wanted) => {
      for (const token of canvas.tokens.controlled) token.release();
      for (const name of wanted)
        canvas.scene.tokens.getName(name).object.control({ releaseOthers: false });
    }, names);
  }

  /** The UUID of the actor of the token with this name, or else of the world actor. */
  actorUuid(name: string): Promise<string> {
    return this.frame.evaluate((wanted) => {
      const token = game.scenes.contents
        .flatMap((scene) => scene.tokens.contents)
        .find((one) => one.name === wanted);
      const actor = token?.actor ?? game.actors.getName(wanted);
      if (!actor) throw new Error(`No token or actor is named ${wanted}.`);
      return actor.uuid;
    }, name);
  }

  async openSheet(name: string) {
    const open = async (uuid: string) =>
      (await fromUuidSync(uuid).sheet.render({ force: true })).id;
    return this.locator(`[id="${await this.evaluate(open, await this.actorUuid(name))}"]`);
  }

  async updateActor(name: string, changes: object) {
    const uuid = await this.actorUuid(name);
    await this.evaluate(
      async (given) => void (await fromUuidSync(given.uuid).update(given.changes)),
      {
        uuid,
        changes,
      },
    );
  }

  closeWindows() {
    return this.evaluate(async () => {
      for (const app of [...foundry.applications.instances.values()]) await app.close();
    });
  }

  /** The bar as it is drawn. */
  async bar(token: string, bar: 1 | 2 = 1) {
    const drawn = this.token(token).locator(`[data-bar="bar${bar}"]`);
    const read = (all: HTMLElement[]) =>
      all.map(({ dataset }) => ({ value: Number(dataset.value), max: Number(dataset.max) }));
    const found = await drawn.evaluateAll(read);
    if (found.length !== 1)
      throw new Error(`${this.name} sees ${found.length} of bar ${bar} on ${token}.`);
    return found[0];
  }

  /** "3" sets the bar; "-2" and "+1" change it. */
  async typeInBar(token: string, text: string, bar: 1 | 2 = 1) {
    await this.#enter(this.token(token).locator(`[data-bar="bar${bar}"] input`), text);
  }

  /** The conditions and lasting powers that are drawn on a token. */
  icons(token: string) {
    return this.token(token).locator("[data-icon]").allTextContents();
  }

  statuses(token: string) {
    return this.token(token)
      .locator("[data-status]")
      .evaluateAll((all) => all.map((one) => one.dataset.status));
  }

  async toggleStatus(token: string, id: string) {
    await this.token(token).locator("select").selectOption(id);
    await this.table.settle();
  }

  say(text: string) {
    return this.#enter(this.locator("#chat-message"), text);
  }

  /** Chooses who sees this seat's rolls, on either generation. */
  async setMode(mode: "public" | "gm" | "blind" | "self") {
    await this.locator(".table-chat-form select").selectOption({
      index: ["public", "gm", "blind", "self"].indexOf(mode),
    });
  }

  setSetting(key: string, value: unknown) {
    return this.evaluate((given) => game.settings.set(game.system.id, given.key, given.value), {
      key,
      value,
    });
  }

  async messageMenu(
    message: Locator,
    entry: "Pop out" | "Reveal to everyone" | "Make private" | "Delete",
  ) {
    await message.click({ button: "right", position: { x: 4, y: 4 } });
    await this.press(entry, this.locator("#context-menu"));
  }

  /** Returns the second copy. */
  async popOut(message: Locator) {
    const id = await message.getAttribute("data-message-id");
    await this.messageMenu(message, "Pop out");
    return this.locator(`#chat-popout-${id} .chat-message`);
  }

  /** Drags between two elements of this seat, even if a window covers one. */
  async drag(from: Locator, to: Locator) {
    const dataTransfer = await this.frame.evaluateHandle(() => new DataTransfer());
    await from.dispatchEvent("dragstart", { dataTransfer });
    await to.dispatchEvent("drop", { dataTransfer });
    await this.table.settle();
  }

  viewScene(name: string) {
    return this.evaluate(async (wanted) => void (await game.scenes.getName(wanted).view()), name);
  }

  records(): Promise<Records> {
    return this.frame.evaluate(() => practiceSeat.records);
  }

  async notifications() {
    return (await this.records()).notifications;
  }

  setAnimationDuration(milliseconds: number) {
    return this.evaluate(
      (duration) => void (practiceSeat.animation.duration = duration),
      milliseconds,
    );
  }

  /** Holds everything that the store sends this seat, the answers to its own writes included. */
  hold() {
    return this.table.page.evaluate(
      (name) => window.practiceTable.connectionOf(name).hold(),
      this.name,
    );
  }

  held() {
    return this.table.page.evaluate(
      (name) => window.practiceTable.connectionOf(name).waiting,
      this.name,
    );
  }

  /**
   * Delivers all that is held, in order or "reversed". A list of places delivers only those, and
   * keeps holding.
   */
  async release(order?: ReleaseOrder) {
    await this.table.page.evaluate(
      (given) => window.practiceTable.connectionOf(given.name).release(given.order),
      {
        name: this.name,
        order,
      },
    );
    await this.table.settle();
  }

  async drop() {
    await this.table.page.evaluate((name) => window.practiceTable.dropSeat(name), this.name);
    await this.table.settle();
  }

  async reload() {
    await this.drop();
    await this.table.addSeat(this.options);
  }

  screenshot(path: string) {
    return this.table.page.locator(`iframe[name="${this.name}"]`).screenshot({ path });
  }

  async #enter(input: Locator, text: string) {
    await input.fill(text);
    await this.table.page.keyboard.press("Enter");
    await this.table.settle();
  }
}
