import { sql } from "kysely";
import type { AdTags } from "~/domain/ads/identity";
import type { Filter } from "~/domain/reports/filter";
import type { Settings } from "~/domain/settings/schema";
import { lastTouchTags, matchesAds, readAdDirectory, selectTags } from "~/server/modules/ads";
import { isCounted } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { inEuros, isRunningTrial, isTheirPayment, monthlyWithoutVat, sumWhere } from "./amounts";

export interface Running extends AdTags {
  source: string;
  runningTrials: number;
  /** Euro cents a month without VAT, of those that are neither cancelling nor past due. */
  recurring: number;
}

/** What is still running of the subscriptions that a period's ads brought. `pages` stands for a language. */
export async function readRunning(
  db: Queries,
  settings: Settings,
  filter: Filter & { pages?: readonly string[] },
  today: string,
): Promise<Running[]> {
  const source = sql<string>`coalesce(last_source, 'unattributed')`;
  const page = sql<string>`coalesce(last_landing_page, '')`;
  const willRenew = sql<boolean>`last_status in ('active', 'trialing') and ${inEuros}`;
  const conditions = [
    sql`ends_on > ${today} and cohort_day >= ${filter.from} and cohort_day <= ${filter.to}`,
    isCounted,
    matchesAds(await readAdDirectory(db), filter, lastTouchTags),
    ...(filter.source === undefined ? [] : [sql`${source} = ${filter.source}`]),
    ...(filter.page === undefined ? [] : [sql`${page} = ${filter.page}`]),
    ...(filter.pages ? [sql`last_landing_page in (${sql.join([null, ...filter.pages])})`] : []),
  ];
  return db
    .selectFrom("subscriptions")
    .crossJoin("payments")
    .select([
      ...selectTags(lastTouchTags),
      source.as("source"),
      sumWhere(isRunningTrial(today)).as("runningTrials"),
      sumWhere(willRenew, monthlyWithoutVat(settings)).as("recurring"),
    ])
    .where(isTheirPayment)
    .where(sql<boolean>`${sql.join(conditions, sql` and `)}`)
    .groupBy([source, ...Object.values(lastTouchTags)])
    .execute();
}
