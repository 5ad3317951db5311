import type { Settings } from "~/domain/settings/schema";
import type { Market } from "~/domain/text/language";
import { type PlanId, planIds } from "./plans";

/** A plan as it stands at one moment. Prices are in cents; a trial's price is what it renews at. */
export interface Offer {
  price: number;
  former?: { price: number; source?: string };
  next?: number;
  endsAt?: number;
  checkout?: string;
  paypal?: string;
  /** Its deadline has passed and no next price follows. */
  closed: boolean;
}

export function currentOffer(settings: Settings, market: Market, id: PlanId, now: number): Offer {
  const plan = settings.markets[market].plans[id];
  const live = settings.mode === "live";
  const endsAt = live ? plan.endsAt : undefined;

  if (endsAt !== undefined && now >= endsAt) {
    return plan.next === undefined
      ? { price: plan.price, closed: true }
      : { price: plan.next, checkout: plan.nextCheckout, paypal: plan.nextPaypal, closed: false };
  }

  const { price, was, wasSource, next, checkout, paypal } = plan;
  const showsFormer = was !== undefined && was > price && (!live || wasSource !== undefined);
  // A live shop announces a rise only when there is a date for it.
  const showsNext = next !== undefined && next > price && (!live || endsAt !== undefined);
  return {
    price,
    former: showsFormer ? { price: was, source: wasSource } : undefined,
    next: showsNext ? next : undefined,
    endsAt,
    checkout,
    paypal,
    closed: false,
  };
}

/** The next moment at which any price changes, and with it the pages. */
export function nextDeadline(settings: Settings, now: number): number {
  const deadlines = Object.values(settings.markets)
    .flatMap((market) => planIds.map((id) => market.plans[id].endsAt ?? Infinity))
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
