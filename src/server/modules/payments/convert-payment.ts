import { adPlatforms } from "~/domain/ads/ad-platforms";
import { enqueueConversion, takeAdMatch } from "~/server/modules/conversions";
import type { Destination } from "~/server/modules/delivery";
import type { Queries } from "~/server/platform/database/tables";
import { messageId, sendDelayMs } from "./announce-payment";
import type { FoundBuyer } from "./find-buyer";
import type { PaymentRow } from "./ledger";

interface Settled {
  row: PaymentRow;
  lead: FoundBuyer["lead"];
  /** What it is or whose it is has just changed. Consent given since never reaches back to a sale. */
  isNews: boolean;
}

/** Sends a conversion that was waiting for its reference, or takes it back if the buyer was another. */
async function settleWaiting(transaction: Queries, row: PaymentRow): Promise<"kept" | "withdrawn"> {
  const waiting = transaction
    .selectFrom("outbox")
    .select("id")
    .where("message_id", "=", messageId(row))
    .where("flow", "in", adPlatforms)
    .where("state", "=", "pending")
    .where("attempted_at", "is", null);
  const strangers = waiting.where("ordering_key", "!=", row.session_id ?? "");
  const withdrawn = await transaction
    .deleteFrom("outbox")
    .where("id", "in", strangers)
    .returning("id")
    .execute();
  if (withdrawn.length > 0) return "withdrawn";
  if (sendDelayMs(row) === 0) {
    await transaction
      .updateTable("outbox")
      .set({ due_at: Date.now() })
      .where("id", "in", waiting)
      .execute();
  }
  return "kept";
}

/** Tells the ad platforms of a trial or a first payment, once, if its visitor had agreed to that. */
export async function convertPayment(
  transaction: Queries,
  { row, lead, isNews }: Settled,
  destinations: Destination[],
): Promise<void> {
  const { kind, session_id: sessionId, cents, currency } = row;
  if (kind !== "trial" && kind !== "first_payment") return;
  if (row.converted ? (await settleWaiting(transaction, row)) === "kept" : !isNews) return;

  const match = sessionId === null ? undefined : await takeAdMatch(transaction, sessionId);
  await transaction
    .updateTable("payments")
    .set({ converted: match ? 1 : 0 })
    .where("id", "=", row.id)
    .execute();
  if (!match || sessionId === null) return;
  await enqueueConversion(
    transaction,
    {
      id: messageId(row),
      kind: kind === "trial" ? "trial" : "purchase",
      at: Math.min(row.created_at, Date.now()),
      sessionId,
      match,
      email: row.email ?? lead?.email,
      name: lead?.name,
      money: currency ? { cents, currency } : undefined,
    },
    { personId: row.person_id, delayMs: sendDelayMs(row) },
    destinations,
  );
}
