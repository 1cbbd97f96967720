import { type Browser, chromium, type Page } from "playwright-core";

let browser: Promise<Browser> | undefined;

/**
 * One browser for all the files that a worker runs. Playwright closes it when the worker is told to
 * end.
 */
function sharedBrowser() {
  return (browser ??= chromium.launch({
    executablePath: process.env.CHROME_PATH,
    args: ["--disable-gpu"],
  }));
}

/**
 * A page that is wholly transparent is laid out and takes clicks as ever, but is not painted, which
 * without a GPU is an eighth of a test's time. Screenshots and benchmarks need it painted.
 */
function leaveUnpainted() {
  if (window !== top) return;
  const styles = new CSSStyleSheet();
  styles.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [styles];
}

async function newPage() {
  const page = await (await sharedBrowser()).newPage();
  if (!process.env.SCREENSHOTS && !process.env.PAINTED) await page.addInitScript(leaveUnpainted);
  return page;
}
/**
 * A new window costs more than most tests do, so a table that has closed leaves its own for the
 * next.
 */
const idlePages: Page[] = [];

/** Gives a page, and the way to give it up. One of its `own` shares no storage with any other. */
export async function borrowPage(own: boolean) {
  const page = (own ? undefined : idlePages.pop()) ?? (await newPage());
  page.setDefaultTimeout(15_000);
  async function giveUp() {
    if (own) return page.close();
    await page.removeAllListeners();
    await page.emulateMedia({ reducedMotion: null });
    await page.mouse.move(0, 0);
    await page.evaluate(() => {
      document.body.replaceChildren();
      localStorage.clear();
    });
    idlePages.push(page);
  }
  return { page, giveUp };
}
