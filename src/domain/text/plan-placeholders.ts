import { claimIds } from "~/domain/catalogue/claims";
import { isBuiltInPlan, type PlanId, planIds } from "~/domain/catalogue/plans";

/** `{monthly}` is the price; `{monthlyVat}`, `{monthlyFormer}` and so on describe it. */
const commonParts = ["", "Vat", "Former", "Saving", "Discount", "Next", "EndsOn"] as const;
/** A plan of the operator's own is also compared with the monthly one. */
const ownParts = [...commonParts, "PerMonth", "SavingOnMonthly", "DiscountOnMonthly"] as const;

export type PlanPart = (typeof ownParts)[number];

/** The placeholders that belong to no plan and no claim. */
export const sitePlaceholders = [
  "product",
  "company",
  "companyAddress",
  "registration",
  "vatNumber",
  "representative",
  "supportEmail",
  "prize",
  "paybackMonths",
] as const;

export function partsOf(id: PlanId): readonly PlanPart[] {
  return isBuiltInPlan(id) ? commonParts : ownParts;
}

/**
 * How each plan's placeholders start: `half-year` has `{halfYear}`. A name that means something
 * else already gains "Plan", so the plan `members` has `{membersPlan}`.
 */
export function planPlaceholders(ids: readonly PlanId[]): Map<PlanId, string> {
  const taken = new Set<string>([...sitePlaceholders, ...claimIds]);
  const starts = new Map<PlanId, string>();
  for (const id of new Set([...planIds, ...ids.toSorted()])) {
    let start = id.replace(/[-_](.)/g, (_, first: string) => first.toUpperCase());
    while (partsOf(id).some((part) => taken.has(start + part))) start += "Plan";
    for (const part of partsOf(id)) taken.add(start + part);
    starts.set(id, start);
  }
  return starts;
}
