import type { AdminRequest } from "./admin-request";
import { downloadDraw, drawRound, showChallenge } from "./handlers/challenge";
import { replayAll, replayDelivery, sendTestLead, showDeliveries } from "./handlers/deliveries";
import { exportLeads, releaseLeads, showLeads } from "./handlers/leads";
import { erasePerson, exportPerson, showPerson } from "./handlers/person";
import { showCampaigns, showFunnels, showLink, showOverview } from "./handlers/reports";
import { signOut } from "./handlers/sign-in";
import { deleteSpend, importSpend, showSpend, typeSpend } from "./handlers/spend";

interface AdminRoute {
  method: "GET" | "POST";
  path: string;
  handle(request: AdminRequest): Promise<Response>;
}

/** The one address that answers without a login. */
export const signInPath = "/admin/sign-in";

/** Every other address of the dashboard. A GET changes nothing; a POST needs the form token. */
export const adminRoutes: readonly AdminRoute[] = [
  { method: "GET", path: "/admin", handle: showOverview },
  { method: "GET", path: "/admin/funnels", handle: showFunnels },
  { method: "GET", path: "/admin/campaigns", handle: showCampaigns },
  { method: "GET", path: "/admin/campaigns/link", handle: showLink },
  { method: "GET", path: "/admin/campaigns/spend", handle: showSpend },
  { method: "POST", path: "/admin/campaigns/spend", handle: typeSpend },
  { method: "POST", path: "/admin/campaigns/spend/import", handle: importSpend },
  { method: "POST", path: "/admin/campaigns/spend/remove", handle: deleteSpend },
  { method: "GET", path: "/admin/leads", handle: showLeads },
  { method: "GET", path: "/admin/leads/export", handle: exportLeads },
  { method: "POST", path: "/admin/leads/release", handle: releaseLeads },
  { method: "GET", path: "/admin/leads/person", handle: showPerson },
  { method: "GET", path: "/admin/leads/person/export", handle: exportPerson },
  { method: "POST", path: "/admin/leads/person/erase", handle: erasePerson },
  { method: "GET", path: "/admin/deliveries", handle: showDeliveries },
  { method: "POST", path: "/admin/deliveries/replay", handle: replayDelivery },
  { method: "POST", path: "/admin/deliveries/replay-all", handle: replayAll },
  { method: "POST", path: "/admin/deliveries/test", handle: sendTestLead },
  { method: "GET", path: "/admin/challenge", handle: showChallenge },
  { method: "POST", path: "/admin/challenge/draw", handle: drawRound },
  { method: "GET", path: "/admin/challenge/record", handle: downloadDraw },
  { method: "POST", path: "/admin/sign-out", handle: signOut },
];
