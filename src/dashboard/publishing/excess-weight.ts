import { privateContext } from "~/dashboard/shell/changes/compare-document";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { htmlBudget } from "~/domain/site/budgets";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { encode } from "~/server/platform/http/compression";

/** The weight and the budget, in kB, of the first page that is too heavy as a visitor would get it. */
export async function excessWeight(
  request: DashboardRequest,
  site: Site,
  pages: readonly Page[],
): Promise<{ path: string; weight: string; budget: string } | undefined> {
  const { renderers, environment } = request.services;
  const inKilobytes = (count: number): string =>
    (Math.ceil(count / 100) / 10).toLocaleString(request.language);
  for (const page of pages) {
    const html = renderers.renderPage({
      ...privateContext(request, site, page),
      pixelIds: environment.pixelIds,
      access: { status: "admitted" },
    });
    const { bytes } = await encode(Buffer.from(html), "br", "smallest");
    if (bytes.length <= htmlBudget(page)) continue;
    const path = page.variant ? `${page.path} (${page.variant.name})` : page.path;
    return { path, weight: inKilobytes(bytes.length), budget: inKilobytes(htmlBudget(page)) };
  }
  return undefined;
}
