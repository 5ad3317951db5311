import { checkoutCookie } from "~/domain/visits/visitor-cookies";
import { track } from "./analytics";
import { deleteCookie, readCookie } from "./cookies";
import { currentPage } from "./current-page";
import { readStored, store } from "./storage";
import { currentVisitor } from "./visitor";

export const thankedKey = "thanked";

/** Once per checkout. A trial is no purchase, and without a checkout only the first view counts. */
function trackThankYou(): void {
  const plan = readCookie(checkoutCookie);
  if (!plan && readStored(thankedKey)) return;
  deleteCookie(checkoutCookie);
  store(thankedKey, "true");
  track("thank_you_page_view", { page_url: location.origin + currentPage().path });
  if (!plan || /^trial(-30)?$/.test(plan)) return;
  track("purchase_complete", { timestamp: new Date().toISOString() });
  track("purchase", {
    source: currentVisitor().attribution.last.source,
    value: "completed",
    currency: "EUR",
  });
}

export function trackPageView(): void {
  const { role } = currentPage();
  if (role === "checkout-preview" || role === "offer-notice") return;
  const { source } = currentVisitor().attribution.last;
  track("page_view", {});
  if (role === "holiday-offer") track("vakantiegeld_page_view", {});
  if (role === "lifetime-offer") track("lifetime_offer_page_view", {});
  if (role === "video-sales") track("pageview", { page: "vsl", source });
  if (role === "plan-picker") track("pageview", { page: "offer", source });
  if (role === "thank-you") trackThankYou();
}
