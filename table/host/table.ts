import { element } from "../shared/element";
import type { Delivery, Link, SeatOptions, TableOptions, Write } from "../shared/protocol";
import { Activity, nextTask } from "./activity";
import type { Archive } from "./archive";
import { Connection } from "./connection";
import { DiceCup } from "./dice-cup";
import { fetchText } from "./files";
import type { Store } from "./store";

interface Seat {
  options: SeatOptions;
  frame: HTMLIFrameElement;
  connection?: Connection;
  started: () => void;
}

export type TableEvent = { kind: "message" | "window"; seat: string } | { kind: "write" };

/** The seats and the one store through which they talk. */
export class Table {
  readonly activity = new Activity();
  readonly dice = new DiceCup();
  /** Errors, swallowed hook exceptions and missing language keys, from every seat. */
  readonly problems: string[] = [];
  readonly seats = new Map<string, Seat>();
  onEvent: ((event: TableEvent) => void) | null = null;
  #inbox = Promise.resolve();

  constructor(
    readonly options: TableOptions,
    readonly store: Store,
    private readonly archive: Archive | null,
  ) {}

  /** Resolves when the seat has run its `ready` hook, or has failed to start. */
  addSeat(options: SeatOptions, place: Element): Promise<void> {
    if (this.seats.has(options.name)) throw new Error(`The seat "${options.name}" is taken.`);
    if (!this.store.world.find(`User.${options.userId}`))
      throw new Error(`No user has the id ${options.userId}.`);
    return new Promise((started) => {
      const frame = element("iframe", {
        name: options.name,
        title: options.name,
        src: "seat.html",
      });
      this.seats.set(options.name, { options, frame, started });
      place.append(frame);
    });
  }

  dropSeat(name: string): void {
    const seat = this.#seat(name);
    this.#disconnect(seat);
    seat.frame.remove();
    this.seats.delete(name);
  }

  connectionOf(name: string): Connection {
    const { connection } = this.#seat(name);
    if (!connection) throw new Error(`The seat "${name}" is not connected.`);
    return connection;
  }

  /** Called by each seat as it loads. */
  connect(name: string): Link {
    const seat = this.#seat(name);
    const { userId } = seat.options;
    this.#disconnect(seat);
    if (!this.#activeUserIds().includes(userId))
      this.#broadcast({ kind: "presence", userId, active: true });
    const connection = (seat.connection = new Connection(userId, this.activity));
    return {
      setup: { ...this.options, clockSkew: 0, ...seat.options },
      takeWorld: () => JSON.stringify(this.store.world),
      activeUserIds: this.#activeUserIds(),
      send: (write, ticket) => void this.submit(write, userId, ticket, connection),
      listen: (receive) => {
        connection.listen(receive);
        seat.started();
      },
      rollDie: (faces) => this.dice.roll(faces),
      fetchText,
      track: (work) => this.activity.track(work, connection),
      report: (problem) => this.problems.push(`${name}: ${problem}`),
      signal: (kind) => this.onEvent?.({ kind, seat: name }),
    };
  }

  /** Takes writes one at a time, in the order in which they were sent. */
  submit(text: string, userId: string, ticket = "", sender?: Connection): Promise<void> {
    this.#inbox = this.#inbox.then(nextTask).then(() => {
      const write = JSON.parse(text) as Write;
      try {
        this.store.commit(write, userId);
      } catch (error) {
        const refusal: Delivery = { kind: "refusal", reason: (error as Error).message, ticket };
        if (sender) sender.post(JSON.stringify(refusal));
        else this.problems.push(refusal.reason);
        return;
      }
      this.#broadcast({ kind: "write", write, userId, ticket });
      if (this.archive)
        this.activity.track(this.archive.save(this.store.world, write).catch(reportError));
      this.onEvent?.({ kind: "write" });
    });
    this.activity.track(this.#inbox);
    return this.#inbox;
  }

  #seat(name: string): Seat {
    const seat = this.seats.get(name);
    if (!seat) throw new Error(`No seat is named "${name}".`);
    return seat;
  }

  #activeUserIds(): string[] {
    return [...this.seats.values()].flatMap((seat) => seat.connection?.userId ?? []);
  }

  #disconnect(seat: Seat): void {
    if (!seat.connection) return;
    seat.connection.close();
    delete seat.connection;
    const { userId } = seat.options;
    if (!this.#activeUserIds().includes(userId))
      this.#broadcast({ kind: "presence", userId, active: false });
  }

  #broadcast(delivery: Delivery): void {
    const text = JSON.stringify(delivery);
    for (const seat of this.seats.values()) seat.connection?.post(text);
  }
}
