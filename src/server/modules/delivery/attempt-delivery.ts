import type { Updateable } from "kysely";
import type { OutboxTable } from "~/server/platform/database/tables/delivery";
import type { Services } from "~/server/platform/services";
import type { Destination, Outcome } from "./channels/channel";
import type { MailComposer } from "./channels/smtp/outgoing-mail";
import type { Claimed } from "./claim";
import { attemptMail } from "./mail-attempt";
import { afterAttempt } from "./retry-plan";

export interface DeliveryContext extends Services {
  destinations(): Destination[];
  composer?: MailComposer;
}

export interface Attempt {
  row: Claimed;
  destination: Destination;
  outcome: Outcome;
  startedAt: number;
  endedAt: number;
  /** What becomes of the row. */
  change: Updateable<OutboxTable>;
}

/** How a claim ended. A `released` row goes again, and a `withdrawn` mail is no longer wanted. */
export type Ending = Attempt | { row: Claimed; outcome: "released" | "withdrawn" };

/** Sends a claimed row, and says how it went. */
export async function attemptDelivery(
  context: DeliveryContext,
  destination: Destination,
  row: Claimed,
  interruption: AbortSignal,
): Promise<Ending> {
  const { settings, log } = context;
  const isMail = row.flow === "mail";
  const startedAt = Date.now();
  const message = { id: row.message_id, body: row.payload };
  const timeout = AbortSignal.timeout(Math.ceil(destination.timeoutSeconds * 1000));
  const signal = AbortSignal.any([interruption, timeout]);
  const outcome = await (isMail
    ? attemptMail(context, destination, row, signal)
    : destination.send(message, signal));
  if (outcome === "withdrawn") return { row, outcome };
  // Reading `timeout` here also keeps it alive: Node.js collects one that only `any` refers to.
  if (!outcome.reply && outcome.result === "later" && !timeout.aborted && interruption.aborted) {
    return { row, outcome: "released" };
  }

  const endedAt = Date.now();
  const { retrySeconds } = settings().delivery;
  const change = afterAttempt(row, outcome, { startedAt, retrySeconds });
  if (isMail && change.state === "failed") change.state = "undeliverable";
  if (change.state !== "pending") change.payload = destination.redact?.(row.payload);
  const failure = outcome.result === "delivered" ? undefined : outcome;
  const facts = { destination: destination.name, id: row.message_id, failure: failure?.cause };
  if (failure?.pause === "disable") {
    log.error(facts, "Destination disabled: correct its address or run wolf-funnel replay");
  } else if (change.state === "failed") {
    log.error(facts, "Delivery will not be retried, and is kept for wolf-funnel replay");
  } else if (change.state === "undeliverable") {
    log.warn(facts, "A mail cannot be delivered");
  } else if (failure) {
    log.warn(facts, "Delivery failed and will be retried");
  }
  return { row, destination, outcome, startedAt, endedAt, change };
}
