import { cpSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { PACKS } from "../../src/packs";
import system from "../../system.json";
import { DIST } from "../../tools/shared/paths.js";
import { filesIn, temporaryFolder } from "../setup/folders";

const files = filesIn(DIST);

test("the system and the npm package have one version", () => {
  expect(system.version).toBe(version);
});

test.each([
  [".js", 240_000],
  [".css", 30_000],
])("all %s stays under %d bytes", (extension, limit) => {
  const matching = Object.keys(files).filter((path) => path.endsWith(extension));
  expect(matching).toContain(`cross-purposes${extension}`);
  expect(matching.reduce((bytes, path) => bytes + files[path].length, 0)).toBeLessThan(limit);
});

test("the manifest names exactly the packs that are built", () => {
  expect(system.packs.map(({ path }) => path).sort()).toEqual(PACKS.map(({ name }) => `packs/${name}`).sort());
});

test.each(PACKS)("the pack $name reads back whole", async ({ name, documents }) => {
  // Opening a pack writes to it.
  const [copy, extracted] = [temporaryFolder(), temporaryFolder()];
  cpSync(join(DIST, "packs", name), copy, { recursive: true });
  await extractPack(copy, extracted);
  const byId = (list) => Object.fromEntries(list.map((document) => [document._id, document]));
  const read = Object.values(filesIn(extracted)).map((bytes) => JSON.parse(Buffer.from(bytes, "latin1").toString()));
  expect(byId(read)).toMatchObject(JSON.parse(JSON.stringify(byId(documents))));
  expect(read).toHaveLength(documents.length);
});
