import { currentOffer, type Shop } from "~/domain/catalogue/offers";
import { checkoutPath } from "~/domain/catalogue/plans";
import { marketOf, type Page, type PageForm, planAt } from "~/domain/site/page";
import { presentPage } from "~/domain/site/shown-page";
import type { Site } from "~/domain/site/site";

type Next = PageForm["next"];

function ifOpen(next: Next, site: Site, page: Page, shop: Shop): Next {
  if (!next) return undefined;
  const plan = planAt(next.path);
  if (plan) return currentOffer(shop, marketOf(page), plan).closed ? undefined : next;
  const path = presentPage(site, next.path)?.path;
  return path ? { ...next, path } : undefined;
}

/**
 * Where a form leads now. One that was opened before a publish keeps the step that it promised, and
 * takes its page's new one only if that step is gone.
 */
export function nextStep(site: Site, page: Page, shop: Shop): Next {
  if (!page.form?.next) return undefined;
  const present = presentPage(site, page.path);
  return ifOpen(page.form.next, site, page, shop) ?? ifOpen(present?.form?.next, site, page, shop);
}

/** The link for a step, which for a checkout names the page's market. */
export function nextAddress({ path }: NonNullable<Next>, page: Page): string {
  const plan = planAt(path);
  return plan ? checkoutPath(plan, marketOf(page), { affiliate: page.affiliate }) : path;
}
