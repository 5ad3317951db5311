import type { Settings } from "~/domain/settings/schema";

/** What the settings add to the hosts that a visitor passes without coming from them. */
export interface SiteHosts {
  own?: string;
  checkouts?: string[];
}

const paymentHost =
  /(^|\.)((stripe|whop|paypal|mollie|adyen|klarna|bancontact)\.com|ideal\.nl|checkout\.link\.com)$/;

export function withoutWww(host: string): string {
  return host.replace(/^www\./, "");
}

export function isCheckoutHost(host: string, { checkouts }: SiteHosts): boolean {
  return paymentHost.test(host) || checkouts?.includes(withoutWww(host)) === true;
}

export function siteHosts({ publicUrl, markets, checkout }: Settings): SiteHosts {
  const links = Object.values(markets)
    .flatMap(({ plans }) => Object.values(plans))
    .flatMap((plan) => [plan.checkout, plan.paypal, plan.nextCheckout, plan.nextPaypal]);
  const checkouts = [
    ...links.map((link) => link && new URL(link).hostname),
    ...[checkout.stripeDomain, checkout.whopDomain],
  ].flatMap((host) => (host && !paymentHost.test(host) ? withoutWww(host.toLowerCase()) : []));
  return {
    own: publicUrl && new URL(publicUrl).hostname,
    checkouts: checkouts.length > 0 ? [...new Set(checkouts)] : undefined,
  };
}
