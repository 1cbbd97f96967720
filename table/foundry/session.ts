/** This seat's line to the table, and what the stand-in knows that Foundry's API does not show. */
import type {} from "../host/launch";
import type { WorldData } from "../shared/protocol";
import { World } from "../shared/world";

export const link = window.parent.practiceTable.connect(window.name);
export const { setup, fetchText } = link;
export const isV14 = setup.generation === 14;
/** Another's system is held only to what Foundry itself refuses. */
export const hasGuest = setup.guest !== undefined;
export const replica = new World(JSON.parse(link.takeWorld()) as WorldData);
export const activeUserIds = new Set(link.activeUserIds);

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, unknown>>;
  packs?: { name: string; label: string; type: string }[];
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  initiative?: string;
}

/** Filled from system.json before the system's code loads. */
export const manifest: Manifest = { id: "", title: "", version: "" };

/** The system, then each module that is loaded from files. */
export const packages: { folder: string; manifest: Manifest; layer: "system" | "modules" }[] = [];
const STAGES = ["load", "init", "i18nInit", "setup", "ready"] as const;
export type Stage = (typeof STAGES)[number];
let stage: Stage = "load";

export function enterStage(next: Stage): void {
  stage = next;
}

export function hasReached(wanted: Stage): boolean {
  return STAGES.indexOf(stage) >= STAGES.indexOf(wanted);
}

export function tracked<T>(work: Promise<T>): Promise<T> {
  link.track(work);
  // Tracking counts as handling, so the caller gets a fresh promise whose rejection can still go
  // unhandled.
  return work.then((value) => value);
}

/** For errors that Foundry logs and swallows. Tests fail on them. */
export function reportProblem(where: string, error: unknown): void {
  console.error(where, error);
  link.report(
    `${where}: ${error instanceof Error ? (error.stack ?? error.message) : String(error)}`,
  );
}

export function guarded<T>(where: string, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    reportProblem(where, error);
    return undefined;
  }
}
