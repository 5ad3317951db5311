import type { TrackingPlan } from "~/domain/ads/tracking-plan";
import type { OffersState } from "~/domain/catalogue/offers";
import { type ExportedPagePlan, exportPlanName } from "~/domain/site/export-plan";
import type { PageIdentity } from "~/domain/site/page";

function readMeta<Content>(name: string): Content | undefined {
  const written = document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;
  return written ? JSON.parse(written) : undefined;
}

/** The path is the page's own: `/capture`, also where a file host calls it `/capture.html`. */
export function currentPage(): PageIdentity {
  return readMeta("page") ?? { path: location.pathname, language: "nl" };
}

/** Undefined on a page that the server sent. */
export function exportPlan(): ExportedPagePlan | undefined {
  return readMeta(exportPlanName);
}

export function currentPlan(): TrackingPlan {
  return readMeta("tracking") ?? { countingNeedsConsent: false, pixels: {} };
}

/** Undefined on a page that no change of price can outdate. */
export function shownOffers(): OffersState | undefined {
  return readMeta("offers");
}
