import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";
import { alias } from "./source-alias.config.ts";
import { findPostgres } from "./tests/support/postgres.ts";

const storageTests = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".test.ts"))
  .map((name) => `src/${name.replaceAll("\\", "/")}`)
  .filter((path) => /\btest(Storage|History)\(/.test(readFileSync(path, "utf8")));

const everything = { name: "main", include: ["src/**/*.test.{ts,tsx}", "tests/**/*.test.ts"] };
const onPostgres = {
  name: "postgres",
  include: storageTests,
  env: { TEST_DATABASE: "postgres" },
  // Loading the modules again for each file would take longer than the tests.
  isolate: false,
};

export default defineConfig({
  resolve: { alias },
  test: {
    globalSetup: ["tests/support/postgres-setup.ts"],
    // The tests mostly wait for servers, so more of them can run than there are cores.
    maxWorkers: 4,
    projects: (findPostgres() ? [everything, onPostgres] : [everything]).map((project) => ({
      resolve: { alias },
      test: {
        ...project,
        setupFiles: ["tests/support/seed-properties.ts"],
        testTimeout: 60_000,
        hookTimeout: 60_000,
      },
    })),
  },
});
