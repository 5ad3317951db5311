import { hash } from "node:crypto";
import { type OptIn, optInState } from "~/domain/delivery/webhook-payloads";
import type { Destination } from "~/server/modules/delivery";
import { enqueue } from "~/server/modules/delivery";
import { optInOf } from "~/server/modules/leads";
import { attributionOf } from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";
import type { FoundBuyer } from "./find-buyer";
import type { PaymentRow } from "./ledger";

/** Stripe's invoice tends to come just before the checkout session that says who the visitor was. */
export function sendDelayMs({ provider, nature, is_cycle, reference }: PaymentRow): number {
  return provider === "stripe" && nature !== "refund" && !is_cycle && reference === null
    ? 30_000
    : 0;
}

/** It differs with the amount, because a second partial refund is news. */
export function messageId({ provider, key, cents }: PaymentRow): string {
  return `pay_${hash("sha256", `${provider} ${key} ${cents}`).slice(0, 32)}`;
}

function purchasePayload(row: PaymentRow, lead: FoundBuyer["lead"], optIn: OptIn | null): object {
  return {
    flow: "purchase",
    type: row.kind,
    provider: row.provider,
    payment_id: row.key,
    amount_cents: row.cents,
    currency: row.currency,
    plan: row.plan,
    email: row.email ?? lead?.email ?? null,
    timestamp: new Date(row.created_at).toISOString(),
    meta: {
      id: messageId(row),
      lead: lead ? { email: lead.email, name: lead.name } : null,
      session_id: row.session_id,
      attribution: attributionOf(row),
      consent: {
        ...optInState(optIn),
        ads: lead?.ad_consent ? lead.ad_consent === "granted" : null,
      },
    },
  };
}

/** Sends the `purchase` webhook once. Until its first attempt, later news still improves it. */
export async function announcePayment(
  transaction: Queries,
  row: PaymentRow,
  lead: FoundBuyer["lead"],
  destinations: Destination[],
): Promise<void> {
  const id = messageId(row);
  const optIn = await optInOf(transaction, row.person_id);
  const body = JSON.stringify(purchasePayload(row, lead, optIn));
  const delayMs = sendDelayMs(row);
  if (row.announced === id) {
    await transaction
      .updateTable("outbox")
      .set({
        payload: body,
        person_id: row.person_id,
        ...(delayMs === 0 && { due_at: Date.now() }),
      })
      .where("message_id", "=", id)
      .where("flow", "=", "purchase")
      .where("state", "in", ["pending", "unrouted"])
      .where("attempted_at", "is", null)
      .execute();
    return;
  }
  await enqueue(
    transaction,
    { id, flow: "purchase", kind: "lead", body, personId: row.person_id, delayMs },
    destinations,
  );
  await transaction
    .updateTable("payments")
    .set({ announced: id })
    .where("id", "=", row.id)
    .execute();
}
