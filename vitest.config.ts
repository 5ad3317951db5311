import { rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { alias } from "./source-alias.config.ts";
import { findPostgres } from "./tests/support/postgres.ts";

const build = "tests/support/build-setup.ts";
const cluster = "tests/support/postgres-setup.ts";
const againstBuild = "tests/{server,release,webkit}/**";
const needsCluster = "**/*.postgres.test.ts";
const needsDatabase = "src/**/*.db.test.ts";
const mocksModules = "src/**/*.isolated.test.ts";

/** React as it ships, because its development build is far slower at drawing the dashboard. */
const production = { NODE_ENV: "production" };

/** The projects share what they have compiled. It lasts one run, so that it cannot go stale. */
const compiled = join(tmpdir(), `wolf-funnel-modules-${process.pid}`);
process.once("exit", () => rmSync(compiled, { recursive: true, force: true }));

/** A file's name and folder say what it needs. Vitest sets up only the projects of chosen files. */
const projects: TestProjectInlineConfiguration["test"][] = [
  {
    name: "source",
    include: ["{src,tests}/**/*.test.{ts,tsx}"],
    exclude: [againstBuild, needsCluster, needsDatabase, mocksModules],
  },
  { name: "isolated", include: [mocksModules], isolate: true },
  { name: "sqlite", include: [needsDatabase], env: production },
  {
    name: "built",
    include: [`${againstBuild}/*.test.ts`],
    exclude: [needsCluster],
    globalSetup: [build],
  },
  { name: "cluster", include: [`src/${needsCluster}`], globalSetup: [cluster] },
  { name: "built-cluster", include: [`tests/${needsCluster}`], globalSetup: [build, cluster] },
  {
    // Without PostgreSQL these would only repeat the run on SQLite.
    name: "postgres",
    include: findPostgres() ? [needsDatabase] : [],
    globalSetup: [cluster],
    env: { ...production, TEST_DATABASE: "postgres" },
  },
];

export default defineConfig({
  test: {
    // The tests mostly wait for servers, so more of them can run than there are cores.
    maxWorkers: 4,
    projects: projects.map((project) => ({
      resolve: { alias },
      oxc: { jsx: { development: false } },
      test: {
        // Loading the modules again for each file would take longer than the tests.
        isolate: false,
        ...project,
        experimental: { fsModuleCache: true, fsModuleCachePath: compiled },
        setupFiles: ["tests/support/seed-properties.ts", "tests/support/restore-clock.ts"],
        // Only a failing test waits this long, so the limits suit the slowest machine.
        testTimeout: 180_000,
        hookTimeout: 180_000,
        expect: { poll: { timeout: 30_000 } },
      },
    })),
  },
});
