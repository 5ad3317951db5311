import { type RawBuilder, sql } from "kysely";
import type { AdDirectory, AdTags } from "~/domain/ads/identity";
import type { Buyer, DayAmount } from "~/domain/cohorts/cohort";
import type { CohortPart } from "~/domain/cohorts/investment";
import { type Assumptions, futureRevenue, minCancellations } from "~/domain/cohorts/projection";
import { minCustomers } from "~/domain/cohorts/verdict";
import type { Filter } from "~/domain/reports/filter";
import type { Site } from "~/domain/site/site";
import { lastTouchTags, selectTags } from "~/server/modules/ads";
import { buyerKey, inEuros, isCounted, netCentsWithoutVat } from "~/server/modules/payments";
import { readMonthlyChurn, readRunning } from "~/server/modules/subscriptions";
import type { Queries } from "~/server/platform/database/tables";
import { matchesPayments, paymentDimensions, touchOrder } from "./payment-filter";

const isFirst = sql<boolean>`kind = 'first_payment'`;
const afterMail = sql<boolean>`mail_id is not null`;

/** Lines of text cross to this thread far sooner than rows. */
function lines(line: RawBuilder<string | null>): RawBuilder<string | null> {
  return sql`string_agg(${line}, ${sql.lit("\n")})`;
}

function linesIn(text: string | null): string[] {
  return text?.split("\n") ?? [];
}

function only<Value>(
  aggregate: RawBuilder<Value>,
  condition: RawBuilder<boolean>,
): RawBuilder<Value> {
  return sql`${aggregate} filter (where ${condition})`;
}

const buyerLines = lines(sql`cohort_day || coalesce(currency, 'EUR') || ' ' || ${buyerKey}`);

function buyerIn(line: string): Buyer {
  const gap = line.indexOf(" ");
  const isForeign = line.slice(10, gap) !== "EUR";
  return { day: line.slice(0, 10), isForeign, key: line.slice(gap + 1) };
}

function amountIn(line: string): DayAmount {
  return { day: line.slice(0, 10), cents: Number(line.slice(10)) };
}

async function readPaid(
  db: Queries,
  site: Site,
  inCohort: RawBuilder<boolean>,
): Promise<(AdTags & CohortPart)[]> {
  const cents = sql<number>`sum(${netCentsWithoutVat(site.settings)})`;
  const days = db
    .selectFrom("payments")
    .select([...selectTags(lastTouchTags), paymentDimensions.source.as("source"), "day"])
    .select([
      only(cents, inEuros).as("cents"),
      only(cents, sql`${afterMail} and ${inEuros}`).as("mail_cents"),
      only(buyerLines, isFirst).as("buyers"),
      only(lines(buyerKey), sql`${isFirst} and ${afterMail}`).as("mail_buyers"),
    ])
    .where(inCohort)
    .where(isCounted)
    .where("kind", "!=", "trial")
    .groupBy([touchOrder, "day"]);
  const ad = ["source", "campaign", "campaignId", "ad", "adId"] as const;
  const ads = await db
    .selectFrom(days.as("days"))
    .select(ad)
    .select([
      lines(sql`day || cents`).as("payments"),
      sql<number>`coalesce(sum(mail_cents), 0)`.as("mailCents"),
      lines(sql`buyers`).as("buyers"),
      lines(sql`mail_buyers`).as("mailBuyers"),
    ])
    .groupBy(ad)
    .execute();
  return ads.map((row) => ({
    ...row,
    payments: linesIn(row.payments).map(amountIn),
    buyers: linesIn(row.buyers).map(buyerIn),
    mailBuyers: linesIn(row.mailBuyers),
  }));
}

function readAllPaid(db: Queries, site: Site): Promise<{ paid: number; customers: number }> {
  const customers = only(sql<number>`count(distinct ${buyerKey})`, isFirst);
  return db
    .selectFrom("payments")
    .select(sql<number>`coalesce(sum(${netCentsWithoutVat(site.settings)}), 0)`.as("paid"))
    .select(customers.as("customers"))
    .where(isCounted)
    .where(inEuros)
    .executeTakeFirstOrThrow();
}

interface Cohorts {
  /** The buyers who came in the filter's period, with all that they have paid and still subscribe to. */
  parts: (AdTags & CohortPart)[];
  /** No filter narrows these, so an ad gets the same verdict wherever it is shown. */
  assumptions: Assumptions;
}

export async function readCohorts(
  db: Queries,
  site: Site,
  directory: AdDirectory,
  filter: Filter,
  today: string,
): Promise<Cohorts> {
  const inCohort = matchesPayments(site, directory, filter, "cohort_day");
  const [paying, running, { paid, customers }, { rate, cancellations }] = await Promise.all([
    readPaid(db, site, inCohort),
    readRunning(db, site.settings, inCohort, today),
    readAllPaid(db, site),
    readMonthlyChurn(db, today),
  ]);
  const parts = [...paying, ...running.filter(({ isMeant }) => isMeant)];
  if (cancellations < minCancellations)
    return { parts, assumptions: { churn: null, customerValue: null } };
  const recurring = running.reduce((total, group) => total + group.recurring, 0);
  const value = paid + futureRevenue(recurring, rate);
  const customerValue = customers < minCustomers ? null : value / customers;
  return { parts, assumptions: { churn: rate, customerValue } };
}
