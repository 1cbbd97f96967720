import { defineConfig } from "vitest/config";

// The timeouts only catch a hang: no test measures speed.
const PATIENT = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      // These tests change no shared state, so the files can share their imports.
      { test: { name: "unit", include: ["test/unit/**/*.test.ts"], isolate: false, ...PATIENT } },
      { test: { name: "simulation", include: ["test/simulation/**/*.test.ts"], ...PATIENT } },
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
