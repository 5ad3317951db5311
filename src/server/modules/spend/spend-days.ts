import { nameKey } from "~/domain/ads/identity";
import type { SpendLine, SpendPlatform } from "~/domain/reports/spend";
import { eachDay } from "~/domain/time/calendar";
import type { AdSpendTable } from "~/server/platform/database/tables";

export { nameKey };

export function campaignDayOf({ day, campaign_key }: AdSpendTable): string {
  return `${day}\n${campaign_key}`;
}

/** One row per ad and day, grouped by campaign and day. A line's cents are spread without loss. */
export function spendDays(
  platform: SpendPlatform,
  lines: SpendLine[],
): Map<string, AdSpendTable[]> {
  const groups = new Map<string, Map<string, AdSpendTable>>();
  for (const { campaign, ad, from, to, cents } of lines) {
    const named = { platform, campaign, ad, campaign_key: nameKey(campaign), ad_key: nameKey(ad) };
    const days = eachDay(from, to);
    for (const [index, day] of days.entries()) {
      const share = Math.floor(cents / days.length) + (index < cents % days.length ? 1 : 0);
      const row = { ...named, day, cents: share };
      const ads = groups.get(campaignDayOf(row)) ?? new Map<string, AdSpendTable>();
      ads.set(row.ad_key, { ...row, cents: share + (ads.get(row.ad_key)?.cents ?? 0) });
      groups.set(campaignDayOf(row), ads);
    }
  }
  return new Map([...groups].map(([key, ads]) => [key, [...ads.values()]]));
}

/**
 * The ads whose stored spend gives way to a campaign's new rows for a day; null for all of them.
 * A campaign's total and its ads' figures describe the same money, so each replaces the other.
 */
export function replacedAds(group: AdSpendTable[]): string[] | null {
  const ads = group.map(({ ad_key }) => ad_key);
  return ads.includes("") ? null : ["", ...ads];
}
