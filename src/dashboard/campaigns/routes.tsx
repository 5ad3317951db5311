import { Megaphone } from "lucide-react";
import { readFilterState } from "~/dashboard/shell/filter-state";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { readCampaigns } from "~/server/modules/reports";
import { dividesSpend } from "~/server/modules/spend";
import { campaignsCopy } from "./copy";
import { CampaignsView } from "./view";

async function showCampaigns(request: DashboardRequest): Promise<Response> {
  const state = await readFilterState(request);
  const { filter } = state.selection;
  const report = await readCampaigns(request.db, request.site, filter, request.today);
  return request.show(<CampaignsView {...state} {...report} dividesSpend={dividesSpend(filter)} />);
}

export const campaignsScreen: Screen = {
  copy: campaignsCopy,
  tab: { Icon: Megaphone, position: 30, isMain: true, isFiltered: true },
  routes: [get("/admin/campaigns", "reports:read", showCampaigns)],
};
