import { ChartColumn } from "lucide-react";
import { readFiltered } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { listDestinations } from "~/server/modules/delivery";
import { readOverview, readProblems } from "~/server/modules/reports";
import { checkSettings } from "~/server/modules/settings";
import { overviewCopy } from "./copy";
import { OverviewView } from "./view";

async function showOverview(request: DashboardRequest): Promise<Response> {
  const { db, site, today } = request;
  const { environment } = request.services;
  const overview = await readFiltered(request, async (filter) => {
    const [figures, ...problems] = await Promise.all([
      readOverview(db, site, filter),
      request.services.problems.read(),
      readProblems(db, site, listDestinations(site.settings, environment), today),
    ]);
    return { ...figures, problems: problems.flat() };
  });
  const launch = {
    ...checkSettings(site, environment),
    isLive: site.settings.mode === "live",
  };
  return request.show(<OverviewView {...overview} {...launch} />);
}

export const overviewScreen: Screen = {
  copy: overviewCopy,
  tab: { Icon: ChartColumn, position: 10, isMain: true, isFiltered: true },
  routes: [get("/admin", "reports:read", showOverview)],
};
