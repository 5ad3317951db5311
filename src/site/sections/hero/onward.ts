import { pricesAtHome } from "~/site/features/pricing/closed-notice";
import { signupAnchor } from "~/site/features/signup-button/signup-button";
import type { PageSource } from "~/site/page-source";
import { toFormCopy } from "./onward.copy";

/** The hero's button leads to the page's prices. Without those, to its form or the main page's. */
export function loadOnward(
  page: PageSource,
  label: string,
): { href: string; label: string } | undefined {
  const { pricesAt } = page.context.page;
  if (pricesAt) return { href: `#${pricesAt}`, label };
  if (page.has("lead-form")) return { href: `#${signupAnchor}`, label: page.copy(toFormCopy) };
  const href = pricesAtHome(page);
  return href === undefined ? undefined : { href, label };
}
