import type { SubscriptionFact } from "~/domain/subscriptions/facts";
import { historyOf, type Phase, phasesBy } from "~/domain/subscriptions/history";
import type { PaymentRow } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import {
  keyOf,
  type ReceiptRow,
  readDossiers,
  type SubscriptionId,
  subscriptionsOf,
} from "./evidence";
import { threadOf } from "./messages";

/** One of a person's subscriptions, with all that is stored about it. */
export interface SubscriptionRecord
  extends SubscriptionId,
    Pick<ReceiptRow, "plan" | "scope" | "currency"> {
  /** Oldest first. The last is how it stands now. A one-off purchase has none. */
  phases: Phase[];
  /** When it ends unless more is heard, if that is still to come. */
  expires_at: number | null;
  trial_ends_at: number | null;
  facts: (SubscriptionFact & { event: string; received_at: number })[];
}

/** The subscriptions that these payments belong to, in the same order. */
export async function readSubscriptionsOf(
  db: Queries,
  payments: readonly PaymentRow[],
  now: number = Date.now(),
): Promise<SubscriptionRecord[]> {
  const dossiers = await readDossiers(db, subscriptionsOf(payments));
  const keys = ["", ...dossiers.map(keyOf)];
  const facts = await db
    .selectFrom("subscription_facts")
    .selectAll()
    .where("subscription_key", "in", keys)
    .execute();
  const oneOffs = await db
    .selectFrom("subscriptions")
    .select("subscription_key")
    .where("subscription_key", "in", keys)
    .where("is_one_off", "=", 1)
    .execute();
  return dossiers.flatMap(({ provider, subscription, receipts, evidence }) => {
    const last = receipts.at(-1);
    if (!last) return [];
    const isOneOff = oneOffs.some((row) => row.subscription_key === keyOf(last));
    const history = historyOf(isOneOff ? [] : evidence);
    return {
      provider,
      subscription,
      plan: last.plan,
      scope: last.scope,
      currency: last.currency,
      phases: phasesBy(history, now),
      expires_at: history.expiry && history.expiry.at > now ? history.expiry.at : null,
      trial_ends_at: history.trial?.endsAt ?? null,
      facts: facts
        .filter(({ subscription_key }) => subscription_key === keyOf(last))
        .map(({ event, received_at, fact }) => ({ event, received_at, ...JSON.parse(fact) }))
        .sort((one, other) => one.at - other.at),
    };
  });
}

/**
 * Deletes the messages about these payments' subscriptions and disputes, which hold the address that
 * paid even where no person is known. With `onlyFinished`, those that are under way stay.
 */
export async function forgetSubscriptionMessages(
  transaction: Queries,
  paymentIds: readonly number[],
  { onlyFinished = false } = {},
): Promise<void> {
  const payments = await transaction
    .selectFrom("payments")
    .select(["provider", "subscription", "key"])
    .where("id", "in", [0, ...paymentIds])
    .execute();
  // A dispute can be announced before it is known which subscription it concerns.
  const threads = payments.flatMap((row) => [
    threadOf(row),
    threadOf({ ...row, subscription: null }),
  ]);
  await transaction
    .deleteFrom("outbox")
    .where("ordering_key", "in", ["", ...threads])
    .$if(onlyFinished, (query) => query.where("state", "not in", ["pending", "sending"]))
    .execute();
}
