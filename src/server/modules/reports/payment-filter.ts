import { type RawBuilder, sql } from "kysely";
import type { AdDirectory } from "~/domain/ads/identity";
import type { Filter } from "~/domain/reports/filter";
import type { Site } from "~/domain/site/site";
import { lastTouchTags, matchesAds } from "~/server/modules/ads";

/** A payment belongs to the last touch before its checkout, and to the page where that landed. */
export const paymentDimensions = {
  source: sql<string>`coalesce(last_source, 'unattributed')`,
  ...lastTouchTags,
  page: sql<string>`coalesce(last_landing_page, '')`,
};

/** The order of the index `payments_by_touch`. Grouping in it spares sorting a year of payments. */
export const touchOrder: RawBuilder<unknown> = sql`last_source, last_utm_campaign, last_utm_content,
  last_utm_id, last_ad_id, last_landing_page`;

const periodColumns = {
  day: sql`day`,
  cohort_day: sql`cohort_day`,
  // Given the bare column, SQLite would take the index on days and then sort.
  dayInTouchOrder: sql`day || ''`,
};

export const inEuros: RawBuilder<boolean> = sql`coalesce(currency, 'EUR') = 'EUR'`;

/** The period is compared with the payment's own day, or with the day on which its buyer came. */
export function matchesPayments(
  site: Site,
  directory: AdDirectory,
  filter: Filter,
  day: keyof typeof periodColumns,
): RawBuilder<boolean> {
  const pages = site.allPages
    .filter(({ language }) => language === filter.language)
    .map(({ path }) => path);
  const conditions = [
    sql`${periodColumns[day]} between ${filter.from} and ${filter.to}`,
    matchesAds(directory, filter, lastTouchTags),
    ...(["source", "page"] as const)
      .filter((key) => filter[key] !== undefined)
      .map((key) => sql`${paymentDimensions[key]} = ${filter[key]}`),
    ...(filter.language ? [sql`last_landing_page in (${sql.join([null, ...pages])})`] : []),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}
