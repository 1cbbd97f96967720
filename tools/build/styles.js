import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { bundle } from "lightningcss";
import { DIST, ROOT } from "../shared/paths.js";

/** @returns {Promise<void>} */
export async function buildStyles() {
  const { code, warnings } = bundle({
    filename: join(ROOT, "styles", "index.css"),
    minify: true,
    // The sources sit in styles/, one folder deeper than the built sheet.
    visitor: { Url: (link) => ({ ...link, url: link.url.replace(/^\.\.\//, "") }) },
  });
  for (const { loc, message } of warnings) console.warn(`${loc.filename}:${loc.line}: ${message}`);
  await writeFile(join(DIST, "cross-purposes.css"), code);
}
