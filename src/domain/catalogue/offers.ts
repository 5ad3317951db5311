import type { MarketSettings } from "~/domain/settings/markets";
import type { PlanSettings } from "~/domain/settings/plans";
import type { Settings } from "~/domain/settings/schema";
import type { Market } from "~/domain/text/language";
import { findPlan, plansOf } from "./market-plans";
import type { PlanId } from "./plans";
import { withVat } from "./price-figures";

/** All that decides what can be bought. */
export interface Shop {
  settings: Settings;
  now: number;
  /** This month's first payments. Unknown until a checkout provider reports them. */
  purchases?: number;
}

/** A plan as it stands at one moment. Prices are in cents; a trial's price is what it renews at. */
export interface Offer {
  price: number;
  former?: { price: number; source?: string };
  next?: number;
  endsAt?: number;
  checkout?: string;
  paypal?: string;
  /** It cannot be bought: it is off, the month is full, it has ended, or it has no checkout. */
  closed: boolean;
}

/** What is left of a live funnel's monthly capacity. Undefined where nothing is counted. */
export function spotsLeft({ settings: { mode, spots }, purchases }: Shop): number | undefined {
  if (mode !== "live" || spots.capacity === undefined || purchases === undefined) return undefined;
  return Math.max(0, spots.capacity - purchases);
}

/** The price after a live plan's deadline. Our example applies only where the operator linked it. */
export function nextPrice({ next, nextCheckout, examples }: PlanSettings): number | undefined {
  return examples.includes("next") && nextCheckout === undefined ? undefined : next;
}

/** The one place that decides whether a plan can be bought, and at what price. */
export function currentOffer(shop: Shop, market: Market, id: PlanId): Offer {
  const plan = findPlan(shop.settings, market, id);
  if (!plan?.enabled) return { price: plan?.price ?? 0, closed: true };
  const { price, was, wasSource, endsAt, checkout, paypal } = plan;
  const former = was !== undefined && was > price ? { price: was, source: wasSource } : undefined;
  const rise = (next?: number): number | undefined =>
    next !== undefined && next > price ? next : undefined;
  if (shop.settings.mode === "preview") {
    return { price, former, next: rise(plan.next), checkout, paypal, closed: false };
  }

  const closed = { price, closed: true };
  if (spotsLeft(shop) === 0) return closed;
  const next = nextPrice(plan);
  if (endsAt !== undefined && shop.now >= endsAt) {
    if (next === undefined || plan.nextCheckout === undefined) return closed;
    return { price: next, checkout: plan.nextCheckout, paypal: plan.nextPaypal, closed: false };
  }
  if (checkout === undefined) return closed;
  return {
    price,
    former: wasSource === undefined ? undefined : former,
    // A live shop announces a rise only when there is a date for it.
    next: endsAt === undefined ? undefined : rise(next),
    endsAt,
    checkout,
    paypal,
    closed: false,
  };
}

/** What a buyer pays for an offer, VAT included. A link carries it, to say what the page showed. */
export function totalPrice({ price }: Offer, { vat, vatRate }: MarketSettings): number {
  return vat === "excluded" ? withVat(price, vatRate) : price;
}

/** Differs as soon as anything that a page says about a market's offers has changed. */
function offersVersion(shop: Shop, market: Market): string {
  const versions = plansOf(shop.settings, market).map(({ id }) => {
    const offer = currentOffer(shop, market, id);
    const total = totalPrice(offer, shop.settings.markets[market]);
    return offer.closed ? "" : [total, offer.next, offer.endsAt].filter(Boolean).join("-");
  });
  return (spotsLeft(shop) === 0 ? "full" : "") + versions.join();
}

/** What an open page compares with the server, in its meta tag `offers` and at `/api/offers`. */
export interface OffersState {
  market: Market;
  version: string;
  /** The next deadline, by the server's clock. */
  changesAt?: number;
}

export function offersState(shop: Shop, market: Market): OffersState {
  const deadline = nextDeadline(shop.settings, shop.now);
  return {
    market,
    version: offersVersion(shop, market),
    changesAt: Number.isFinite(deadline) ? deadline : undefined,
  };
}

/** The next moment at which any price changes, and with it the pages. */
export function nextDeadline(settings: Settings, now: number): number {
  const deadlines = Object.values(settings.markets)
    .flatMap((market) => Object.values(market.plans))
    .map(({ enabled, endsAt }) => (enabled && endsAt) || Infinity)
    .filter((deadline) => deadline > now);
  return Math.min(...deadlines);
}

/** An offer as a page shows it, formatted in the page's language. */
export interface PlanView {
  id: PlanId;
  href: string;
  paypalHref?: string;
  price: string;
  /** "incl. btw", or "Ex. VAT" with the total beside it. */
  vat: string;
  former?: string;
  formerFootnote?: number;
  /** "38%", without a sign. */
  discount?: string;
  next?: string;
  endsAt?: number;
}
