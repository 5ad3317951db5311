import { Repeat } from "lucide-react";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { get, type Screen } from "~/dashboard/shell/screen";
import { readMissingEvents, readSubscribers } from "~/server/modules/subscriptions";
import { subscribersCopy } from "./copy";
import { SubscribersView } from "./view";

async function showSubscribers(request: DashboardRequest): Promise<Response> {
  const { db, site, today } = request;
  const [subscribers, problems] = await Promise.all([
    readSubscribers(db, site.settings, today),
    readMissingEvents(db, today),
  ]);
  return request.show(<SubscribersView {...subscribers} problems={problems} />);
}

export const subscribersScreen: Screen = {
  copy: subscribersCopy,
  tab: { Icon: Repeat, position: 35 },
  routes: [get("/admin/subscribers", "reports:read", showSubscribers)],
};
