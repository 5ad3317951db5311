import { Funnel } from "lucide-react";
import { readFilterState } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { readAnswers, readFunnels } from "~/server/modules/reports";
import { funnelsCopy } from "./copy";
import { FunnelsView } from "./view";

async function showFunnels(request: DashboardRequest): Promise<Response> {
  const state = await readFilterState(request);
  const [funnels, answers] = await Promise.all([
    readFunnels(request.db, state.selection.filter),
    readAnswers(request.db, state.selection.filter, request.site.surveyTexts()),
  ]);
  return request.show(<FunnelsView {...state} funnels={funnels} answers={answers} />);
}

export const funnelsScreen: Screen = {
  copy: funnelsCopy,
  tab: { Icon: Funnel, position: 20, isFiltered: true },
  routes: [get("/admin/funnels", "reports:read", showFunnels)],
};
