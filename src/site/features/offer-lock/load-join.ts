import type { CopyOf } from "~/site/define-copy";
import { pagePlans } from "~/site/features/pricing/page-plans";
import type { PageSource } from "~/site/page-source";
import { joinCopy } from "./copy";

export interface JoinView {
  /** Where joining leads while the offer is locked. */
  href: string;
  copy: CopyOf<typeof joinCopy>;
}

/** Undefined when no plan is on sale. */
export function loadJoin(page: PageSource): JoinView | undefined {
  const [plan] = page.onSale(pagePlans(page));
  if (plan === undefined) return undefined;
  return { href: page.linkTo("plan-picker") ?? page.checkoutHref(plan), copy: page.copy(joinCopy) };
}
