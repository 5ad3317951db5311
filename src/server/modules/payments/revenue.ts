import { type OrderByItemBuilder, sql } from "kysely";
import type { Queries } from "~/server/platform/database/tables";
import { isCounted, total } from "./amounts";

/** SQLite and PostgreSQL disagree on where null goes. */
const emptyFirst = (order: OrderByItemBuilder): OrderByItemBuilder => order.asc().nullsFirst();

export const revenueColumns = [
  "source",
  "campaign",
  "ad",
  "currency",
  "trials",
  "sales",
  "renewals",
  "paid_cents",
  "refunded_cents",
  "net_cents",
] as const;

export type RevenueRow = Record<(typeof revenueColumns)[number], string | number | null>;

/** Revenue by the first or last touch before the checkout. Currencies are never added up. */
export function revenueByAd(db: Queries, touch: "first" | "last"): Promise<RevenueRow[]> {
  const paid = total("cents", "first_payment", "renewal");
  const refunded = total("cents", "refund");
  const [source, campaign, ad] = [
    `${touch}_source`,
    `${touch}_utm_campaign`,
    `${touch}_utm_content`,
  ] as const;
  return db
    .selectFrom("payments")
    .select([
      sql<string>`coalesce(${sql.ref(source)}, 'unattributed')`.as("source"),
      sql<string | null>`${sql.ref(campaign)}`.as("campaign"),
      sql<string | null>`${sql.ref(ad)}`.as("ad"),
      "currency",
      total("1", "trial").as("trials"),
      total("1", "first_payment").as("sales"),
      total("1", "renewal").as("renewals"),
      paid.as("paid_cents"),
      refunded.as("refunded_cents"),
      sql<number>`${paid} - ${refunded}`.as("net_cents"),
    ])
    .where(isCounted)
    .groupBy([source, campaign, ad, "currency"])
    .orderBy("net_cents", "desc")
    .orderBy(source, emptyFirst)
    .orderBy(campaign, emptyFirst)
    .orderBy(ad, emptyFirst)
    .orderBy("currency", emptyFirst)
    .execute();
}

/** A trial is no purchase, and a renewal takes no new spot. */
export async function purchasesIn(db: Queries, month: string): Promise<number> {
  const { purchases } = await db
    .selectFrom("payments")
    .select((row) => row.fn.countAll<number>().as("purchases"))
    .where("day", ">=", `${month}-01`)
    .where("day", "<=", `${month}-31`)
    .where(isCounted)
    .where("kind", "=", "first_payment")
    .executeTakeFirstOrThrow();
  return purchases;
}
