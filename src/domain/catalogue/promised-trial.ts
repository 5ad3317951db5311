import type { Page } from "~/domain/site/page";
import { marketOf } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import type { Shop } from "./offers";
import { currentOffer } from "./offers";

/** A cookie of this name marks who was promised the trial. Without cookies, `?trial=1` does. */
export const trialMark = "trial";
export const trialCookieSeconds = 30 * 24 * 60 * 60;

export function withTrialMark(path: string): string {
  return `${path}?${trialMark}=1`;
}

/** A page promises the trial only while it can be bought, and the page after its form offers it. */
export function promisesTrial(site: Site, page: Page, shop: Shop): boolean {
  const next = page.form?.next && site.find(page.form.next.path);
  if (!page.pitchesTrial || !next?.offersTrial || marketOf(next) !== marketOf(page)) return false;
  return !currentOffer(shop, marketOf(page), "trial").closed;
}
