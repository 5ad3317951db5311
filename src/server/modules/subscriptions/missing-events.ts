import { type RawBuilder, sql } from "kysely";
import type { PaymentProvider } from "~/domain/payments/payments";
import type { Problem } from "~/domain/problems/problems";
import { amsterdamDay } from "~/domain/time/amsterdam-time";
import { addDays } from "~/domain/time/calendar";
import { isCounted } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { isTheirPayment } from "./amounts";

const stripe = {
  created: "customer.subscription.created",
  updated: "customer.subscription.updated",
  deleted: "customer.subscription.deleted",
  failed: "invoice.payment_failed",
};

/** A webhook on an older version of Whop's API has these instead of `membership.updated`. */
const olderAtWhop = ["membership.deactivated", "membership.cancel_at_period_end_changed"];

/** A provider that the operator has left needs no more events. */
function isRecent(today: string): RawBuilder<boolean> {
  return sql`ends_on > ${addDays(today, -60)}`;
}

/** Stripe's test mode has a webhook of its own, so its events prove nothing about the live one. */
const isOfTest: RawBuilder<boolean> = sql`exists (
  select 1 from subscriptions cross join payments
  where subscriptions.subscription_key = subscription_facts.subscription_key
    and ${isTheirPayment} and scope = 'test')`;

/** When each of these events first came, if it ever did. */
async function firstHeard(db: Queries, events: string[]): Promise<(number | null)[]> {
  const first = db
    .selectFrom("subscription_facts")
    .select("received_at")
    .where(sql<boolean>`not ${isOfTest}`)
    .orderBy("received_at")
    .limit(1);
  const times = await db
    .selectNoFrom(events.map((event) => first.where("event", "=", event).as(event)))
    .executeTakeFirstOrThrow();
  return events.map((event) => times[event] ?? null);
}

/** Whether the provider has a subscription in a state that the condition describes. */
async function hasAny(
  db: Queries,
  provider: PaymentProvider,
  condition: RawBuilder<boolean>,
): Promise<boolean> {
  const found = db
    .selectFrom("subscriptions")
    .crossJoin("payments")
    .select("subscription_key")
    .where(isTheirPayment)
    .where(sql<boolean>`subscription_key like ${`${provider}%`} and ${isCounted} and ${condition}`)
    .limit(1);
  return (await found.executeTakeFirst()) !== undefined;
}

async function hasRenewedSince(db: Queries, at: number): Promise<boolean> {
  const renewal = db
    .selectFrom("payments")
    .select("id")
    .where("day", ">", amsterdamDay(at))
    .where(sql<boolean>`provider = 'stripe' and kind = 'renewal' and ${isCounted}`)
    .limit(1);
  return (await renewal.executeTakeFirst()) !== undefined;
}

/** Stripe reports each start and each renewal, and the end of each cancellation. */
async function missingAtStripe(db: Queries, today: string): Promise<string[]> {
  const heard = await firstHeard(db, [stripe.updated, stripe.deleted, stripe.created]);
  const [updated, deleted] = heard;
  const first = Math.min(...heard.map((at) => at ?? Infinity));
  if (first === Infinity) {
    return (await hasAny(db, "stripe", isRecent(today))) ? Object.values(stripe) : [];
  }
  const isOverdue = sql<boolean>`last_status = 'cancelling' and ends_on < ${addDays(today, -1)}`;
  return [
    ...(updated === null && (await hasRenewedSince(db, first)) ? [stripe.updated] : []),
    ...(deleted === null && (await hasAny(db, "stripe", isOverdue)) ? [stripe.deleted] : []),
  ];
}

async function missingAtWhop(db: Queries, today: string): Promise<string[]> {
  const heard = await firstHeard(db, ["membership.updated", ...olderAtWhop]);
  if (heard.some((at) => at !== null)) return [];
  return (await hasAny(db, "whop", isRecent(today)))
    ? ["membership.updated", "payment.failed"]
    : [];
}

/** The events that should have come by now and never have, so that the webhook must lack them. */
export async function readMissingEvents(db: Queries, today: string): Promise<Problem[]> {
  const missing = {
    Stripe: await missingAtStripe(db, today),
    Whop: await missingAtWhop(db, today),
  };
  return Object.entries(missing).flatMap(([provider, events]) =>
    events.length > 0 ? { kind: "eventsMissing", provider, events: events.join(", ") } : [],
  );
}
