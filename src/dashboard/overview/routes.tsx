import { ChartColumn } from "lucide-react";
import { readFilterState } from "~/dashboard/shell/filter-state";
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
  const state = await readFilterState(request);
  const [overview, problems, reported] = await Promise.all([
    readOverview(db, site, state.selection.filter),
    readProblems(db, site, listDestinations(site.settings, environment), today),
    request.services.problems.read(),
  ]);
  const launch = {
    ...checkSettings(site, environment),
    isLive: site.settings.mode === "live",
  };
  return request.show(
    <OverviewView {...state} {...overview} {...launch} problems={[...reported, ...problems]} />,
  );
}

export const overviewScreen: Screen = {
  copy: overviewCopy,
  tab: { Icon: ChartColumn, position: 10, isMain: true, isFiltered: true },
  routes: [get("/admin", "reports:read", showOverview)],
};
