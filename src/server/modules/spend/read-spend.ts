import { type SelectQueryBuilder, sql } from "kysely";
import type { AdDirectory, AdTags } from "~/domain/ads/identity";
import type { DayAmount } from "~/domain/cohorts/cohort";
import type { PlatformSpend } from "~/domain/cohorts/investment";
import type { Filter } from "~/domain/reports/filter";
import { matchesAds, namedTags, readAdDirectory, selectTags } from "~/server/modules/ads";
import type { Queries, Tables } from "~/server/platform/database/tables";

/** Meta's figure covers Facebook and Instagram together, and no platform knows our pages. */
export function dividesSpend({ source, page, language }: Filter): boolean {
  return !page && !language && source !== "facebook" && source !== "instagram";
}

/** Finds nothing under a filter that spend cannot be divided by. */
function spendIn(
  db: Queries,
  directory: AdDirectory,
  filter: Filter,
): SelectQueryBuilder<Tables, "ad_spend", object> {
  return db
    .selectFrom("ad_spend")
    .where(sql.lit(dividesSpend(filter)))
    .where("day", ">=", filter.from)
    .where("day", "<=", filter.to)
    .where("cents", "!=", 0)
    .where(matchesAds(directory, filter, namedTags))
    .$if(filter.source !== undefined, (query) => query.where(sql`platform`, "=", filter.source));
}

export async function readSpendByDay(db: Queries, filter: Filter): Promise<DayAmount[]> {
  return spendIn(db, await readAdDirectory(db), filter)
    .select((row) => ["day", row.fn.sum<number>("cents").as("cents")])
    .groupBy("day")
    .execute();
}

export async function readSpendByAd(
  db: Queries,
  filter: Filter,
  lastSettledDay: string,
): Promise<(AdTags & PlatformSpend)[]> {
  return spendIn(db, await readAdDirectory(db), filter)
    .select((row) => [
      "platform",
      ...selectTags(namedTags),
      row.fn.min("day").as("from"),
      row.fn.max("day").as("to"),
      row.fn.sum<number>("cents").as("cents"),
      sql<number>`sum(case when day <= ${lastSettledDay} then cents else 0 end)`.as("settledCents"),
    ])
    .groupBy(["platform", ...Object.values(namedTags)])
    .execute();
}
