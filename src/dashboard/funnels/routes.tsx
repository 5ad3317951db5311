import { Funnel } from "lucide-react";
import { readFiltered } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { readAnswers, readFunnels } from "~/server/modules/reports";
import { funnelsCopy } from "./copy";
import { FunnelsView } from "./view";

async function showFunnels(request: DashboardRequest): Promise<Response> {
  const { db, site } = request;
  const report = await readFiltered(request, async (filter) => ({
    funnels: await readFunnels(db, filter),
    answers: await readAnswers(db, filter, site.surveyTexts()),
  }));
  return request.show(<FunnelsView {...report} />);
}

export const funnelsScreen: Screen = {
  copy: funnelsCopy,
  tab: { Icon: Funnel, position: 20, isFiltered: true },
  routes: [get("/admin/funnels", "reports:read", showFunnels)],
};
