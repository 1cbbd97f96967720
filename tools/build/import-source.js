import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "../shared/paths.js";

/**
 * Loads a TypeScript module afresh, which Node 20 cannot do by itself.
 * @param {string} path under src/
 * @returns {Promise<unknown>} its exports
 */
export async function importSource(path) {
  /** @type {{ module: unknown }} */
  const { module } = await runnerImport(join(ROOT, "src", path), { root: ROOT, logLevel: "warn" });
  return module;
}
