import type { PaymentFact, PaymentProvider } from "~/domain/payments/payments";
import { lock, lockShared } from "~/server/platform/database/locks";
import type { Queries } from "~/server/platform/database/tables";
import type { PaymentRow } from "./ledger";

// A checkout link does not show the id of its Payment Link or product, so sales teach us ours.

/** A reference to one of our checkout clicks proves that the funnel made the sale. */
export async function vouchByReference(db: Queries, fact: PaymentFact): Promise<PaymentFact> {
  if (fact.reference === null) return fact;
  const click = db.selectFrom("checkout_clicks").select("id").where("id", "=", fact.reference);
  return (await click.executeTakeFirst()) ? { ...fact, seller: "funnel" } : fact;
}

/** The products that the funnel has been proved to sell. Stripe's test mode has ids of its own. */
async function readOwnProducts(db: Queries, provider: PaymentProvider): Promise<string[]> {
  const rows = await db
    .selectFrom("payments")
    .select("product")
    .distinct()
    .where((row) => row.and({ seller: "funnel", provider, scope: "funnel" }))
    .execute();
  return rows.flatMap(({ product }) => product ?? []);
}

/**
 * The funnel's products, with any that this fact is the first to prove. A new product changes how
 * every sale is judged, so that fact alone waits for all of the provider's others, and they for it.
 */
export async function lockOwnProducts(
  transaction: Queries,
  provider: PaymentProvider,
  { seller, isTest, product }: PaymentFact,
): Promise<{ own: string[]; provesProduct: boolean }> {
  const proved = seller === "funnel" && !isTest ? product : null;
  const provesProduct =
    proved !== null && !(await readOwnProducts(transaction, provider)).includes(proved);
  await (provesProduct ? lock : lockShared)(transaction, `products ${provider}`);
  const known = await readOwnProducts(transaction, provider);
  return { own: provesProduct ? [...known, proved] : known, provesProduct };
}

/** The sales that may have been judged differently before the last of these products was known. */
export function readDoubtedSales(
  db: Queries,
  provider: PaymentProvider,
  own: string[],
): Promise<PaymentRow[]> {
  return db
    .selectFrom("payments")
    .selectAll()
    .where("provider", "=", provider)
    .where("product", "is not", null)
    .where((row) => row.or([row("seller", "is", null), row("seller", "=", "unknown")]))
    .where((row) =>
      row.or([
        row.and([row("scope", "=", "other"), row("product", "in", own)]),
        row.and([row("scope", "=", "funnel"), row("product", "not in", own)]),
      ]),
    )
    .execute();
}
