import type { Result } from "lighthouse";
import { builtSite, oneOfEachDesign } from "../tests/support/built-site";
import { startFunnel } from "../tests/support/funnel-process";
import { send } from "../tests/support/http-client";
import { buildSinglePageApp } from "./single-page-app/build-files";
import {
  type Auditor,
  type Category,
  failedAudits,
  metric,
  score,
  startLighthouse,
} from "./support/lighthouse";
import { type Figure, median } from "./support/report";
import { serveFiles } from "./support/serve-files";

const runs = Number(process.env.RUNS ?? 3);
const categories: Category[] = ["performance", "accessibility", "best-practices"];
const againstApp = ["/", "/capture"];

/** The first page of each design. Lighthouse refuses the 404 for its status. */
const paths =
  process.env.PAGES?.split(" ") ??
  oneOfEachDesign([...builtSite.pages, builtSite.checkoutPreview("monthly", "nl")]).map(
    ({ path }) => path,
  );

function withoutScriptsAndFonts(html: string): string {
  return html
    .replace(/<script\b.*?<\/script>/gs, "")
    .replace(/<link rel="(module)?preload"[^>]*>/g, "")
    .replace(/@font-face\{[^}]*url\([^}]*\}/g, "");
}

const paintOf = (results: Result[]): number =>
  Math.round(median(results.map((result) => metric(result, "largest-contentful-paint"))));

/** Ours and each baseline in turn, so that a slow moment of the machine hits them alike. */
async function measure({ audit }: Auditor, own: string, baselines: string[]): Promise<Result[][]> {
  const results: Result[][] = [[], ...baselines.map(() => [])];
  for (let run = 0; run < runs; run++) {
    for (const [index, url] of [own, ...baselines].entries()) {
      results[index]?.push(await audit(url, run + index === 0 ? categories : ["performance"]));
    }
  }
  return results;
}

function pageFigure(path: string, own: Result[], bare: Result[]): Figure {
  const [first] = own as [Result];
  const ratio = paintOf(own) / paintOf(bare);
  const performance = median(own.map((result) => score(result, "performance")));
  const others = categories.slice(1);
  const failed = others.flatMap((name) => failedAudits(first, name));
  const shift = Math.max(...own.map((result) => metric(result, "cumulative-layout-shift")));
  const scores = [performance, ...others.map((name) => score(first, name))].join("/");
  return {
    measure: `\`${path}\``,
    result: [
      `${paintOf(own)} ms, ${ratio.toFixed(2)}×`,
      scores,
      `shift ${shift.toFixed(3)}`,
      ...failed,
    ].join("; "),
    baseline: `${paintOf(bare)} ms`,
    target: "1.15×; 99/100/100; 0.01",
    isMet: ratio <= 1.15 && performance >= 99 && failed.length === 0 && shift < 0.01,
  };
}

export async function* benchPaint(): AsyncGenerator<Figure> {
  const funnel = await startFunnel();
  const stripped = new Map<string, string>();
  for (const path of paths)
    stripped.set(path, withoutScriptsAndFonts((await send(funnel.url + path)).text));
  const bare = await serveFiles(stripped);
  const app = await serveFiles(await buildSinglePageApp(againstApp));
  const auditor = await startLighthouse();
  // A browser's first page is slower than the rest.
  await auditor.audit(`${funnel.url}/capture`, ["performance"]);

  for (const path of paths) {
    const baselines = [bare, ...(againstApp.includes(path) ? [app] : [])].map(
      ({ url }) => url + path,
    );
    const [own = [], stripped = [], single] = await measure(auditor, funnel.url + path, baselines);
    yield pageFigure(path, own, stripped);
    if (!single) continue;
    const sooner = paintOf(single) / paintOf(own);
    yield {
      measure: `\`${path}\` against a single-page app`,
      result: `${paintOf(own)} ms, ${sooner.toFixed(2)}× sooner`,
      baseline: `${paintOf(single)} ms`,
      target: "3×",
      isMet: sooner >= 3,
    };
  }
  bare.close();
  app.close();
  await Promise.all([auditor.close(), funnel.stop()]);
}
