import type { PlanView } from "~/domain/catalogue/offers";
import { isTrial, type PlanId } from "~/domain/catalogue/plans";
import { formatMoney } from "~/domain/text/format";
import type { PlanPart } from "~/domain/text/plan-placeholders";
import type { PageSource } from "~/site/page-source";
import type { CountdownView } from "~/ui/countdown.island";
import type { ClosedView } from "./closed-notice";
import { loadClosed } from "./closed-notice";
import {
  countdownCopy,
  longTrialButtonCopy,
  type PlanCopy,
  type PricingCopy,
  pricingCopy,
  trialPlanCopy,
} from "./copy";
import { shownPlans } from "./page-plans";
import { loadSummary } from "./plan-summary";
import { givenName, planText, planWording } from "./plan-wording";

export interface PricedPlan extends PlanView {
  copy: PlanCopy;
  countdown?: CountdownView;
  /** What it saves on the monthly plan, in a word and in a sentence. */
  badge?: string;
  comparison?: string;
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
export function loadPlan(page: PageSource, id: PlanId): PlanView | undefined {
  const offer = page.offer(id);
  if (offer.closed) return undefined;
  const text = (part: PlanPart): string | undefined => planText(page, id, part);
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

/** The two plans that our own copy compares. */
export const membershipPlans = ["monthly", "lifetime"] as const;

/** How long the example countdown of a campaign's offer runs. */
export const campaignDays = { lifetime: 7, holiday: 14 } as const;

/** A trial's price in the catalogue is what it renews at. */
function asFree(page: PageSource, plan: PlanView): PlanView {
  return { ...plan, price: formatMoney(0, page.language), former: undefined, discount: undefined };
}

function wordsFor(page: PageSource, plan: PlanView): Omit<PricedPlan, keyof PlanView> {
  const { id } = plan;
  if (id === "trial" || id === "monthly" || id === "lifetime") {
    const copy = id === "trial" ? page.copy(trialPlanCopy) : page.copy(pricingCopy).plans[id];
    return { copy: { ...copy, name: givenName(page, id) ?? copy.name } };
  }
  const { name, terms: period } = loadSummary(page, plan);
  const {
    button = name,
    renewal = "",
    deadlines = [],
    badge,
    comparison,
  } = planWording(page, id) ?? {};
  const label = id === "trial-30" ? page.copy(longTrialButtonCopy) : button;
  return { copy: { name, period, note: renewal, button: label, deadlines }, badge, comparison };
}

/** In a preview the monthly price runs out in 24 hours. */
function loadPricedPlan(page: PageSource, id: PlanId): PricedPlan | undefined {
  const plan = loadPlan(page, id);
  if (!plan) return undefined;
  return {
    ...(isTrial(id) ? asFree(page, plan) : plan),
    ...wordsFor(page, plan),
    countdown: loadCountdown(page, plan, id === "monthly" ? 1 : undefined),
  };
}

/** The trial, for a visitor who was promised it or in a market that shows it to all. */
export function loadOfferedTrial(page: PageSource): PricedPlan | undefined {
  const isWanted = page.context.promisedTrial || page.settings.markets[page.market].showTrial;
  return isWanted ? loadPricedPlan(page, "trial") : undefined;
}

/** Those of the chosen plans that are on sale. Without a choice, those of the market's price list. */
export function loadPricing(page: PageSource, chosen?: readonly PlanId[]): PricingView {
  const { plans: _, ...copy } = page.copy(pricingCopy);
  const plans = shownPlans(page, chosen).flatMap((id) => loadPricedPlan(page, id) ?? []);
  return { copy, plans, closed: plans.length > 0 ? undefined : loadClosed(page) };
}
