import { defineConfig } from "vitest/config";

// The timeouts only catch a hang: no test measures speed.
const PATIENT = { testTimeout: 60_000, hookTimeout: 60_000 };

// Random play makes short-lived objects by the million, and is quicker with more room for them.
const IN_NODE = { ...PATIENT, execArgv: ["--max-semi-space-size=64"] };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // The files of one worker share their imports, so a test that mocks a module must reset them.
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], isolate: false, ...IN_NODE } },
      {
        test: {
          name: "simulation",
          include: ["test/simulation/**/*.test.ts"],
          isolate: false,
          ...IN_NODE,
        },
      },
      { test: { name: "package", include: ["test/package/**/*.test.ts"], ...PATIENT } },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          // The files of one worker share its browser.
          isolate: false,
          globalSetup: "test/setup/browser.ts",
          testTimeout: 120_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
});
