import type { Page } from "~/domain/site/page";
import { marketOf, planAt } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import type { Shop } from "./offers";
import { currentOffer } from "./offers";

/** Marks who was promised the trial. Where cookies fail, coming straight from such a page does. */
export const trialCookie = "trial";
export const trialCookieSeconds = 30 * 24 * 60 * 60;

function leadsToTrial(site: Site, page: Page): boolean {
  const path = page.form?.next?.path ?? "";
  const next = site.find(path);
  return next ? next.offersTrial && marketOf(next) === marketOf(page) : planAt(path) === "trial";
}

/** A page promises the trial only while it can be bought, and the step after its form offers it. */
export function promisesTrial(site: Site, page: Page, shop: Shop): boolean {
  if (!page.pitchesTrial || !leadsToTrial(site, page)) return false;
  return !currentOffer(shop, marketOf(page), "trial").closed;
}
