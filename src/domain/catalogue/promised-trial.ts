import type { Page } from "~/domain/site/page";
import { marketOf } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import type { Shop } from "./offers";
import { currentOffer } from "./offers";

/** Marks who was promised the trial. Where cookies fail, coming straight from such a page does. */
export const trialCookie = "trial";
export const trialCookieSeconds = 30 * 24 * 60 * 60;

/** A page promises the trial only while it can be bought, and the page after its form offers it. */
export function promisesTrial(site: Site, page: Page, shop: Shop): boolean {
  const next = page.form?.next && site.find(page.form.next.path);
  if (!page.pitchesTrial || !next?.offersTrial || marketOf(next) !== marketOf(page)) return false;
  return !currentOffer(shop, marketOf(page), "trial").closed;
}
