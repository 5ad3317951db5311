import { mayCount } from "~/browser/tracking/consent";
import { readCookie, writeCookie } from "~/browser/tracking/cookies";
import { currentPage, exportPlan } from "~/browser/tracking/current-page";
import { currentVisitor } from "~/browser/tracking/visitor";
import { checkoutLink } from "~/domain/catalogue/checkout-link";
import {
  affiliateCookie,
  checkoutCookie,
  checkoutCookieSeconds,
} from "~/domain/visits/visitor-cookies";
import { lastLead } from "./last-lead";

/** Does for a checkout link what `/go/:plan` does on the server, and marks it with its plan. */
export function prepareCheckout(click: MouseEvent): void {
  const link = click.target instanceof Element && click.target.closest("a");
  const exported = exportPlan();
  if (!link || !exported) return;
  const written = link.dataset.written ?? link.getAttribute("href") ?? "";
  const plan = exported.checkouts[written];
  if (!plan) return;

  // The page was left open past a deadline, so its price and its link no longer hold.
  if (Date.now() >= Number(document.documentElement.dataset.pricesUntil)) {
    click.preventDefault();
    location.reload();
    return;
  }

  Object.assign(link.dataset, { written, plan });
  if (mayCount()) writeCookie(checkoutCookie, plan, checkoutCookieSeconds);
  const { sessionId, attribution } = currentVisitor();
  const buyer = {
    reference: sessionId,
    email: lastLead().email,
    language: currentPage().language,
    touch: attribution.last,
  };
  const checkout = new URL(written, location.href).href;
  link.href =
    checkoutLink(
      { checkout },
      { affiliate: readCookie(affiliateCookie) !== null },
      exported,
      buyer,
    ) ?? checkout;
}
