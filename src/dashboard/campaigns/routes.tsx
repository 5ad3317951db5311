import { Megaphone } from "lucide-react";
import { readFiltered } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { readCampaigns } from "~/server/modules/reports";
import { dividesSpend } from "~/server/modules/spend";
import { campaignsCopy } from "./copy";
import { CampaignsView } from "./view";

async function showCampaigns(request: DashboardRequest): Promise<Response> {
  const { db, site, today } = request;
  const report = await readFiltered(request, (filter) => readCampaigns(db, site, filter, today));
  const { filter } = report.selection;
  return request.show(<CampaignsView {...report} dividesSpend={dividesSpend(filter)} />);
}

export const campaignsScreen: Screen = {
  copy: campaignsCopy,
  tab: { Icon: Megaphone, position: 30, isMain: true, isFiltered: true },
  routes: [get("/admin/campaigns", "reports:read", showCampaigns)],
};
