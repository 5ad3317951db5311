import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lighthouse, { type Flags, type Result } from "lighthouse";
import { findChromium } from "../../scripts/find-chromium.js";
import { temporaryFolder } from "../../tests/support/funnel-process";

export type Category = "performance" | "accessibility" | "best-practices" | "seo";

export interface Auditor {
  /** With `watchMs` it stops watching that long after the request. Left alone it takes some 14 s. */
  audit(url: string, categories: Category[], watchMs?: number): Promise<Result>;
  close(): Promise<void>;
}

const settings = {
  disableFullPageScreenshot: true,
  // It leaves the page and comes back, and counts in no score.
  skipAudits: ["bf-cache"],
  logLevel: "error",
} satisfies Flags;

/** When it stops watching, Lighthouse can leave a last look for a quiet CPU to fail on the closed page. */
function ignoreLateLook(error: unknown): void {
  if (!(error instanceof Error && error.stack?.includes("checkForQuiet"))) throw error;
}

/** Lighthouse's own phone, slow 4G and 4× CPU slowdown, applied to the browser and not simulated. */
export async function startLighthouse(): Promise<Auditor> {
  process.on("unhandledRejection", ignoreLateLook);
  const profile = temporaryFolder();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ["--remote-debugging-port=0"],
  });
  const port = Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10);

  async function audit(url: string, onlyCategories: Category[], watchMs?: number): Promise<Result> {
    // Only the performance score depends on the throttling, which takes long.
    const throttlingMethod = onlyCategories.includes("performance") ? "devtools" : "simulate";
    const limit = watchMs && { maxWaitForLoad: watchMs };
    const flags = { ...settings, ...limit, port, onlyCategories, throttlingMethod } as const;
    const { lhr } = (await lighthouse(url, flags)) ?? {};
    if (lhr && !lhr.runtimeError) return lhr;
    if (watchMs) return audit(url, onlyCategories);
    throw new Error(`${url}: ${lhr?.runtimeError?.message}`);
  }
  return { audit, close: () => browser.close() };
}

export function metric(
  { audits }: Result,
  name: "largest-contentful-paint" | "cumulative-layout-shift" | "total-blocking-time",
): number {
  return audits[name]?.numericValue ?? Number.NaN;
}

export function score({ categories }: Result, name: Category): number {
  return Math.round(100 * (categories[name]?.score ?? Number.NaN));
}

/** The audits that cost a category points. */
export function failedAudits({ categories, audits }: Result, name: Category): string[] {
  const weighed = categories[name]?.auditRefs.filter(({ weight }) => weight > 0) ?? [];
  return weighed.map(({ id }) => id).filter((id) => (audits[id]?.score ?? 1) < 1);
}
