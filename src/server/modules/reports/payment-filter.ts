import { type RawBuilder, sql } from "kysely";
import type { AdDirectory } from "~/domain/ads/identity";
import { type Filter, valuesOf } from "~/domain/reports/filter";
import type { Page } from "~/domain/site/page";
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

type DayColumn = "day" | "cohort_day" | "dayInTouchOrder";

function inPeriod({ from, to }: Filter, day: DayColumn): RawBuilder<boolean> {
  if (day !== "dayInTouchOrder") return sql`${sql.ref(day)} between ${from} and ${to}`;
  // This hides the index on days and promises many rows, so that neither database sorts them.
  return sql`case when day between ${from} and ${to} then 1 else 0 end != 0`;
}

/** Of a page that has been removed, only the counts of its visits still know the language. */
function landedIn({ allPages }: Site, language: string): RawBuilder<boolean> {
  const pathsOf = (pages: readonly Page[]): RawBuilder<unknown> =>
    sql.join(["-", ...pages.flatMap(({ path, formerly = [] }) => [path, ...formerly])]);
  return sql`case
    when last_landing_page is null then false
    when last_landing_page in (${pathsOf(allPages)})
      then last_landing_page in (${pathsOf(allPages.filter((page) => page.language === language))})
    else last_landing_page in (select page from daily_counts where metric = 'visit' and language = ${language})
  end`;
}

/** The period is compared with the payment's own day, or with the day on which its buyer came. */
export function matchesPayments(
  site: Site,
  directory: AdDirectory,
  filter: Filter,
  day: DayColumn,
): RawBuilder<boolean> {
  const conditions = [
    inPeriod(filter, day),
    matchesAds(directory, filter, lastTouchTags),
    ...(["source", "page"] as const)
      .filter((key) => filter[key] !== undefined)
      .map((key) => sql`${paymentDimensions[key]} in (${sql.join(valuesOf(filter, key))})`),
    ...(filter.language ? [landedIn(site, filter.language)] : []),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}
