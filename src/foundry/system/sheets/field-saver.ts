/** Writes a sheet's fields one at a time, and holds on to each until it is stored. */
import type { FormValues } from "../../../view/forms/form-view";
import { inBackground } from "../../feedback";

/** What a field stores. */
export type FieldValue = string | number | boolean | null;

/** A value on its way to the store, with the text that its field shows meanwhile. */
export interface Edit {
  typed: string;
  value: FieldValue;
  /** Set for a keystroke, which need not be written once a later one is waiting. */
  skippable: boolean;
}

interface Store {
  save(name: string, value: FieldValue): Promise<unknown>;
  redraw(): Promise<unknown>;
}

/** The queue of one sheet's writes. */
export class FieldSaver {
  readonly #store: Store;
  /** The latest edit of each field that is waiting, in flight or has failed. */
  readonly #unsaved = new Map<string, Edit>();
  readonly #failed = new Set<string>();
  #turns: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.#store = store;
  }

  /** The fields whose last write failed. */
  get failed(): ReadonlySet<string> {
    return this.#failed;
  }

  /** The text of each field that is not stored yet. */
  typed(): FormValues {
    return Object.fromEntries([...this.#unsaved].map(([name, { typed }]) => [name, typed]));
  }

  /**
   * Edits come faster than a server answers, so each waits to start from what the one before it
   * left.
   */
  inTurn<T>(task: () => Promise<T>): Promise<T> {
    const done = this.#turns.then(task);
    this.#turns = Promise.allSettled([done]);
    return done;
  }

  async save(name: string, edit: Edit): Promise<void> {
    this.#unsaved.set(name, edit);
    await this.inTurn(async () => {
      if (edit.skippable && this.#unsaved.get(name) !== edit) return;
      await this.#write(name, edit);
    });
  }

  async saveAgain(name: string): Promise<void> {
    const edit = this.#unsaved.get(name);
    if (edit && this.#failed.delete(name)) await this.save(name, edit);
  }

  /** Gives up a value that failed to save. */
  discard(name: string): void {
    if (this.#failed.delete(name)) this.#unsaved.delete(name);
  }

  async #write(name: string, edit: Edit): Promise<void> {
    try {
      await this.#store.save(name, edit.value);
      this.#failed.delete(name);
      if (this.#unsaved.get(name) === edit) this.#unsaved.delete(name);
    } catch (error) {
      // The field already says so, and a notice for every keystroke would bury the screen.
      if (this.#failed.has(name)) return console.error(error);
      this.#failed.add(name);
      throw error;
    } finally {
      inBackground(this.#store.redraw());
    }
  }
}
