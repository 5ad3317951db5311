import type { AdFilter } from "~/domain/ads/identity";
import type { PaymentScope } from "~/domain/payments/payments";
import type { ChoiceQuestion, FunnelName, StepName } from "./funnels";
import type { Group } from "./groups";

export const figureNames = ["visitors", "leads", "trials", "sales", "revenue"] as const;
export type FigureName = (typeof figureNames)[number];

/** Revenue is in euro cents with VAT, net of refunds and disputes. */
export type Figures = Record<FigureName, number>;

export const noFigures: Figures = { visitors: 0, leads: 0, trials: 0, sales: 0, revenue: 0 };

export function sumFigures(parts: readonly Figures[]): Figures {
  const sums = { ...noFigures };
  for (const part of parts) for (const name of figureNames) sums[name] += part[name];
  return sums;
}

export interface ForeignRevenue {
  currency: string;
  cents: number;
}

/** Test payments or other business in one currency: how many, and their net amount. */
export interface SetApart extends ForeignRevenue {
  scope: PaymentScope;
  count: number;
}

/** Visitors who come to nothing. */
export interface QuietTraffic {
  kind: "quietPage" | "quietCampaign";
  name: string;
  visitors: number;
  since: "today" | "yesterday";
}

export interface Overview {
  days: (Figures & { day: string })[];
  daysBefore: (Figures & { day: string })[];
  sources: (Figures & { source: string })[];
  pages: (Figures & { page: string })[];
  ads: (Figures & Group<"campaign" | "ad">)[];
  revenueWithoutVat: number;
  foreign: ForeignRevenue[];
  setApart: SetApart[];
  bots: number;
}

export interface Funnel {
  name: FunnelName;
  steps: { name: StepName; visitors: number }[];
}

export interface AnswerSpread {
  id: ChoiceQuestion;
  question: string;
  /** The empty answer stands for all free text. */
  answers: { answer: string; count: number }[];
}

export interface FilterChoices {
  campaign: string[];
  ad: string[];
  page: string[];
  /** The names of the campaign and ad that are filtered on. */
  chosen: AdFilter;
}
