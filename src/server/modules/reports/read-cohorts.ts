import { type RawBuilder, sql } from "kysely";
import type { AdDirectory, AdTags } from "~/domain/ads/identity";
import type { Buyer, Cohort } from "~/domain/cohorts/cohort";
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

type Paid = Pick<Cohort, "buyers" | "payments" | "mailBuyers" | "mailCents">;

const afterMail = sql<boolean>`mail_id is not null`;

/** A day's first payments as lines of text, which cross to this thread far sooner than rows. */
function firstPayments(line: RawBuilder<string | null>): RawBuilder<string | null> {
  return sql`string_agg(case when kind = 'first_payment' then ${line} end, ${sql.lit("\n")})`;
}

const buyerLines = firstPayments(
  sql`cohort_day || coalesce(currency, 'EUR') || ' ' || ${buyerKey}`,
);
const mailBuyerLines = firstPayments(sql`case when ${afterMail} then ${buyerKey} end`);

function buyerIn(line: string): Buyer {
  const gap = line.indexOf(" ");
  const isForeign = line.slice(10, gap) !== "EUR";
  return { day: line.slice(0, 10), isForeign, key: line.slice(gap + 1) };
}

async function readPaid(
  db: Queries,
  site: Site,
  inCohort: RawBuilder<boolean>,
): Promise<(AdTags & CohortPart)[]> {
  const euros = (condition: RawBuilder<boolean>): RawBuilder<number | null> =>
    sql`sum(case when ${condition} then ${netCentsWithoutVat(site.settings)} end)`;
  const days = await db
    .selectFrom("payments")
    .select([...selectTags(lastTouchTags), paymentDimensions.source.as("source"), "day"])
    .select([euros(inEuros).as("cents"), euros(sql`${afterMail} and ${inEuros}`).as("mailCents")])
    .select([buyerLines.as("buyers"), mailBuyerLines.as("mailBuyers")])
    .where(inCohort)
    .where(isCounted)
    .where("kind", "!=", "trial")
    .groupBy([touchOrder, "day"])
    .execute();
  const parts = new Map<string, AdTags & CohortPart & Paid>();
  for (const row of days) {
    const { day, cents, source, campaign, campaignId, ad, adId } = row;
    const key = [source, campaign, campaignId, ad, adId].join("\n");
    let part = parts.get(key);
    if (!part) {
      const nothing = { buyers: [], payments: [], mailBuyers: [], mailCents: 0 };
      part = { source, campaign, campaignId, ad, adId, ...nothing };
      parts.set(key, part);
    }
    if (cents !== null) part.payments.push({ day, cents });
    part.mailCents += row.mailCents ?? 0;
    for (const line of row.buyers?.split("\n") ?? []) part.buyers.push(buyerIn(line));
    for (const buyer of row.mailBuyers?.split("\n") ?? []) part.mailBuyers.push(buyer);
  }
  return [...parts.values()];
}

function readAllPaid(db: Queries, site: Site): Promise<{ paid: number; customers: number }> {
  const customers = sql<number>`count(distinct ${buyerKey}) filter (where kind = 'first_payment')`;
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
