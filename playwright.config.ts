import { defineConfig } from "@playwright/test";
import { findChromium } from "./scripts/find-chromium.js";

export default defineConfig({
  testDir: "tests/e2e",
  globalSetup: "./tests/support/build-setup.ts",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // Only a failing test waits this long, so the limits suit the slowest machine.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    launchOptions: { executablePath: findChromium() },
  },
});
