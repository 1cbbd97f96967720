import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { provideBrowser } from "../../../tools/shared/browser.js";

const DOWNLOADED = join("/cache", "chrome");
const FROM_APT = join("/usr/bin", "chromium-headless-shell");

function computerWith({ files = [], aptGives = [], downloadGives = [], ...rest }) {
  const present = new Set(files);
  const tried = [];
  const installer = (name, gives) => () => {
    tried.push(name);
    for (const file of gives) present.add(file);
  };
  return {
    platform: "linux",
    env: { PATH: ["/bin", "/usr/bin"].join(delimiter) },
    canUseApt: true,
    downloadPath: DOWNLOADED,
    hasFile: (path) => present.has(path),
    installWithApt: installer("apt", aptGives),
    download: installer("download", downloadGives),
    tried,
    ...rest,
  };
}

test.each([
  ["linux", { PATH: "/usr/bin" }, "/usr/bin/chromium"],
  ["linux", { PATH: "/opt/bin" }, "/opt/bin/google-chrome"],
  ["linux", { PATH: "/usr/bin" }, "/usr/bin/microsoft-edge"],
  ["linux", {}, DOWNLOADED],
  ["darwin", {}, "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"],
  ["darwin", { HOME: "/Users/a" }, "/Users/a/Applications/Chromium.app/Contents/MacOS/Chromium"],
  ["win32", { "PROGRAMFILES(X86)": "/x86" }, "/x86/Microsoft/Edge/Application/msedge.exe"],
  ["win32", { LOCALAPPDATA: "/local" }, "/local/Google/Chrome/Application/chrome.exe"],
])("on %s with %j, finds %s and installs nothing", (platform, env, path) => {
  const computer = computerWith({ platform, env, files: [join(path)] });
  expect(provideBrowser(computer)).toBe(join(path));
  expect(computer.tried).toEqual([]);
});

test("CHROME_PATH comes first, and a wrong one is an error rather than a hint", () => {
  const files = ["/mine", FROM_APT];
  const env = { PATH: "/usr/bin" };
  expect(provideBrowser(computerWith({ files, env: { ...env, CHROME_PATH: "/mine" } }))).toBe(
    "/mine",
  );
  expect(() =>
    provideBrowser(computerWith({ files, env: { ...env, CHROME_PATH: "/typo" } })),
  ).toThrow('CHROME_PATH is "/typo"');
});

test.each([
  ["root on Debian uses apt", { aptGives: [FROM_APT] }, FROM_APT, ["apt"]],
  [
    "anyone else downloads",
    { canUseApt: false, downloadGives: [DOWNLOADED] },
    DOWNLOADED,
    ["download"],
  ],
  [
    "a failed apt falls back on the download",
    { downloadGives: [DOWNLOADED] },
    DOWNLOADED,
    ["apt", "download"],
  ],
])("with no browser, %s", (_name, facts, path, tried) => {
  const computer = computerWith(facts);
  expect(provideBrowser(computer)).toBe(path);
  expect(computer.tried).toEqual(tried);
});

test("when nothing can be installed, the error says what to install", () => {
  expect(() => provideBrowser(computerWith({}))).toThrow(/Chromium, Chrome or Edge.*CHROME_PATH/);
});
