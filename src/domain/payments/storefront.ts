import { plansOf } from "~/domain/catalogue/market-plans";
import { type Interval, isBuiltInPlan, type PlanId } from "~/domain/catalogue/plans";
import { withVat } from "~/domain/catalogue/price-figures";
import type { Settings } from "~/domain/settings/schema";
import { languages, type Market } from "~/domain/text/language";
import type { Seller } from "./payments";

export interface StorefrontPlan {
  id: PlanId;
  market: Market;
  interval: Interval;
  /** It is switched on, and has a checkout link. */
  isOffered: boolean;
  links: string[];
  /** Now and after its deadline, with and without VAT. */
  prices: number[];
}

/** What the funnel's own sales can be recognised by. */
export interface Storefront {
  host: string | undefined;
  /** The parts of its checkout links. Whop's hold the id of their plan. */
  linkParts: Set<string>;
  /** The parts of those that lead to Whop's sandbox. */
  sandboxParts: Set<string>;
  /** In euro cents. */
  prices: Set<number>;
  plans: StorefrontPlan[];
}

function hostOf(address: string | null | undefined): string | undefined {
  return address && URL.canParse(address) ? new URL(address).host.replace(/^www\./, "") : undefined;
}

function partsOf(links: string[]): Set<string> {
  return new Set(links.flatMap((link) => link.split(/\W/)));
}

export function storefrontOf({
  markets,
  publicUrl,
}: Pick<Settings, "markets" | "publicUrl">): Storefront {
  const plans = languages.flatMap((market) => {
    const { vat, vatRate } = markets[market];
    return plansOf({ markets }, market).map(({ id, interval, price, next = price, ...plan }) => ({
      id,
      market,
      interval,
      isOffered: plan.enabled && (plan.checkout ?? plan.nextCheckout) !== undefined,
      links: [plan.checkout, plan.paypal, plan.nextCheckout, plan.nextPaypal].flatMap(
        (link) => link ?? [],
      ),
      prices: [price, next].flatMap((cents) =>
        vat === "excluded" ? [cents, withVat(cents, vatRate)] : cents,
      ),
    }));
  });
  const links = plans.flatMap((plan) => plan.links);
  return {
    host: hostOf(publicUrl),
    linkParts: partsOf(links),
    sandboxParts: partsOf(links.filter((link) => hostOf(link) === "sandbox.whop.com")),
    prices: new Set(plans.flatMap(({ prices }) => prices)),
    plans,
  };
}

/** The plan of the operator's own whose checkout link holds this id of Whop's. */
export function linkedPlan(whopId: string | null, storefront?: Storefront): PlanId | undefined {
  const linked = storefront?.plans.find(({ links }) => whopId && partsOf(links).has(whopId));
  return linked && !isBuiltInPlan(linked.id) ? linked.id : undefined;
}

/** Whop's events never say that they are tests, but its sandbox has checkout links of its own. */
export function isSandboxPlan(whopId: string | null, storefront?: Storefront): boolean {
  return whopId !== null && storefront?.sandboxParts.has(whopId) === true;
}

/** What an event shows of a sale. */
export interface Sale {
  /** What was paid, and what that was before tax or a discount. */
  amounts: (number | null | undefined)[];
  currency: string | null;
  returnsTo?: string | null;
  plan?: string | null;
}

/** Null for a free start, which has no price to go by. */
export function sellerOf(sale: Sale, storefront: Storefront | undefined): Seller | null {
  if (!storefront) return "probably";
  const { host, linkParts, prices } = storefront;
  if (sale.plan && linkParts.has(sale.plan)) return "funnel";
  if (host && hostOf(sale.returnsTo) === host) return "funnel";
  if (!sale.amounts.some(Boolean)) return null;
  const isOurPrice =
    sale.currency === "EUR" && sale.amounts.some((cents) => prices.has(cents ?? 0));
  return isOurPrice ? "probably" : "unknown";
}
