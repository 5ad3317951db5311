import { directCheckout } from "~/domain/catalogue/direct-checkout";
import { currentOffer, type PlanView } from "~/domain/catalogue/offers";
import { checkoutPath, type PlanId } from "~/domain/catalogue/plans";
import { marketOf } from "~/domain/site/routes";
import { type CopyValue, textOf } from "~/domain/text/copy";
import { planPlaceholders } from "~/domain/text/copy-values";
import type { PageSource } from "./page-source.server";

export function checkoutHref({ context, row }: PageSource, id: PlanId, paypal?: boolean): string {
  const options = { affiliate: row.affiliate, paypal };
  return context.exported
    ? directCheckout(context, id, marketOf(row), options)
    : checkoutPath(id, marketOf(row), options);
}

/** A plan in the page's market, ready to show. Undefined once its offer has closed. */
export function loadPlan(page: PageSource, id: PlanId): PlanView | undefined {
  const offer = currentOffer(page.settings, marketOf(page.row), id, page.context.now);
  if (offer.closed) return undefined;
  const value = (part: string): CopyValue | undefined => page.values[planPlaceholders[id] + part];
  const formerSource = offer.former?.source;
  return {
    id,
    href: checkoutHref(page, id),
    paypalHref: offer.paypal && checkoutHref(page, id, true),
    price: textOf(value("")) ?? "",
    vat: textOf(value("Vat")) ?? "",
    former: textOf(value("Former")),
    formerFootnote: formerSource === undefined ? undefined : page.footnotes.numberOf(formerSource),
    discount: textOf(value("Discount")),
    next: textOf(value("Next")),
    endsAt: offer.endsAt,
  };
}
