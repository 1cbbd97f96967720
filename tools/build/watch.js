import { existsSync, readdirSync, statSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST, ROOT } from "../shared/paths.js";
import { importSource } from "./import-source.js";
import { buildSystem, COPIED } from "./system.js";

const SOURCES = ["src", "styles", ...COPIED];
const POLL_MS = 300;

/**
 * Changes when any file under these names does. Polling misses no edit made during a build, however an editor saves.
 * @param {string[]} names
 * @returns {string}
 */
function fingerprint(names) {
  const paths = names.map((name) => join(ROOT, name)).filter(existsSync);
  const inside = paths
    .filter((path) => statSync(path).isDirectory())
    .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path)));
  return [...paths, ...inside]
    .map((path) => `${path} ${String(statSync(path, { throwIfNoEntry: false })?.mtimeMs)}`)
    .join();
}

/**
 * Builds the system into Foundry, and again after every change, until the process is stopped.
 * @param {string[]} args the user data folder, if it is not in the usual place
 * @returns {Promise<never>}
 */
export async function watchIntoFoundry([named, extra]) {
  if (extra !== undefined) throw new Error(`Unexpected "${extra}". Put a path with spaces in quotes.`);
  const { foundryFolder } = /** @type {typeof import("../../src/cli/foundry-folder")} */ (
    await importSource("cli/foundry-folder.ts")
  );
  const { installSystem } = /** @type {typeof import("../../src/cli/install")} */ (
    await importSource("cli/install.ts")
  );
  const userData = foundryFolder(named);
  let built = "";
  /** @type {{ target: string, packs: string } | undefined} */
  let installed;
  for (;;) {
    while (fingerprint(SOURCES) === built) await sleep(POLL_MS);
    built = fingerprint(SOURCES);
    const packs = fingerprint(["src/packs"]);
    try {
      await buildSystem();
      // A running world holds its packs open, so they are replaced only when their sources change.
      if (installed?.packs === packs) {
        await cp(DIST, installed.target, { recursive: true, filter: (path) => path !== join(DIST, "packs") });
      } else installed = { target: await installSystem(DIST, userData), packs };
      console.log(`Built into ${installed.target}. Watching for changes.`);
    } catch (error) {
      console.error(`${String(error)}\nFoundry's copy was not updated. Watching for changes.`);
    }
  }
}
