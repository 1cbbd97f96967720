import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { run, runDependency } from "./run.js";

/**
 * What the search and the installers need of a computer.
 * @typedef {object} Computer
 * @property {NodeJS.Platform} platform
 * @property {NodeJS.ProcessEnv} env
 * @property {boolean} canUseApt
 * @property {string} downloadPath where Playwright keeps its own Chromium
 * @property {(path: string) => boolean} hasFile
 * @property {() => void} installWithApt
 * @property {() => void} download
 */

const COMMANDS = [
  // The same engine without the browser around it, which takes a fifth off the tests' time.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

/** @returns {Computer} */
function thisComputer() {
  return {
    platform: process.platform,
    env: process.env,
    canUseApt: process.getuid?.() === 0 && existsSync("/etc/debian_version"),
    downloadPath: chromium.executablePath(),
    hasFile: (path) => existsSync(path) && statSync(path).isFile(),
    installWithApt() {
      // One unreachable source fails the update, yet the others may still have the package.
      run("apt-get", ["update"]);
      run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium-headless-shell"], {
        DEBIAN_FRONTEND: "noninteractive",
      });
    },
    download() {
      runDependency("playwright-core", ["install", "--no-shell", "chromium"]);
    },
  };
}

/**
 * @param {(string | undefined)[]} folders
 * @param {string[]} files
 * @returns {string[]}
 */
function within(folders, files) {
  return files.flatMap((file) => folders.flatMap((folder) => (folder ? [join(folder, file)] : [])));
}

/**
 * @param {Computer} computer
 * @returns {string[]}
 */
function usualPlaces({ platform, env }) {
  const path = env.PATH?.split(delimiter) ?? [];
  if (platform === "win32") {
    const programs = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]];
    return [
      ...within(programs, WINDOWS_APPS),
      ...within(
        path,
        COMMANDS.map((name) => `${name}.exe`),
      ),
    ];
  }
  if (platform !== "darwin") return within(path, COMMANDS);
  const apps = MAC_APPS.map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
  return [...within(["/", env.HOME], apps), ...within(path, COMMANDS)];
}

/**
 * Finds a browser for the tests, installing one if it must.
 * @param {Computer} [computer]
 * @returns {string} its path
 */
export function provideBrowser(computer = thisComputer()) {
  const chosen = computer.env.CHROME_PATH;
  if (chosen) {
    if (computer.hasFile(chosen)) return chosen;
    throw new Error(
      `CHROME_PATH is "${chosen}", which is not a file. Point it at Chromium, Chrome or Edge, or unset it.`,
    );
  }
  const places = [...usualPlaces(computer), computer.downloadPath];
  if (!places.some(computer.hasFile) && computer.canUseApt) computer.installWithApt();
  if (!places.some(computer.hasFile)) computer.download();
  const found = places.find(computer.hasFile);
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium, Chrome or Edge. None was found, and none could be installed. " +
      'Install one (on Debian, "sudo apt-get install chromium"), or set CHROME_PATH to its program file.',
  );
}
