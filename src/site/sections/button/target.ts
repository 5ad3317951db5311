import { splitLink } from "~/domain/settings/link";
import { planAt } from "~/domain/site/page";
import { pricesAtHome } from "~/site/features/pricing/closed-notice";
import { loadPlan } from "~/site/features/pricing/load-pricing";
import { loadSummary } from "~/site/features/pricing/plan-summary";
import { formSections, signupAnchor } from "~/site/features/signup-button/signup-button";
import type { PageSource } from "~/site/page-source";

export interface Target {
  href: string;
  /** The plan whose checkout it is. A button that sells says what that costs. */
  plan?: { name: string; amount: string; terms: string };
}

/** A button without a link leads to the page's form or prices, or else to the main page's prices. */
function mainAction(page: PageSource): string | undefined {
  const { pricesAt } = page.context.page;
  if (formSections.some((type) => page.has(type))) return `#${signupAnchor}`;
  return pricesAt ? `#${pricesAt}` : pricesAtHome(page);
}

/** Undefined for a page that is switched off, and for a plan that has closed. */
export function loadTarget(page: PageSource, link: string | undefined): Target | undefined {
  if (link === undefined) {
    const href = mainAction(page);
    return href === undefined ? undefined : { href };
  }
  if (!link.startsWith("/")) return { href: link };
  const { path, rest } = splitLink(link);
  const id = planAt(path);
  if (id === undefined) {
    const present = page.link(path);
    return present === undefined ? undefined : { href: present + rest };
  }
  const plan = loadPlan(page, id);
  return plan && { href: plan.href, plan: loadSummary(page, plan) };
}
