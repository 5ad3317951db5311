import type { FullConfig } from "@playwright/test";
import type { TestProject } from "vitest/node";
import { ensureBuild } from "../../scripts/ensure-build.js";

/** Builds if a source has changed: before a run of Playwright or Vitest, and before each rerun. */
export default function setUp(runner: FullConfig | TestProject) {
  ensureBuild();
  if ("onTestsRerun" in runner) runner.onTestsRerun(ensureBuild);
}
