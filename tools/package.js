import "./build.js";
import { writeFileSync } from "node:fs";
import { DIST, ZIP } from "./shared/paths.js";

const { zipFolder } = await import("./build/zip.js");
writeFileSync(ZIP, zipFolder(DIST));
console.log(`Wrote ${ZIP}`);
