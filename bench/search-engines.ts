import { builtSite } from "../tests/support/built-site";
import { startFunnel } from "../tests/support/funnel-process";
import { liveSettings } from "../tests/support/live-settings";
import { failedAudits, score, startLighthouse } from "./support/lighthouse";
import type { Figure } from "./support/report";

export async function* benchSearchEngines(): AsyncGenerator<Figure> {
  const funnel = await startFunnel({ settings: liveSettings() });
  const { audit, close } = await startLighthouse();
  const rows = builtSite.pages.filter(({ indexable }) => indexable);
  const faults: string[] = [];
  let lowest = 100;
  for (const { path } of rows) {
    const result = await audit(funnel.url + path, ["seo"]);
    lowest = Math.min(lowest, score(result, "seo"));
    faults.push(...failedAudits(result, "seo").map((name) => `${path}: ${name}`));
  }
  await Promise.all([close(), funnel.stop()]);
  const measure = `Lowest SEO score of ${rows.length} indexable live pages`;
  yield { measure, result: [lowest, ...faults].join("; "), target: "100", isMet: lowest === 100 };
}
