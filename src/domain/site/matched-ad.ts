import { nameKey } from "~/domain/ads/identity";
import { queryOf } from "~/domain/visits/link-query";
import type { Page } from "./page";

/**
 * The page as a link to it shows it: with the headline and picture of the first ad whose tags the
 * link has. Tags are compared as the reports compare them. The link only chooses among the
 * operator's own words, so nothing from it is ever shown.
 */
export function withMatchedAd(page: Page, link: string): Page {
  if (!page.ads?.length || !link.includes("?")) return page;
  const query = queryOf({ search: link.slice(link.indexOf("?")), hash: "" });
  const matchedAd = page.ads.findIndex(({ when }) =>
    Object.entries(when).every(
      ([tag, wanted]) =>
        wanted === undefined || query.getAll(tag).some((value) => isSameTag(value, wanted)),
    ),
  );
  const ad = page.ads[matchedAd];
  if (!ad) return page;
  const { headline = page.headline, picture = page.picture } = ad;
  return { ...page, headline, picture, matchedAd };
}

/** An empty tag, or a macro that was not filled in, equals nothing. */
function isSameTag(value: string, wanted: string): boolean {
  const key = nameKey(value);
  return key !== "" && key === nameKey(wanted);
}
