import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isInstalled } from "../../../tools/shared/dependencies.js";
import { ROOT } from "../../../tools/shared/paths.js";
import { temporaryFolder } from "../../setup/folders";

const WANTED = {
  "": {},
  "node_modules/a": { version: "2.0.0" },
  "node_modules/mac": { version: "1.0.0", optional: true },
};

test.each([
  ["nothing", undefined, false],
  ["a package too few", {}, false],
  ["an older version", { "node_modules/a": { version: "1.0.0" } }, false],
  ["all but another platform's package", { "node_modules/a": { version: "2.0.0" } }, true],
])("a checkout with %s installed", (_name, packages, expected) => {
  const checkout = temporaryFolder({
    "package-lock.json": JSON.stringify({ packages: WANTED }),
    ...(packages && { "node_modules/.package-lock.json": JSON.stringify({ packages }) }),
  });
  expect(isInstalled(checkout)).toBe(expected);
});

test("the lock file ties no package to a registry or a git host", () => {
  const { packages } = JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8"));
  expect(Object.keys(packages)).toContain("node_modules/vite");
  expect(Object.keys(packages).filter((path) => "resolved" in packages[path])).toEqual([]);
});
