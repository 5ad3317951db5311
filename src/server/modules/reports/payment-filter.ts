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

export const inEuros: RawBuilder<boolean> = sql`coalesce(currency, 'EUR') = 'EUR'`;

/** The period is compared with the payment's own day, or with the day on which its buyer came. */
export function matchesPayments(
  site: Site,
  directory: AdDirectory,
  filter: Filter,
  day: "day" | "cohort_day",
): RawBuilder<boolean> {
  const pages = site.allPages
    .filter(({ language }) => language === filter.language)
    .map(({ path }) => path);
  const conditions = [
    sql`${sql.ref(day)} between ${filter.from} and ${filter.to}`,
    matchesAds(directory, filter, lastTouchTags),
    ...(["source", "page"] as const)
      .filter((key) => filter[key] !== undefined)
      .map((key) => sql`${paymentDimensions[key]} = ${filter[key]}`),
    ...(filter.language ? [sql`last_landing_page in (${sql.join([null, ...pages])})`] : []),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}
