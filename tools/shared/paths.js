import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");
export const BUILD = join(ROOT, "build");
export const ZIP = join(ROOT, "cross-purposes.zip");
