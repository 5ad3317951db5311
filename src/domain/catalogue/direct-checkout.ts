import type { Site } from "~/domain/site/site";
import type { Market } from "~/domain/text/language";
import { checkoutLink } from "./checkout-link";
import { currentOffer } from "./offers";
import type { CheckoutOptions, PlanId } from "./plans";

/** A file has no query, so the market is part of the stand-in page's path. */
export function standInPath(plan: PlanId, market: Market): string {
  return market === "nl" ? `/go/${plan}` : `/go/${market}/${plan}`;
}

/** Where `/go/:plan` would lead, for a page that has no server behind it. */
export function directCheckout(
  { site, now }: { site: Site; now: number },
  plan: PlanId,
  market: Market,
  options: CheckoutOptions,
): string {
  const { settings } = site;
  const offer = currentOffer({ settings, now }, market, plan);
  const link = checkoutLink(offer, options, settings);
  if (link) return link;
  if (settings.mode === "preview" && !offer.closed) return standInPath(plan, market);
  return site.find(`/${market}`)?.path ?? "/";
}
