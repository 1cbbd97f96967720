import type { SeatOptions, TableOptions } from "../shared/protocol";
import type { Table } from "./table";

/** How a test asks for a table. Without one, the page opens the saved world or the whole sample. */
export interface Launch extends TableOptions {
  seats: SeatOptions[];
  /** Whether the world is kept in the browser's storage. A saved world wins over `world`. */
  persist: boolean;
  /** `stacked` shows every seat at full size, one under another. */
  layout: "stacked" | "page";
  /** The world as JSON. */
  world: string;
}

declare global {
  interface Window {
    practiceTable: Table;
    /** Present when the page is opened with `?manual`. */
    launchTable?: (launch: Launch) => Promise<void>;
  }
}
