import { sql } from "kysely";
import type { AdTags } from "~/domain/ads/identity";
import type { CohortPart } from "~/domain/cohorts/investment";
import { type Assumptions, futureRevenue, minCancellations } from "~/domain/cohorts/projection";
import { minCustomers } from "~/domain/cohorts/verdict";
import type { Filter } from "~/domain/reports/filter";
import type { Site } from "~/domain/site/site";
import { lastTouchTags, readAdDirectory, selectTags } from "~/server/modules/ads";
import { buyerKey, isCounted, netCentsWithoutVat } from "~/server/modules/payments";
import { readMonthlyChurn, readRunning } from "~/server/modules/subscriptions";
import type { Queries } from "~/server/platform/database/tables";
import { inEuros, matchesPayments, paymentDimensions } from "./payment-filter";

/** The buyers who came in the filter's period, with all that they have paid and still subscribe to. */
export async function readCohortParts(
  db: Queries,
  site: Site,
  filter: Filter,
  today: string,
): Promise<(AdTags & CohortPart)[]> {
  const inCohort = matchesPayments(site, await readAdDirectory(db), filter, "cohort_day");
  const rows = db
    .selectFrom("payments")
    .select([...selectTags(lastTouchTags), paymentDimensions.source.as("source")])
    .where(inCohort)
    .where(isCounted);
  const [buyers, payments, running] = await Promise.all([
    rows
      .select([buyerKey.as("key"), "cohort_day", "currency"])
      .where("kind", "=", "first_payment")
      .execute(),
    rows
      .select(["day", sql<number>`sum(${netCentsWithoutVat(site.settings)})`.as("cents")])
      .where(inEuros)
      .where("kind", "!=", "trial")
      .groupBy([...Object.values(lastTouchTags), paymentDimensions.source, "day"])
      .execute(),
    readRunning(db, site.settings, inCohort, today),
  ]);
  return [
    ...buyers.map(({ key, cohort_day: day, currency, ...tags }) => ({
      ...tags,
      buyers: [{ key, day, isForeign: (currency ?? "EUR") !== "EUR" }],
    })),
    ...payments.map(({ day, cents, ...tags }) => ({ ...tags, payments: [{ day, cents }] })),
    ...running,
  ];
}

/** No filter narrows these, so an ad gets the same verdict wherever it is shown. */
export async function readAssumptions(
  db: Queries,
  site: Site,
  today: string,
): Promise<Assumptions> {
  const { rate, cancellations } = await readMonthlyChurn(db, today);
  if (cancellations < minCancellations) return { churn: null, customerValue: null };
  const [{ paid, customers }, running] = await Promise.all([
    db
      .selectFrom("payments")
      .select([
        sql<number>`coalesce(sum(${netCentsWithoutVat(site.settings)}), 0)`.as("paid"),
        sql<number>`count(distinct case when kind = 'first_payment' then ${buyerKey} end)`.as(
          "customers",
        ),
      ])
      .where(isCounted)
      .where(inEuros)
      .executeTakeFirstOrThrow(),
    readRunning(db, site.settings, sql<boolean>`true`, today),
  ]);
  const recurring = running.reduce((total, row) => total + row.recurring, 0);
  const value = paid + futureRevenue(recurring, rate);
  return { churn: rate, customerValue: customers < minCustomers ? null : value / customers };
}
