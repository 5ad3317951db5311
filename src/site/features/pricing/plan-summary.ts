import type { PlanView } from "~/domain/catalogue/offers";
import { isBuiltInPlan } from "~/domain/catalogue/plans";
import type { PageSource } from "~/site/page-source";
import { givenName, planWording } from "./plan-wording";
import { planSummaryCopy } from "./summary.copy";

export interface PlanSummary {
  name: string;
  amount: string;
  terms: string;
}

/** A plan in three lines, for the pages at `/go`. */
export function loadSummary(page: PageSource, { id, price, vat }: PlanView): PlanSummary {
  if (isBuiltInPlan(id)) {
    const summary = page.copy(planSummaryCopy, { price, vat })[id];
    return { ...summary, name: givenName(page, id) ?? summary.name };
  }
  const { name = id, period = vat } = planWording(page, id) ?? {};
  return { name, amount: price, terms: period };
}
