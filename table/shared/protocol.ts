/** What the page and its seats say to each other. Documents cross only as JSON text. */
import type { Data } from "./data";

export const SYSTEM_ID = "cross-purposes";
export const ADDON_ID = "cross-purposes-wod5e";

export const COLLECTIONS = {
  User: "users",
  Setting: "settings",
  Item: "items",
  Actor: "actors",
  Scene: "scenes",
  Combat: "combats",
  Macro: "macros",
  ChatMessage: "messages",
  ActiveEffect: "effects",
  Token: "tokens",
  Combatant: "combatants",
} as const;
export type DocumentName = keyof typeof COLLECTIONS;

/** In the order in which a seat loads them. */
export const WORLD_DOCUMENTS = [
  "User",
  "Setting",
  "Item",
  "Actor",
  "Scene",
  "Combat",
  "Macro",
  "ChatMessage",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type WorldData = Record<(typeof COLLECTIONS)[WorldDocumentName], Data[]>;

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export interface Write {
  action: "create" | "update" | "delete";
  documentName: DocumentName;
  parentUuid: string | null;
  /** Whole documents, diffs or nothing more than the `_id`, which all of them have. */
  entries: Data[];
  options: Data;
}

export type Delivery =
  | { kind: "write"; write: Write; userId: string; ticket: string }
  | { kind: "refusal"; reason: string; ticket: string }
  | { kind: "presence"; userId: string; active: boolean };

export type Generation = 13 | 14;
export type Theme = "dark" | "light";

export interface SeatOptions {
  /** The iframe's name. */
  name: string;
  userId: string;
  language?: string;
  canvas?: boolean;
  /** Milliseconds by which this seat's clock is ahead. */
  clockSkew?: number;
}

export interface TableOptions {
  generation: Generation;
  theme: Theme;
  language: string;
  canvas: boolean;
  modules: string[];
  /** The id of a system that is played in place of ours. */
  guest?: string;
}

export interface Link {
  setup: TableOptions & Required<SeatOptions>;
  /** The world as JSON, once: later changes are delivered. */
  takeWorld(): string;
  activeUserIds: string[];
  send(write: string, ticket: string): void;
  /** Deliveries wait until the seat listens. */
  listen(receive: (delivery: string) => void): void;
  rollDie(faces: number): number;

  fetchText: (path: string) => Promise<string>;
  /** Keeps the table from counting as settled until the work ends. */
  track(work: Promise<unknown>): void;
  report(problem: string): void;
  /** Tells the page that the seat has a new message, or needs room for a window. */
  signal(event: "message" | "window"): void;
}

/** The id of a world setting's record. A dot in it would read as a step of a UUID. */
export function settingId(key: string): string {
  return key.replaceAll(".", ":");
}

export function uuidOf(write: Write, entry: Data): string {
  const own = `${write.documentName}.${String(entry._id)}`;
  return write.parentUuid ? `${write.parentUuid}.${own}` : own;
}

export function stepsOf(uuid: string): [DocumentName, string][] {
  const parts = uuid.split(".");
  return parts.flatMap((name, index): [DocumentName, string][] =>
    index % 2 === 0 ? [[name as DocumentName, parts[index + 1] ?? ""]] : [],
  );
}
