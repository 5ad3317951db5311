import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import lighthouse, { type Result } from "lighthouse";
import { findChromium } from "../../scripts/find-chromium.js";
import { temporaryFolder } from "../../tests/support/funnel-process";

export type Category = "performance" | "accessibility" | "best-practices" | "seo";

export interface Auditor {
  audit(url: string, categories: Category[]): Promise<Result>;
  close(): Promise<void>;
}

const settings = {
  disableFullPageScreenshot: true,
  logLevel: "error",
} as const;

/** Lighthouse's own phone, slow 4G and 4× CPU slowdown, applied to the browser and not simulated. */
export async function startLighthouse(): Promise<Auditor> {
  const profile = temporaryFolder();
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ["--remote-debugging-port=0"],
  });
  const port = Number.parseInt(readFileSync(join(profile, "DevToolsActivePort"), "utf8"), 10);
  return {
    async audit(url, onlyCategories): Promise<Result> {
      // Only the performance score depends on the throttling, which takes long.
      const throttlingMethod = onlyCategories.includes("performance") ? "devtools" : "simulate";
      const { lhr } =
        (await lighthouse(url, { ...settings, port, onlyCategories, throttlingMethod })) ?? {};
      if (!lhr || lhr.runtimeError) throw new Error(`${url}: ${lhr?.runtimeError?.message}`);
      return lhr;
    },
    close: () => browser.close(),
  };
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
