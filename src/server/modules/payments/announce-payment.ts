import { hash } from "node:crypto";
import { type OptIn, optInState } from "~/domain/delivery/webhook-payloads";
import type { SeenVariants } from "~/domain/experiments/seen-variants";
import type { PaymentKind } from "~/domain/payments/payments";
import type { Destination } from "~/server/modules/delivery";
import { enqueue } from "~/server/modules/delivery";
import { optInOf, seenVariantsOf } from "~/server/modules/leads";
import { attributionOf } from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";
import type { OutboxState } from "~/server/platform/database/tables/delivery";
import type { FoundBuyer } from "./find-buyer";
import { type PaymentRow, stepsOf } from "./ledger";

/** Stripe's invoice tends to come just before the checkout session that says who the visitor was. */
export function sendDelayMs({ provider, nature, is_cycle, reference }: PaymentRow): number {
  return provider === "stripe" && nature !== "refund" && !is_cycle && reference === null
    ? 30_000
    : 0;
}

function idFrom(text: string): string {
  return `pay_${hash("sha256", text).slice(0, 32)}`;
}

/** It differs with the amount, because a second partial refund is news, also after a failed one. */
export function messageId(row: PaymentRow): string {
  const failures = stepsOf(row).filter(({ status }) => status === "failed");
  return idFrom([row.provider, row.key, row.cents, ...failures.map(({ id }) => id)].join(" "));
}

/** A row before and after it was worked out again. */
export interface Settled {
  before: PaymentRow;
  row: PaymentRow;
  lead: FoundBuyer["lead"];
}

/** Receivers were written for these, so the flow takes no other kind. */
const announcedKinds: PaymentKind[] = ["trial", "first_payment", "renewal", "refund"];

function purchasePayload(
  id: string,
  { row, lead }: Settled,
  optIn: OptIn | null,
  experiments?: SeenVariants,
): object {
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
      id,
      ...(row.scope === "test" && { test: true }),
      ...(row.nature === "payment" && id !== messageId(row) && { correction: true }),
      lead: lead ? { email: lead.email, name: lead.name } : null,
      session_id: row.session_id,
      attribution: attributionOf(row),
      experiments,
      consent: {
        ...optInState(optIn),
        ads: lead?.ad_consent ? lead.ad_consent === "granted" : null,
      },
    },
  };
}

interface Call {
  id: number;
  state: OutboxState;
  attempted_at: number | null;
}

/** Locked, so that none starts between this look and what is done about it. */
function callsWith(db: Queries, id: string | null): Promise<Call[]> {
  return db
    .selectFrom("outbox")
    .select(["id", "state", "attempted_at"])
    .where("message_id", "=", id ?? "")
    .where("flow", "=", "purchase")
    .forUpdate()
    .execute();
}

const isWaiting = ({ state }: Call): boolean => state === "pending" || state === "unrouted";
const isUnsent = (call: Call): boolean => isWaiting(call) && call.attempted_at === null;
const idsOf = (calls: Call[]): number[] => [0, ...calls.map(({ id }) => id)];

async function markAnnounced(
  db: Queries,
  row: PaymentRow,
  announced: string | null,
): Promise<void> {
  await db.updateTable("payments").set({ announced }).where("id", "=", row.id).execute();
}

/**
 * Sends the `purchase` webhook once. Until its first attempt, later news still improves it or takes
 * it back. After that, only a payment that turns out to be of another kind is sent again.
 */
export async function announcePayment(
  transaction: Queries,
  settled: Settled,
  destinations: Destination[],
): Promise<void> {
  const { before, row } = settled;
  const calls = await callsWith(transaction, row.announced);
  const isUntold = calls.length > 0 && calls.every(isUnsent);
  if (row.scope === "other" || !announcedKinds.includes(row.kind)) {
    if (!isUntold) return;
    await transaction.deleteFrom("outbox").where("id", "in", idsOf(calls)).execute();
    return markAnnounced(transaction, row, null);
  }

  const told = row.nature === "refund" ? null : row.announced;
  const isCorrection = told !== null && before.kind !== row.kind && !isUntold;
  const id = isCorrection ? idFrom(`${told} ${row.kind}`) : (told ?? messageId(row));
  const optIn = await optInOf(transaction, row.person_id);
  const experiments = await seenVariantsOf(transaction, row);
  const body = JSON.stringify(purchasePayload(id, settled, optIn, experiments));
  const delayMs = sendDelayMs(row);
  if (id === row.announced) {
    await transaction
      .updateTable("outbox")
      .set({
        payload: body,
        person_id: row.person_id,
        ...(delayMs === 0 && { due_at: Date.now() }),
      })
      .where("id", "in", idsOf(calls.filter(isUnsent)))
      .execute();
    return;
  }
  if (isCorrection) {
    // A retry of the mistake must not arrive after its correction.
    await transaction
      .deleteFrom("outbox")
      .where("id", "in", idsOf(calls.filter(isWaiting)))
      .execute();
  }
  if ((await callsWith(transaction, id)).length === 0) {
    await enqueue(
      transaction,
      { id, flow: "purchase", kind: "lead", body, personId: row.person_id, delayMs },
      destinations,
    );
  }
  await markAnnounced(transaction, row, id);
}
