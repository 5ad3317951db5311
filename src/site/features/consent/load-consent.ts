import { adPlatforms, platformNames } from "~/domain/ads/ad-platforms";
import { needsConsent, trackingPlan } from "~/domain/ads/tracking-plan";
import type { PageSource } from "~/site/page-source";
import { type ConsentCopy, consentCopy } from "./copy";

/** Undefined where nothing needs consent: then there is no banner. */
export function loadConsent(page: PageSource): ConsentCopy | undefined {
  const plan = trackingPlan(page.settings, page.context.pixelIds);
  if (!needsConsent(plan)) return undefined;
  const names = adPlatforms
    .filter((platform) => plan.pixels[platform])
    .map((platform) => platformNames[platform]);
  const platforms = new Intl.ListFormat(page.language).format(names);
  const { asks, ...copy } = page.copy(consentCopy, { platforms });
  if (names.length === 0) return { ...copy, text: asks.counting };
  return { ...copy, text: plan.countingNeedsConsent ? asks.both : asks.ads };
}
