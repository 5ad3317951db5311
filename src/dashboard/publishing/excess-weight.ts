import { privateContext } from "~/dashboard/shell/changes/compare-document";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { htmlBudget } from "~/domain/site/budgets";
import type { Site } from "~/domain/site/site";
import { encode } from "~/server/platform/http/compression";

/** The weight and the budget, in kB, of a page that is too heavy as a visitor would get it. */
export async function excessWeight(
  request: DashboardRequest,
  site: Site,
  path: string | undefined,
): Promise<{ weight: string; budget: string } | undefined> {
  const page = path === undefined ? undefined : site.find(path);
  if (!page) return undefined;
  const { renderers, environment } = request.services;
  const html = renderers.renderPage({
    ...privateContext(request, site, page),
    pixelIds: environment.pixelIds,
    access: { status: "admitted" },
  });
  const { bytes } = await encode(Buffer.from(html), "br", "smallest");
  if (bytes.length <= htmlBudget(page)) return undefined;
  const inKilobytes = (count: number): string =>
    (Math.ceil(count / 100) / 10).toLocaleString(request.language);
  return { weight: inKilobytes(bytes.length), budget: inKilobytes(htmlBudget(page)) };
}
