import { isDeepStrictEqual } from "node:util";
import { cleanEmail } from "~/domain/leads/fields/email";
import { kindOf, scopeOf, taxOf } from "~/domain/payments/classify";
import type { PaymentFact, PaymentProvider } from "~/domain/payments/payments";
import type { Storefront } from "~/domain/payments/storefront";
import { reversedPayment } from "~/domain/payments/ties";
import type { Destination } from "~/server/modules/delivery";
import { askRecount } from "~/server/modules/experiments";
import type { Queries } from "~/server/platform/database/tables";
import { announcePayment, type Settled } from "./announce-payment";
import { convertPayment } from "./convert-payment";
import { creditor } from "./credit-payment";
import { honourErasure } from "./erased-buyers";
import { factOf, type PaymentRow, relatedRows, saveFact, withEarlier } from "./ledger";
import { lockPurchase } from "./lock-purchase";
import { lockOwnProducts, readDoubtedSales, vouchByReference } from "./own-products";

/** Works out again what a row and everything tied to it are, and whose. */
async function settle(
  transaction: Queries,
  start: PaymentRow,
  ownProducts: string[],
  storefront?: Storefront,
): Promise<Settled[]> {
  const rows = await relatedRows(transaction, start);
  const facts = rows.map(factOf);
  const creditOf = creditor(transaction, rows, facts, storefront);
  const settled: Settled[] = [];
  for (const before of rows) {
    const fact = factOf(before);
    const { credit, lead } = await creditOf(before, fact);
    const columns = {
      ...credit,
      kind: kindOf(fact, facts),
      scope: scopeOf(fact, facts, ownProducts),
      tax_cents: taxOf(fact, facts),
      subscription: (reversedPayment(fact, facts) ?? fact).subscription,
    };
    const row = { ...before, ...columns };
    const isChanged = !isDeepStrictEqual(row, { ...before });
    if (isChanged) {
      await transaction.updateTable("payments").set(columns).where("id", "=", row.id).execute();
      await askRecount(transaction, row);
    }
    // Whoever had it until now may lose it, and the row that just arrived may have a new amount.
    if (isChanged || before.id === start.id) await askRecount(transaction, before);
    settled.push({ before, row, lead });
  }
  return settled;
}

/**
 * Stores a fact, and returns it and everything tied to it as they now stand. The result depends only
 * on the set of facts, so repeats and any order of arrival give the same totals.
 */
export async function recordPayment(
  transaction: Queries,
  provider: PaymentProvider,
  arrived: PaymentFact,
  destinations: Destination[],
  storefront?: Storefront,
): Promise<PaymentRow[]> {
  const cleaned = { ...arrived, email: arrived.email && cleanEmail(arrived.email) };
  await lockPurchase(transaction, provider, cleaned);
  const told = await vouchByReference(transaction, await honourErasure(transaction, cleaned));
  const fact = await withEarlier(transaction, provider, told);
  const { own, provesProduct } = await lockOwnProducts(transaction, provider, fact);
  const saved = await saveFact(transaction, provider, fact);

  const related = await settle(transaction, saved, own, storefront);
  for (const settled of related) {
    await announcePayment(transaction, settled, destinations);
    await convertPayment(transaction, settled, destinations);
  }
  // Earlier sales are announced late, but not converted: consent given since does not reach back.
  for (const doubted of provesProduct ? await readDoubtedSales(transaction, provider, own) : []) {
    for (const settled of await settle(transaction, doubted, own, storefront))
      await announcePayment(transaction, settled, destinations);
  }
  return related.map(({ row }) => row);
}
