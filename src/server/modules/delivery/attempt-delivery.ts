import type { Logger } from "pino";
import type { Settings } from "~/domain/settings/schema";
import type { Database } from "~/server/platform/database/database";
import { type Claimed, setLeaseEnd } from "./claim";
import { noteAnswer } from "./destination-state";
import { afterAttempt, isGone } from "./retry-plan";
import type { Destination } from "./webhook/destinations";
import { sendWebhook } from "./webhook/send-webhook";

export interface DeliveryContext {
  database: Database;
  settings(): Settings;
  destinations(): Destination[];
  log: Logger;
  /** Breaks off the attempts that are under way. */
  interruption: AbortSignal;
}

/** Sends a claimed row and records how it went. True when the destination has just recovered. */
export async function attemptDelivery(
  { database, settings, destinations, log, interruption }: DeliveryContext,
  destination: Destination,
  row: Claimed,
): Promise<boolean> {
  const startedAt = Date.now();
  const message = { id: row.message_id, body: row.payload };
  const answer = await sendWebhook(destination, message, interruption);
  if (answer.status === null && interruption.aborted) {
    await setLeaseEnd(database, [row], 0);
    return false;
  }

  const endedAt = Date.now();
  const { retrySeconds } = settings().delivery;
  const change = afterAttempt(row, answer, { startedAt, retrySeconds });
  if (destination.protocol && change.state !== "pending")
    change.payload = destination.protocol.keep(row.payload);
  const facts = { destination: destination.name, id: row.message_id, failure: answer.failure };
  if (isGone(answer)) {
    log.error(facts, "Destination disabled: correct its address or run wolf-funnel replay");
  } else if (change.state === "failed") {
    log.error(facts, "Delivery will not be retried, and is kept for wolf-funnel replay");
  } else if (answer.failure !== null) {
    log.warn(facts, "Delivery failed and will be retried");
  }

  return database.write(async (transaction) => {
    const ours = await transaction
      .updateTable("outbox")
      .set({ ...change, attempted_at: endedAt, lease_id: null })
      .where("id", "=", row.id)
      .$if(answer.failure !== null, (query) => query.where("lease_id", "=", row.lease_id))
      .returning("payload")
      .executeTakeFirst();
    if (!ours) return false;
    const attempt = await transaction
      .insertInto("attempts")
      .values({
        outbox_id: row.id,
        started_at: startedAt,
        duration_ms: endedAt - startedAt,
        status: answer.status,
        failure: answer.failure,
        // An erasure during the attempt changes the body, and the answer may echo the old one.
        response: ours.payload === (change.payload ?? row.payload) ? answer.excerpt : "",
      })
      .returning("id")
      .executeTakeFirstOrThrow();
    return noteAnswer(transaction, destination, answer, attempt.id, destinations());
  });
}
