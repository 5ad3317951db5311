import { cleanEmail } from "~/domain/leads/fields/email";
import {
  cluesTo,
  kindOf,
  originOf,
  type PaymentFact,
  type PaymentProvider,
} from "~/domain/payments/payments";
import type { Destination } from "~/server/modules/delivery";
import {
  type AttributionColumns,
  touchColumnNames,
} from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";
import { announcePayment } from "./announce-payment";
import { convertPayment } from "./convert-payment";
import { anonymous, honourErasure } from "./erased-buyers";
import { type Clues, type FoundBuyer, findBuyer } from "./find-buyer";
import { factOf, type PaymentRow, relatedRows, saveFact } from "./ledger";

function cluesFor(fact: PaymentFact, rows: PaymentRow[]): Clues {
  const facts = rows.map(factOf);
  const origin = originOf(fact, facts);
  // Our own clock counts too: the provider's has whole seconds, and may run behind.
  const receivedAt = rows.find(({ key }) => key === origin.key)?.received_at ?? 0;
  return {
    references: cluesTo(origin, facts, "reference"),
    emails: [origin, fact].flatMap((one) => cluesTo(one, facts, "email")),
    boughtAt: Math.max(origin.at, receivedAt),
  };
}

/** An erased buyer's renewals and refunds stay with the ad that won them, and stay nameless. */
function erasedBuyer(row: PaymentRow, rows: PaymentRow[]): FoundBuyer | undefined {
  const origin = originOf(factOf(row), rows.map(factOf));
  const erased = [row, ...rows.filter(({ key }) => key === origin.key)].find((one) => one.erased);
  if (!erased) return undefined;
  const touches = Object.fromEntries(
    touchColumnNames.map((name) => [name, erased[name]]),
  ) as Record<keyof AttributionColumns, string | null>;
  return { credit: { ...touches, plan: erased.plan, ...anonymous } };
}

/**
 * Stores a fact and works out again what it and everything tied to it amount to. The result depends
 * only on the set of facts, so repeats and any order of arrival give the same totals.
 */
export async function recordPayment(
  transaction: Queries,
  provider: PaymentProvider,
  arrived: PaymentFact,
  destinations: Destination[],
): Promise<PaymentRow[]> {
  const cleaned = { ...arrived, email: arrived.email && cleanEmail(arrived.email) };
  const saved = await saveFact(transaction, provider, await honourErasure(transaction, cleaned));
  const rows = await relatedRows(transaction, saved);
  for (const row of rows) {
    const fact = factOf(row);
    const { credit, lead } =
      erasedBuyer(row, rows) ?? (await findBuyer(transaction, cluesFor(fact, rows)));
    const settled = await transaction
      .updateTable("payments")
      .set({ ...credit, kind: kindOf(fact, rows.map(factOf)) })
      .where("id", "=", row.id)
      .returningAll()
      .executeTakeFirstOrThrow();
    if (settled.kind === "unpaid") continue;
    await announcePayment(transaction, settled, lead, destinations);
    const isNews =
      settled.kind !== row.kind ||
      settled.session_id !== row.session_id ||
      settled.plan !== row.plan;
    await convertPayment(transaction, { row: settled, lead, isNews }, destinations);
  }
  return relatedRows(transaction, saved);
}
