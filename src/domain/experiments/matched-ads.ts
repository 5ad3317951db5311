import { withMatchedAd } from "~/domain/site/matched-ad";
import type { Page } from "~/domain/site/page";
import type { Experiment } from "./experiment";

const replacedByAds = ["headline", "picture"] as const;

/**
 * An ad's headline and picture show in every variant. Where that hides a difference between the
 * variants, its visitors would only water the comparison down. The answer depends on the link and
 * never on the variant that the visitor would get, so leaving them out favours none.
 */
export function adHidesDifference({ variants }: Experiment, link: string): boolean {
  if (!variants.some(({ page }) => page.ads?.length)) return false;
  const plain = variants.map(({ page }) => page);
  const matched = plain.map((page) => withMatchedAd(page, link));
  return replacedByAds.some((key) => {
    const differ = (pages: Page[]): boolean => new Set(pages.map((page) => page[key])).size > 1;
    return differ(plain) && !differ(matched);
  });
}
