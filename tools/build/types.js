import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BUILD } from "../shared/paths.js";
import { runDependency } from "../shared/run.js";

const TYPES = join(BUILD, "types");
const RELATIVE_IMPORT = /(?<=(?:from |import |import\()")\.[^"]*(?=")/g;

/**
 * Our sources import without extensions, which a project that resolves modules as Node does cannot follow.
 * @param {string} file
 * @returns {void}
 */
function addExtensions(file) {
  const declarations = readFileSync(file, "utf8").replace(RELATIVE_IMPORT, (path) =>
    existsSync(join(dirname(file), `${path}.d.ts`)) ? `${path}.js` : `${path}/index.js`,
  );
  writeFileSync(file, declarations);
}

/**
 * Writes the declarations of the package's exports.
 * @returns {void}
 */
export function buildTypes() {
  rmSync(TYPES, { recursive: true, force: true });
  if (!runDependency("typescript", ["--project", "tsconfig.types.json"])) {
    throw new Error("Could not write the type declarations.");
  }
  for (const path of readdirSync(TYPES, { recursive: true, encoding: "utf8" })) {
    if (path.endsWith(".d.ts")) addExtensions(join(TYPES, path));
  }
}
