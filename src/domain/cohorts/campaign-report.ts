import type { Identity } from "~/domain/ads/identity";
import type { ForeignRevenue } from "~/domain/reports/reports";
import type { Appraisal } from "./appraisal";
import type { PaybackPoint } from "./payback";

export interface CohortFigures extends Appraisal {
  visitors: number;
  leads: number;
}

export interface CampaignRow extends CohortFigures {
  campaign: Identity;
  /** Absent in a row for a whole campaign. */
  ad?: Identity;
}

export interface CampaignTable {
  rows: CampaignRow[];
  /** Adds up the rows that are too small to be listed, if there are any. */
  rest?: CohortFigures;
}

export interface CampaignReport {
  total: Appraisal;
  curve: PaybackPoint[];
  /** What the projections assume. Null while too few have cancelled to tell. */
  churn: number | null;
  campaigns: CampaignTable;
  ads: CampaignTable;
  foreign: ForeignRevenue[];
}
