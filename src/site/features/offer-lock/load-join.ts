import type { CopyOf } from "~/site/define-copy";
import { membershipPlans } from "~/site/features/pricing/load-pricing";
import type { PageSource } from "~/site/page-source";
import { joinCopy } from "./copy";

export interface JoinView {
  /** Where joining leads while the offer is locked. */
  href: string;
  copy: CopyOf<typeof joinCopy>;
}

/** Undefined when no plan is on sale. */
export function loadJoin(page: PageSource): JoinView | undefined {
  const [plan] = page.onSale(membershipPlans);
  return (
    plan && {
      href: page.linkTo("plan-picker") ?? page.checkoutHref(plan),
      copy: page.copy(joinCopy),
    }
  );
}
