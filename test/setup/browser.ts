import { provideBrowser } from "../../tools/shared/browser.js";

// Vitest starts its workers afterwards, so they inherit the variable.
export default function setup() {
  process.env.CHROME_PATH = provideBrowser();
}
