import {
  mergeFacts,
  type PaymentFact,
  type PaymentProvider,
  paymentTies,
} from "~/domain/payments/payments";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import type { Queries, Stored } from "~/server/platform/database/tables";

export type PaymentRow = Stored<"payments">;

export function factOf(row: PaymentRow): PaymentFact {
  const { key, nature, cents, currency, reference, email, customer, subscription, charge } = row;
  const ties = { reference, email, customer, subscription, charge };
  return { key, nature, cents, currency, at: row.created_at, isCycle: row.is_cycle === 1, ...ties };
}

/** Stores a fact, merged with what earlier webhooks said about the same thing. */
export async function saveFact(
  transaction: Queries,
  provider: PaymentProvider,
  fact: PaymentFact,
): Promise<PaymentRow> {
  const known = await transaction
    .selectFrom("payments")
    .selectAll()
    .where("provider", "=", provider)
    .where("key", "=", fact.key)
    .executeTakeFirst();
  const { at, isCycle, ...merged } = known ? mergeFacts(factOf(known), fact) : fact;
  const columns = { ...merged, is_cycle: isCycle ? 1 : 0, created_at: at, day: amsterdamDay(at) };
  return transaction
    .insertInto("payments")
    .values({ ...columns, provider, kind: "unpaid", received_at: Date.now() })
    .onConflict((conflict) => conflict.columns(["provider", "key"]).doUpdateSet(columns))
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** The row and everything tied to it, also through other rows, oldest first. */
export async function relatedRows(db: Queries, start: PaymentRow): Promise<PaymentRow[]> {
  let rows = [start];
  for (;;) {
    const known = rows;
    rows = await db
      .selectFrom("payments")
      .selectAll()
      .where((row) =>
        row.or([
          row("id", "=", start.id),
          ...paymentTies.flatMap((tie) => {
            const values = [
              ...new Set(known.map((found) => found[tie]).filter((value) => value !== null)),
            ];
            return values.length > 0 ? [row(tie, "in", values)] : [];
          }),
        ]),
      )
      .orderBy("created_at")
      .orderBy("id")
      .execute()
      .then((found) => found.filter(({ provider }) => provider === start.provider));
    if (rows.length === known.length) return rows;
  }
}
