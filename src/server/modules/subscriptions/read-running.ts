import { type RawBuilder, sql } from "kysely";
import type { AdTags } from "~/domain/ads/identity";
import type { Settings } from "~/domain/settings/schema";
import { lastTouchTags, selectTags } from "~/server/modules/ads";
import { inEuros, isCounted } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { isRunningTrial, isTheirPayment, monthlyWithoutVat, sumWhere } from "./amounts";

export interface Running extends AdTags {
  source: string;
  isMeant: 0 | 1;
  runningTrials: number;
  /** Euro cents a month without VAT, of those that are neither cancelling nor past due. */
  recurring: number;
}

const willRenew = sql<boolean>`last_status in ('active', 'trialing') and ${inEuros}`;

/** What is still running of all subscriptions. Those whose payments meet the condition are `isMeant`. */
export async function readRunning(
  db: Queries,
  settings: Settings,
  condition: RawBuilder<boolean>,
  today: string,
): Promise<Running[]> {
  const source = sql<string>`coalesce(last_source, 'unattributed')`;
  return db
    .selectFrom("subscriptions")
    .crossJoin("payments")
    .select([
      ...selectTags(lastTouchTags),
      source.as("source"),
      sql<0 | 1>`case when ${condition} then 1 else 0 end`.as("isMeant"),
      sumWhere(isRunningTrial(today)).as("runningTrials"),
      sumWhere(willRenew, monthlyWithoutVat(settings)).as("recurring"),
    ])
    .where(isTheirPayment)
    .where("ends_on", ">", today)
    .where(isCounted)
    .groupBy([source, ...Object.values(lastTouchTags), "isMeant"])
    .execute();
}
