import { defineConfig } from "vitest/config";
import { alias } from "./source-alias.config.ts";

export default defineConfig({
  resolve: { alias },
  test: {
    include: ["src/**/*.test.{ts,tsx}", "tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed-properties.ts"],
    globalSetup: ["tests/support/postgres-setup.ts"],
    // The tests mostly wait for servers, so more of them can run than there are cores.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
