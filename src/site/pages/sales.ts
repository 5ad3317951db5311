import type { PageData } from "~/domain/site/page";
import { proof } from "./proof";

const salesLetter: PageData = {
  path: "/fb2",
  language: "nl",
  funnel: "capture",
  form: {
    rules: "popup",
    source: "facebook_fb2",
    flow: "fb2",
    payload: "timestamped",
    next: { path: "/vsl", delayMs: 1000 },
  },
  sections: [
    { type: "header", masthead: true },
    { type: "front-page" },
    { type: "information-gap" },
    { type: "example-trade" },
    { type: "alone-or-member" },
    { type: "stats" },
    { type: "latest-trades" },
    { type: "testimonials", limit: 1 },
    { type: "challenge-promo", leadsTo: "/challenge-fb" },
    { type: "faq", about: "signup" },
    { type: "signup" },
  ],
};

const videoSales: PageData = {
  path: "/vsl",
  language: "nl",
  role: "video-sales",
  funnel: "video",
  sections: [
    { type: "training" },
    { type: "dual-offer" },
    { type: "member-benefits" },
    { type: "returns" },
    { type: "latest-trades", shaded: true },
    { type: "testimonials" },
    { type: "closing-prices" },
  ],
};

const lifetimeOffer: PageData = {
  path: "/bestdeal",
  language: "nl",
  role: "lifetime-offer",
  sections: [
    { type: "header" },
    { type: "offer-hero", plan: "lifetime" },
    { type: "cost-comparison" },
    { type: "growth", plan: "lifetime" },
    { type: "latest-trades", shaded: true },
    { type: "lifetime-or-monthly" },
    { type: "guarantee", plan: "lifetime" },
    { type: "faq", about: "lifetime" },
    { type: "testimonials", shaded: true },
    { type: "final-call", plan: "lifetime" },
    { type: "sticky-bar", plan: "lifetime" },
  ],
};

const holidayOffer: PageData = {
  path: "/vakantiegeld",
  language: "nl",
  role: "holiday-offer",
  sections: [
    { type: "header" },
    { type: "offer-hero", plan: "holiday" },
    { type: "why-now", needsPlan: "holiday" },
    { type: "flow-diagram", needsPlan: "holiday" },
    { type: "growth", plan: "holiday" },
    { type: "latest-trades" },
    { type: "guarantee", plan: "holiday" },
    { type: "voucher" },
    { type: "faq", about: "holiday" },
    { type: "final-call", plan: "holiday" },
    { type: "testimonials", shaded: true },
    { type: "sticky-bar", plan: "holiday" },
  ],
};

const gatedOffer: PageData = {
  path: "/marketing",
  language: "en",
  market: "nl",
  sections: [
    { type: "header" },
    { type: "access-gate" },
    { type: "signals-hero" },
    { type: "signal-plans" },
    { type: "sample-trades" },
  ],
};

export const salesPages: PageData[] = [
  salesLetter,
  videoSales,
  {
    path: "/offer",
    language: "nl",
    role: "plan-picker",
    sections: [{ type: "plan-picker" }, ...proof],
  },
  lifetimeOffer,
  { ...lifetimeOffer, path: "/bestdeal-a", affiliate: true },
  holidayOffer,
  gatedOffer,
];
