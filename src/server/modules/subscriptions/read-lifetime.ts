import { sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { inEuros, isCounted, netCentsWithoutVat } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { sumWhere } from "./amounts";

/** Purchases that do not renew. */
export interface LifetimeSales {
  count: number;
  /** Euro cents without VAT, less what was refunded or disputed of them. */
  cents: number;
}

export async function readLifetimeSales(
  db: Queries,
  settings: Settings,
  since: string,
): Promise<LifetimeSales> {
  const sales = db
    .selectFrom("payments")
    .where("subscription", "is", null)
    .where(sql<boolean>`kind = 'first_payment'`)
    .select("id")
    .unionAll(
      db.selectFrom("subscriptions").select("payment_id as id").where("is_one_off", "=", 1),
    );
  const counted = db
    .selectFrom("payments")
    .where("id", "in", sales)
    .where(sql<boolean>`${isCounted} and day || '' >= ${since}`);
  const cents = sumWhere(inEuros, netCentsWithoutVat(settings)).as("cents");
  const [sold, reversed] = await Promise.all([
    counted.select([sql<number>`count(*)`.as("count"), cents]).executeTakeFirstOrThrow(),
    db
      .selectFrom("payments")
      .select(cents)
      .where("charge", "in", counted.select("charge"))
      .where(sql<boolean>`${isCounted} and kind in ('refund', 'dispute')`)
      .executeTakeFirstOrThrow(),
  ]);
  return { count: sold.count, cents: sold.cents + reversed.cents };
}
