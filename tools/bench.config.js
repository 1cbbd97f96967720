import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["bench/*.bench.ts"],
    globalSetup: "test/setup/browser.ts",

    env: { PAINTED: "true" },
    // One file at a time, each in a process of its own, so that none disturbs another's figures.
    fileParallelism: false,
    disableConsoleIntercept: true,
    testTimeout: 900_000,
    hookTimeout: 900_000,
  },
});
