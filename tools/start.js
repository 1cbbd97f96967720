import "./build.js";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { BUILD } from "./shared/paths.js";

// The command reads this process's own arguments.
await import(pathToFileURL(join(BUILD, "cli", "main.js")).href);
