import type { PaymentProvider } from "~/domain/payments/payments";
import type { Settings } from "~/domain/settings/schema";
import type { Language } from "~/domain/text/language";
import { type Touch, utmKeys } from "~/domain/visits/attribution";
import type { Offer } from "./offers";
import type { CheckoutOptions } from "./plans";

/** Who is going to the checkout. */
export interface Buyer {
  reference: string;
  email?: string;
  language: Language;
  touch: Touch;
}

type Parameters = Record<string, string | null | undefined | false>;

export function providerOf(
  link: URL,
  { checkout }: Pick<Settings, "checkout">,
): PaymentProvider | undefined {
  const isOn = (domain: string | undefined): boolean =>
    domain !== undefined && `.${link.hostname}`.endsWith(`.${domain.toLowerCase()}`);
  if (isOn("stripe.com") || isOn(checkout.stripeDomain)) return "stripe";
  return isOn("whop.com") || isOn(checkout.whopDomain) ? "whop" : undefined;
}

function campaignOf(buyer: Buyer | undefined, spell: (value: string) => string): Parameters {
  return Object.fromEntries(utmKeys.map((key) => [key, spell(buyer?.touch[key] ?? "")]));
}

/** Stripe silently drops a value that has any other character, or more than 150. */
function inStripesAlphabet(value: string): string {
  return value
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w-]+/g, "_")
    .slice(0, 150);
}

/** Adds parameters without spelling the link's own any differently. Only `overruling` replaces those. */
function withParameters(link: URL, added: Parameters, overruling: Parameters): string {
  const fresh = Object.entries(added).filter(([name]) => !link.searchParams.has(name));
  const ours = [...Object.entries(overruling), ...fresh].filter((pair): pair is [string, string] =>
    Boolean(pair[1]),
  );
  const own = link.search
    .slice(1)
    .split("&")
    .filter((pair) => pair && !overruling[pair.split("=")[0] ?? ""]);
  link.search = [
    ...own,
    ...ours.map(([name, value]) => `${name}=${encodeURIComponent(value)}`),
  ].join("&");
  return link.href;
}

/** Where a buyer is sent for an offer; undefined while it has no link. */
export function checkoutLink(
  offer: Pick<Offer, "checkout" | "paypal">,
  options: CheckoutOptions,
  settings: Pick<Settings, "checkout">,
  buyer?: Buyer,
): string | undefined {
  const configured = (options.paypal && offer.paypal) || offer.checkout;
  if (!configured) return undefined;
  const link = new URL(configured);
  switch (providerOf(link, settings)) {
    case "stripe":
      return withParameters(
        link,
        {
          prefilled_email: buyer?.email,
          locale: buyer?.language,
          ...campaignOf(buyer, inStripesAlphabet),
        },
        { client_reference_id: buyer?.reference },
      );
    case "whop":
      return withParameters(
        link,
        { email: buyer?.email, ...campaignOf(buyer, String) },
        { d2c: "true", a: options.affiliate && settings.checkout.affiliateTag },
      );
    default:
      // Another provider might give these parameters a meaning of its own.
      return configured;
  }
}
