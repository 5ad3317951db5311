import { type RawBuilder, sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { withoutMarketVat } from "~/server/modules/payments";

// For subscriptions and spans, joined to the payment that set their price.

/** Goes with a cross join, which keeps SQLite from starting at the far larger `payments`. */
export const isTheirPayment: RawBuilder<boolean> = sql`payments.id = payment_id`;

/** A month holds the same share of VAT as that payment. Whole numbers round alike on both databases. */
export function monthlyWithoutVat(settings: Settings): RawBuilder<number> {
  const asTaxed = sql`(2 * monthly_cents * (cents - tax_cents) + cents) / nullif(2 * cents, 0)`;
  return sql`coalesce(${asTaxed}, ${withoutMarketVat(settings, sql`monthly_cents`)})`;
}

export function isRunningTrial(today: string): RawBuilder<boolean> {
  return sql`(has_paid = 0 and trial_ends_on >= ${today} and ends_on > ${today})`;
}

export function sumWhere(
  condition: RawBuilder<boolean>,
  amount: RawBuilder<number> = sql`1`,
): RawBuilder<number> {
  return sql`coalesce(sum(case when ${condition} then ${amount} end), 0)`;
}
