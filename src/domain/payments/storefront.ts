import { withVat } from "~/domain/catalogue/price-figures";
import type { Settings } from "~/domain/settings/schema";
import type { Seller } from "./payments";

/** What the funnel's own sales can be recognised by. */
export interface Storefront {
  host: string | undefined;
  /** The parts of its checkout links. Whop's hold the id of their plan. */
  linkParts: Set<string>;
  /** In euro cents. */
  prices: Set<number>;
}

function hostOf(address: string | null | undefined): string | undefined {
  return address && URL.canParse(address) ? new URL(address).host.replace(/^www\./, "") : undefined;
}

export function storefrontOf({
  markets,
  publicUrl,
}: Pick<Settings, "markets" | "publicUrl">): Storefront {
  const offers = Object.values(markets).flatMap(({ plans, vat, vatRate }) =>
    Object.values(plans).map(
      ({ price, next = price, checkout, paypal, nextCheckout, nextPaypal }) => ({
        links: [checkout, paypal, nextCheckout, nextPaypal],
        prices: [price, next].flatMap((cents) =>
          vat === "excluded" ? [cents, withVat(cents, vatRate)] : cents,
        ),
      }),
    ),
  );
  return {
    host: hostOf(publicUrl),
    linkParts: new Set(
      offers.flatMap(({ links }) => links.flatMap((link) => link?.split(/\W/) ?? [])),
    ),
    prices: new Set(offers.flatMap(({ prices }) => prices)),
  };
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
