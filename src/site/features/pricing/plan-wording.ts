import { findPlan, plansOf } from "~/domain/catalogue/market-plans";
import { isBuiltInPlan, type PlanId } from "~/domain/catalogue/plans";
import { type CopyValues, textOf } from "~/domain/text/copy";
import { placeholderStarts } from "~/domain/text/copy-values";
import type { PlanPart } from "~/domain/text/plan-placeholders";
import type { PageSource } from "~/site/page-source";
import { intervalCopy, ownPlanCopy } from "./own-plan.copy";
import { pagePlans } from "./page-plans";

/** What a plan's placeholder stands for now, without citing its source. */
export function planText(
  page: PageSource,
  id: PlanId,
  part: PlanPart,
  values: CopyValues = page.values,
): string | undefined {
  return textOf(values[`${placeholderStarts(page.settings).get(id)}${part}`]);
}

/** The operator's name is in the market's language. Another language uses it only to tell plans apart. */
export function givenName(page: PageSource, id: PlanId): string | undefined {
  const plan = findPlan(page.settings, page.market, id);
  if (page.language === page.market) return plan?.name;
  const isAlike = plansOf(page.settings, page.market).some(
    (other) => other.id !== id && other.listed && other.interval === plan?.interval,
  );
  return isAlike && !isBuiltInPlan(id) ? plan?.name : undefined;
}

export interface PlanWording {
  name: string;
  /** "per jaar, incl. btw" */
  period: string;
  /** "€ 399 per jaar" */
  price: string;
  vat: string;
  /** Name, price, interval and VAT in one sentence. */
  line: string;
  button: string;
  /** What it saves on the monthly plan, in a word. Empty where it saves nothing. */
  badge: string;
  /** What it comes to in a month. Undefined for a plan that is paid monthly or once. */
  comparison?: string;
  /** Whether it renews, and a price rise that has a date. */
  renewal: string;
  deadlines: string[];
}

/** A plan in the words of its interval. Undefined while it cannot be bought. */
export function planWording(
  page: PageSource,
  id: PlanId,
  values: CopyValues = page.values,
): PlanWording | undefined {
  const plan = findPlan(page.settings, page.market, id);
  const part = (name: PlanPart): string | null => planText(page, id, name, values) ?? null;
  page.quotesOffers = true;
  if (!plan || part("") === null) return undefined;

  const { per, renewal, ...interval } = page.copy(intervalCopy)[plan.interval];
  const name = givenName(page, id) ?? interval.name;
  const { buttonOnce, comparisons, next, ...copy } = page.copy(ownPlanCopy, {
    name,
    per,
    price: part(""),
    vat: part("Vat"),
    perMonth: part("PerMonth"),
    cheaper: part("SavingOnMonthly"),
    cheaperPercent: part("DiscountOnMonthly"),
    next: part("Next"),
    endsOn: part("EndsOn"),
  });
  return {
    ...copy,
    name,
    vat: part("Vat") ?? "",
    button: plan.interval === "once" ? buttonOnce : copy.button,
    comparison: comparisons[0],
    renewal: `${renewal} ${next}`.trim(),
  };
}

/** The operator's own plans among the page's prices, for texts that name every price. */
export function listedOwnPlans(page: PageSource, values?: CopyValues): PlanWording[] {
  return pagePlans(page)
    .filter((id) => !isBuiltInPlan(id))
    .flatMap((id) => planWording(page, id, values) ?? []);
}
