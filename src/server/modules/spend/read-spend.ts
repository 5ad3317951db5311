import { type AdTags, nameKey } from "~/domain/ads/identity";
import type { Filter } from "~/domain/reports/filter";
import { type SpendPlatform, spendPlatforms } from "~/domain/reports/spend";
import { matchesAds, namedTags, readAdDirectory, selectTags } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";

export interface SpendTotal {
  campaign: string;
  ad: string;
  cents: number;
}

/** Meta's figure covers Facebook and Instagram together, and no platform knows our pages. */
export function dividesSpend({ source, page, language }: Filter): boolean {
  return !page && !language && source !== "facebook" && source !== "instagram";
}

export async function readSpend(db: Queries, filter: Filter): Promise<SpendTotal[]> {
  const platforms = spendPlatforms.filter((platform) => platform === (filter.source ?? platform));
  if (!dividesSpend(filter) || platforms.length === 0) return [];
  let query = db
    .selectFrom("ad_spend")
    .select((row) => [
      row.fn.min("campaign").as("campaign"),
      row.fn.min("ad").as("ad"),
      row.fn.sum<number>("cents").as("cents"),
    ])
    .where("day", ">=", filter.from)
    .where("day", "<=", filter.to)
    .where("platform", "in", platforms)
    .groupBy(["campaign_key", "ad_key"]);
  if (filter.campaign) query = query.where("campaign_key", "=", nameKey(filter.campaign));
  if (filter.ad) query = query.where("ad_key", "=", nameKey(filter.ad));
  return query.execute();
}

export interface DaySpend extends AdTags {
  platform: SpendPlatform;
  day: string;
  /** In euro cents. */
  cents: number;
}

/** Empty under a filter that spend cannot be divided by. */
export async function readSpendByDay(db: Queries, filter: Filter): Promise<DaySpend[]> {
  const platforms = spendPlatforms.filter((platform) => platform === (filter.source ?? platform));
  if (!dividesSpend(filter) || platforms.length === 0) return [];
  return db
    .selectFrom("ad_spend")
    .select(["platform", "day", "cents", ...selectTags(namedTags)])
    .where("day", ">=", filter.from)
    .where("day", "<=", filter.to)
    .where("platform", "in", platforms)
    .where(matchesAds(await readAdDirectory(db), filter, namedTags))
    .execute();
}
