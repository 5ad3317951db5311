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
import { readMonthlyChurn, readRecurring, readRunning } from "~/server/modules/subscriptions";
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

/** The buyers who came in the filter's period, with all that they have paid and still subscribe to. */
export async function readCohortParts(
  db: Queries,
  site: Site,
  directory: AdDirectory,
  filter: Filter,
  today: string,
): Promise<(AdTags & CohortPart)[]> {
  const inCohort = matchesPayments(site, directory, filter, "cohort_day");
  const euros = (condition: RawBuilder<boolean>): RawBuilder<number | null> =>
    sql`sum(case when ${condition} then ${netCentsWithoutVat(site.settings)} end)`;
  const [days, running] = await Promise.all([
    db
      .selectFrom("payments")
      .select([...selectTags(lastTouchTags), paymentDimensions.source.as("source"), "day"])
      .select([euros(inEuros).as("cents"), euros(sql`${afterMail} and ${inEuros}`).as("mailCents")])
      .select([buyerLines.as("buyers"), mailBuyerLines.as("mailBuyers")])
      .where(inCohort)
      .where(isCounted)
      .where("kind", "!=", "trial")
      .groupBy([touchOrder, "day"])
      .execute(),
    readRunning(db, site.settings, inCohort, today),
  ]);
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
  return [...parts.values(), ...running];
}

/** No filter narrows these, so an ad gets the same verdict wherever it is shown. */
export async function readAssumptions(
  db: Queries,
  site: Site,
  today: string,
): Promise<Assumptions> {
  const { rate, cancellations } = await readMonthlyChurn(db, today);
  if (cancellations < minCancellations) return { churn: null, customerValue: null };
  const [{ paid, customers }, recurring] = await Promise.all([
    db
      .selectFrom("payments")
      .select([
        sql<number>`coalesce(sum(${netCentsWithoutVat(site.settings)}), 0)`.as("paid"),
        sql<number>`count(distinct ${buyerKey}) filter (where kind = 'first_payment')`.as(
          "customers",
        ),
      ])
      .where(isCounted)
      .where(inEuros)
      .executeTakeFirstOrThrow(),
    readRecurring(db, site.settings, today),
  ]);
  const value = paid + futureRevenue(recurring, rate);
  return { churn: rate, customerValue: customers < minCustomers ? null : value / customers };
}
