import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll } from "vitest";
import { type ServedTable, serveTable } from "../../../src/cli/serve";

let shared: Promise<[Browser, ServedTable]> | undefined;

/** One browser and one server for each test file. */
export async function sharedBrowser() {
  shared ??= Promise.all([
    chromium.launch({ executablePath: process.env.CHROME_PATH, args: ["--disable-gpu"] }),
    serveTable({ port: 0 }),
  ]);
  const [browser, server] = await shared;
  return { browser, url: server.url };
}

/** A new window costs more than most tests do, so a table that has closed leaves its own for the next. */
const idlePages: Page[] = [];

/** Gives a page, and the way to give it up. One of its `own` shares no storage or routes with any other. */
export async function borrowPage(own: boolean) {
  const { browser } = await sharedBrowser();
  const page = (own ? undefined : idlePages.pop()) ?? (await browser.newPage());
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

async function closeBrowser() {
  idlePages.length = 0;
  const open = await shared;
  shared = undefined;
  await Promise.all(open?.map((one) => one.close()) ?? []);
}

afterAll(closeBrowser);
