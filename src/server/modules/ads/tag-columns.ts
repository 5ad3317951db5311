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

/** As one text. Given a row of columns, PostgreSQL would expect a single match and plan for that. */
function isOneOf(
  spellings: AdTags[],
  compared: (keyof AdTags)[],
  columns: TagColumns,
): RawBuilder<boolean> {
  const wanted = new Set(spellings.map((tags) => compared.map((name) => tags[name]).join("\n")));
  if (wanted.size === 0) return sql`1 = 0`;
  const stored = sql.join(
    compared.map((name) => columns[name]),
    sql` || ${sql.lit("\n")} || `,
  );
  return sql`(${stored}) in (${sql.join([...wanted].slice(0, maxSpellings))})`;
}

/** The rows of the filter's campaign and ad, under every spelling, name and id that they have had. */
export function matchesAds(
  directory: AdDirectory,
  { campaign, ad }: AdFilter,
  columns: TagColumns,
): RawBuilder<boolean> {
  if (campaign === undefined && ad === undefined) return sql`1 = 1`;
  const asAsked = { ...noTags, campaign: campaign ?? "", ad: ad ?? "" };
  const known = directory.known.filter((tags) => directory.matches(tags, { campaign, ad }));
  const compared: (keyof AdTags)[] = ["campaign", "campaignId"];
  if (ad !== undefined) compared.push("ad", "adId");
  // The directory may not hold what was asked for: it forgets the smallest when it is full.
  return isOneOf(known.length > 0 ? known : [asAsked], compared, columns);
}

/** The rows of any of these campaigns, each given by its key or a name. */
export function inCampaigns(
  directory: AdDirectory,
  campaigns: readonly string[],
  columns: TagColumns,
): RawBuilder<boolean> {
  const keys = new Set(
    campaigns.flatMap((campaign) => [campaign, directory.campaignOf({ ...noTags, campaign }).key]),
  );
  const known = directory.known.filter((tags) => keys.has(directory.campaignOf(tags).key));
  return isOneOf(known, ["campaign", "campaignId"], columns);
}
