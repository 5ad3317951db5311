import type { PlanId } from "~/domain/catalogue/plans";
import type { Flow } from "~/domain/delivery/flows";
import type { Settings } from "~/domain/settings/schema";

export interface PublicWebhook {
  url: string;
  flows: Flow[];
}

/** What a page of the static export is told in place of a server. Anyone can read it. */
export interface ExportPlan {
  /** The route. File hosts serve it under several addresses. */
  page: string;
  webhooks: PublicWebhook[];
  /** The plan behind each checkout address on the page. */
  checkouts: Record<string, PlanId>;
  checkout: Settings["checkout"];
  /** Only on the gated page. */
  access?: { salt: string; hash: string };
}

export const exportPlanName = "export-plan";
