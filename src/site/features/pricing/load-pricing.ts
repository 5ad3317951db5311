import type { PlanView } from "~/domain/catalogue/offers";
import type { BuiltInPlanId } from "~/domain/catalogue/plans";
import { textOf } from "~/domain/text/copy";
import { planPlaceholders } from "~/domain/text/copy-values";
import { formatMoney } from "~/domain/text/format";
import type { PageSource } from "~/site/page-source";
import type { CountdownView } from "~/ui/countdown.island";
import type { ClosedView } from "./closed-notice";
import { loadClosed } from "./closed-notice";
import { countdownCopy, type PlanCopy, type PricingCopy, pricingCopy, trialPlanCopy } from "./copy";

export interface PricedPlan extends PlanView {
  copy: PlanCopy;
  countdown?: CountdownView;
}

export interface PricingView {
  copy: Omit<PricingCopy, "plans">;
  /** The plans still on sale. The first is the featured one. */
  plans: PricedPlan[];
  /** Why there are none, if so. */
  closed?: ClosedView;
}

const secondsPerDay = 86_400;

/** A plan in the page's market, ready to show. Undefined once its offer has closed. */
export function loadPlan(page: PageSource, id: BuiltInPlanId): PlanView | undefined {
  const offer = page.offer(id);
  if (offer.closed) return undefined;
  const text = (part: string): string | undefined =>
    textOf(page.values[planPlaceholders[id] + part]);
  return {
    id,
    href: page.checkoutHref(id),
    paypalHref: offer.paypal && page.checkoutHref(id, true),
    price: text("") ?? "",
    vat: text("Vat") ?? "",
    former: text("Former"),
    formerFootnote: page.footnotes.cite(offer.former?.source),
    discount: text("Discount"),
    next: text("Next"),
    endsAt: offer.endsAt,
  };
}

/** A live funnel counts to the plan's deadline, if any. A preview counts `previewDays` from load. */
export function loadCountdown(
  page: PageSource,
  { endsAt }: PlanView,
  previewDays?: number,
): CountdownView | undefined {
  const units = page.copy(countdownCopy);
  if (endsAt !== undefined) {
    return {
      until: { endsAt },
      showsDays: endsAt - page.context.now > secondsPerDay * 1000,
      units,
    };
  }
  if (page.live || previewDays === undefined) return undefined;
  return { until: { seconds: previewDays * secondsPerDay }, showsDays: previewDays > 1, units };
}

export const membershipPlans = ["monthly", "lifetime"] as const;

/** How long the example countdown of a campaign's offer runs. */
export const campaignDays = { lifetime: 7, holiday: 14 } as const;

/** The trial, for a visitor who was promised it or in a market that shows it to all. */
export function loadOfferedTrial(page: PageSource): PricedPlan | undefined {
  const isWanted = page.context.promisedTrial || page.settings.markets[page.market].showTrial;
  const plan = isWanted && loadPlan(page, "trial");
  if (!plan) return undefined;
  // A trial's price in the catalogue is what it renews at.
  const free = { price: formatMoney(0, page.language), former: undefined, discount: undefined };
  return { ...plan, ...free, copy: page.copy(trialPlanCopy), countdown: loadCountdown(page, plan) };
}

/** The monthly and lifetime plans. In a preview the monthly price runs out in 24 hours. */
export function loadPricing(page: PageSource): PricingView {
  const { plans: planCopy, ...copy } = page.copy(pricingCopy);
  const plans = membershipPlans.flatMap((id) => {
    const plan = loadPlan(page, id);
    if (!plan) return [];
    const countdown = loadCountdown(page, plan, id === "monthly" ? 1 : undefined);
    return { ...plan, copy: planCopy[id], countdown };
  });
  return { copy, plans, closed: plans.length > 0 ? undefined : loadClosed(page) };
}
