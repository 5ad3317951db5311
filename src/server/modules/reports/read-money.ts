import { type RawBuilder, sql } from "kysely";
import type { Filter } from "~/domain/reports/filter";
import { type TaggedGroup, tagsToGroupBy } from "~/domain/reports/groups";
import type { ForeignRevenue, SetApart } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { readAdDirectory } from "~/server/modules/ads";
import { inEuros, isCounted, netCents, netCentsWithoutVat, total } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { matchesPayments, paymentDimensions, touchOrder } from "./payment-filter";

const columns = { day: sql<string>`day`, ...paymentDimensions };

export type MoneyGrouping = Exclude<keyof typeof columns, "campaignId" | "adId">;
export type Money<By extends MoneyGrouping> = TaggedGroup<By> &
  Record<"trials" | "sales" | "revenue", number>;

export type TouchMoney = Money<Exclude<MoneyGrouping, "day">> & { revenueWithoutVat: number };

function sumInEuros(cents: RawBuilder<number>): RawBuilder<number> {
  return sql`coalesce(sum(case when ${inEuros} then ${cents} end), 0)`;
}

/** Trials, first payments, and euro revenue with VAT. Refunds and disputes go off on their own day. */
const money = [
  total("1", "trial").as("trials"),
  total("1", "first_payment").as("sales"),
  sumInEuros(netCents).as("revenue"),
];

export async function readMoney<By extends MoneyGrouping = never>(
  db: Queries,
  site: Site,
  filter: Filter,
  by: readonly By[] = [],
): Promise<Money<By>[]> {
  const grouped = [...new Set([...by, ...tagsToGroupBy(by)])];
  const rows: object[] = await db
    .selectFrom("payments")
    .select([...grouped.map((key) => columns[key].as<string>(key)), ...money])
    .where(matchesPayments(site, await readAdDirectory(db), filter, "day"))
    .where(isCounted)
    .$if(by.length > 0, (query) => query.groupBy(grouped.map((key) => columns[key])))
    .execute();
  return rows as Money<By>[];
}

/** Unlike visitors, payments can be added up, so this one query serves every grouping but days. */
export async function readMoneyByTouch(
  db: Queries,
  site: Site,
  filter: Filter,
): Promise<TouchMoney[]> {
  const touch = Object.entries(paymentDimensions).map(([key, column]) => column.as(key));
  const rows: object[] = await db
    .selectFrom("payments")
    .select([...touch, ...money])
    .select(sumInEuros(netCentsWithoutVat(site.settings)).as("revenueWithoutVat"))
    .where(matchesPayments(site, await readAdDirectory(db), filter, "dayInTouchOrder"))
    .where(isCounted)
    .groupBy(touchOrder)
    .execute();
  return rows as TouchMoney[];
}

/**
 * Currencies are never added up, so these stand beside the euros and are counted like them:
 * a day's revenue with VAT, and a cohort's without.
 */
export async function readForeignRevenue(
  db: Queries,
  site: Site,
  filter: Filter,
  day: "day" | "cohort_day" = "day",
): Promise<ForeignRevenue[]> {
  const currency = sql<string>`currency`;
  const cents = day === "day" ? netCents : netCentsWithoutVat(site.settings);
  return (
    db
      .selectFrom("payments")
      .select([currency.as("currency"), sql<number>`sum(${cents})`.as("cents")])
      .where(matchesPayments(site, await readAdDirectory(db), filter, day))
      .where(isCounted)
      // Spelt as in the index `payments_foreign`.
      .where(sql<boolean>`currency != 'EUR'`)
      .where("kind", "!=", "trial")
      .groupBy(currency)
      .orderBy(currency)
      .execute()
  );
}

/** Test payments and other business, which no figure holds. */
export async function readSetApart(db: Queries, site: Site, filter: Filter): Promise<SetApart[]> {
  const currency = sql<string>`coalesce(currency, 'EUR')`;
  return db
    .selectFrom("payments")
    .select(["scope", currency.as("currency"), sql<number>`sum(${netCents})`.as("cents")])
    .select((row) => row.fn.countAll<number>().as("count"))
    .where(matchesPayments(site, await readAdDirectory(db), filter, "day"))
    .where(sql<boolean>`scope != 'funnel'`)
    .where("kind", "not in", ["unpaid", "undone"])
    .groupBy(["scope", currency])
    .orderBy("scope")
    .orderBy(currency)
    .execute();
}
