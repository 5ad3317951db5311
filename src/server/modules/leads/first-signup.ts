import { type RawBuilder, sql } from "kysely";
import type { AdDirectory } from "~/domain/ads/identity";
import { type Filter, valuesOf } from "~/domain/reports/filter";
import { lastTouchTags, matchesAds } from "~/server/modules/ads";
import { isTrusted } from "./trusted";

/**
 * True for the submission that made someone a lead, which is where the reports count them: their
 * first that is not held back, or else their first of all. Nearly every one needs no search for that.
 */
export const isFirstSignup: RawBuilder<boolean> = sql`((is_returning = 0 and ${isTrusted}) or not exists (
  select 1 from submissions as other
  where other.person_id = submissions.person_id and other.sequence != submissions.sequence
    and is_test = 0
    and case when ${isTrusted} = (submissions.flag is null or submissions.released_at is not null)
      then other.sequence < submissions.sequence else ${isTrusted} end))`;

const columns = { source: "last_source", page: "page", language: "language" } as const;

/** True for a submission of the filter's period, source, campaign, ad, page and language. */
export function isWithin(directory: AdDirectory, filter: Filter): RawBuilder<boolean> {
  const conditions = [
    sql`day >= ${filter.from} and day <= ${filter.to}`,
    matchesAds(directory, filter, lastTouchTags),
    ...(["source", "page", "language"] as const)
      .filter((key) => filter[key] !== undefined)
      .map((key) => sql`${sql.ref(columns[key])} in (${sql.join(valuesOf(filter, key))})`),
  ];
  return sql`(${sql.join(conditions, sql` and `)})`;
}
