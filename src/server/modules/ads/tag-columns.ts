import { type AliasedRawBuilder, type RawBuilder, sql } from "kysely";
import { type AdDirectory, type AdFilter, type AdTags, noTags } from "~/domain/ads/identity";

/** Where a table keeps its tags, as text that is never null. */
export type TagColumns = Record<keyof AdTags, RawBuilder<string>>;

/** In submissions, checkout clicks and payments. */
export const lastTouchTags: TagColumns = {
  campaign: sql`coalesce(last_utm_campaign, '')`,
  ad: sql`coalesce(last_utm_content, '')`,
  campaignId: sql`coalesce(last_utm_id, '')`,
  adId: sql`coalesce(last_ad_id, '')`,
};

/** In daily counts and spend. */
export const namedTags: TagColumns = {
  campaign: sql`campaign`,
  ad: sql`ad`,
  campaignId: sql`campaign_id`,
  adId: sql`ad_id`,
};

/** Makes each row an `AdTags`. Group by `Object.values(columns)`. */
export function selectTags(columns: TagColumns): AliasedRawBuilder<string, keyof AdTags>[] {
  return (Object.keys(columns) as (keyof AdTags)[]).map((name) => columns[name].as(name));
}

/** Keeps a statement within the databases' limits on parameters. */
const maxSpellings = 5000;

/** The rows of the filter's campaign and ad, under every spelling, name and id that they have had. */
export function matchesAds(
  directory: AdDirectory,
  { campaign, ad }: AdFilter,
  columns: TagColumns,
): RawBuilder<boolean> {
  if (campaign === undefined && ad === undefined) return sql`1 = 1`;
  const compared: (keyof AdTags)[] = ["campaign", "campaignId"];
  if (ad !== undefined) compared.push("ad", "adId");
  const asAsked = { ...noTags, campaign: campaign ?? "", ad: ad ?? "" };
  const spellings = new Map(
    [asAsked, ...directory.known.filter((tags) => directory.matches(tags, { campaign, ad }))]
      .map((tags) => compared.map((name) => tags[name]))
      .map((values) => [values.join("\n"), values]),
  );
  const rows = [...spellings.values()].slice(0, maxSpellings).map((row) => sql`(${sql.join(row)})`);
  return sql`(${sql.join(compared.map((name) => columns[name]))}) in (values ${sql.join(rows)})`;
}
