import { PanelsTopLeft } from "lucide-react";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, post, type Screen } from "~/dashboard/shell/screen";
import { buildAdLink } from "~/domain/ads/ad-link";
import { presets } from "~/domain/reports/filter";
import { noFigures } from "~/domain/reports/reports";
import { readFigures, updateRollup } from "~/server/modules/reports";
import { listPath, newPath, optionsPath, removePath, renamePath } from "./addresses";
import { pageListCopy } from "./copy";
import { listPages, removedPages } from "./listed-pages";
import { createPage, showNewPage } from "./new-page";
import { removePage, renamePage, showOptions } from "./page-options";
import type { PageRow } from "./page-table";
import { type JustPublished, listPeriods, PageListView } from "./view";

function justPublished(request: DashboardRequest): JustPublished | undefined {
  const { site, services } = request;
  const path = site.find(request.query("published") ?? "")?.path;
  const link =
    path &&
    buildAdLink(services.origin(), { page: path, source: "facebook", campaign: "", ad: "" });
  if (!path || !link) return undefined;
  const { publicUrl, mode } = site.settings;
  return { path, link, isPublic: publicUrl !== undefined, isLive: mode === "live" };
}

/** What waits to be published comes first, and then what is visited most. */
function byAttention(one: PageRow, other: PageRow): number {
  const waits = ({ state }: PageRow): number => Number(state !== "published" && state !== "off");
  return waits(other) - waits(one) || other.visitors - one.visitors;
}

async function showList(request: DashboardRequest): Promise<Response> {
  const { db, site, today, services } = request;
  const period = listPeriods.find((name) => name === request.query("period")) ?? "30d";
  const search = request.query("q");
  const isCurrent = await updateRollup(services.database, site, { withinMs: 100 });
  const [documents, figures] = await Promise.all([
    services.content.listPages(),
    readFigures(db, site, presets[period](today), ["page"]),
  ]);
  const byPath = new Map(figures.map(({ page, ...row }) => [page, row]));
  const rows = listPages(site, documents)
    .filter(({ path, headline = "" }) =>
      `${path} ${headline}`.toLowerCase().includes(search?.toLowerCase() ?? ""),
    )
    .map((page) => ({ ...page, ...(byPath.get(page.path) ?? noFigures) }))
    .sort(byAttention);
  return request.show(
    <PageListView
      {...{ rows, period, search }}
      removed={removedPages(site, documents)}
      published={justPublished(request)}
      isCounting={!isCurrent}
    />,
  );
}

export const pageListScreen: Screen = {
  copy: pageListCopy,
  tab: { Icon: PanelsTopLeft, position: 15, isMain: true },
  routes: [
    get(listPath, "pages:write", showList),
    get(newPath, "pages:write", showNewPage),
    post(newPath, "pages:write", createPage),
    get(optionsPath, "pages:write", showOptions),
    post(renamePath, "pages:write", renamePage),
    post(removePath, "pages:write", removePage),
  ],
};
