import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import { storefrontOf } from "~/domain/payments/storefront";
import { settingsFrom } from "~/domain/settings/schema";
import { recordCheckoutClick } from "~/server/modules/checkout/record-click";
import { providers, recordPayment, revenueByAd } from "~/server/modules/payments";
import { testHistory } from "./history";
import { paidSession, stripeEvent } from "./payment-events";

/** Noon on a day in July 2026, in seconds. A test's clock starts on the tenth. */
export const julyThe = (day: number) => Date.UTC(2026, 6, day, 10) / 1000;

export const subscribed = (id: string, fields = {}, at = julyThe(10)) =>
  paidSession(
    {
      payment_intent: null,
      customer: "cus",
      subscription: `sub_${id}`,
      invoice: `in_${id}0`,
      amount_total: 4900,
      ...fields,
    },
    at,
  );

/** The invoice `a1` is the one after the first of subscription `a`. */
export const invoice = (id: string, fields = {}, at = julyThe(10)) =>
  stripeEvent(
    "invoice.paid",
    {
      id: `in_${id}`,
      amount_paid: 4900,
      billing_reason: id.endsWith("0") ? "subscription_create" : "subscription_cycle",
      customer: "cus",
      parent: { subscription_details: { subscription: `sub_${id.slice(0, -1)}` } },
      ...fields,
    },
    at,
  );

export const invoicePayment = (id: string, at = julyThe(10)) =>
  stripeEvent(
    "invoice_payment.paid",
    { invoice: `in_${id}`, payment: { payment_intent: `pi_${id}` } },
    at,
  );

export const refunded = (id: string, amount_refunded: number, at: number, fields = {}) =>
  stripeEvent(
    "charge.refunded",
    { id: `ch_${id}`, payment_intent: `pi_${id}`, amount_refunded, ...fields },
    at,
  );

export const refundFailed = (id: string, amount: number, at: number) =>
  stripeEvent(
    "refund.failed",
    {
      id: `re_${id}_${amount}`,
      charge: `ch_${id}`,
      payment_intent: `pi_${id}`,
      status: "failed",
      amount,
    },
    at,
  );

export const disputed = (id: string, status: string, at: number, fields = {}) =>
  stripeEvent(
    status.endsWith("needs_response") ? "charge.dispute.created" : "charge.dispute.closed",
    {
      id: `dp_${id}`,
      payment_intent: `pi_${id}`,
      amount: 4900,
      created: julyThe(20),
      status,
      ...fields,
    },
    at,
  );

/** Storage that hears providers' events, with a purchase webhook and Meta connected. */
export async function testShop(written = {}) {
  const variables = {
    WEBHOOK_URL: "https://receiver.example",
    META_PIXEL_ID: "1",
    META_ACCESS_TOKEN: "t",
  };
  const history = await testHistory(written, variables);
  const { database, destinations, rows } = history;
  const settings = settingsFrom(written);
  const messages = async (flow: string) =>
    (await rows("outbox"))
      .filter((row) => row.flow === flow)
      .map(({ payload }) => JSON.parse(payload));
  return {
    ...history,
    goTo: (day: number) => vi.setSystemTime(julyThe(day) * 1000),
    async click(visitor, market = "nl") {
      const id = randomUUID();
      await database.write((db) =>
        recordCheckoutClick(db, { id, plan: "monthly", market, visitor }, destinations),
      );
      return id;
    },
    hear: (...events) =>
      database.write(async (db) => {
        for (const event of events) {
          const provider = "created" in event ? "stripe" : "whop";
          const fact = providers[provider].read(event, storefrontOf(settings));
          if (fact) await recordPayment(db, provider, fact, destinations);
        }
      }),
    forget: () =>
      database.write(async (db) => {
        await db.deleteFrom("payments").execute();
        await db.deleteFrom("outbox").execute();
      }),
    /** As if every waiting message had been delivered. */
    deliver: () =>
      database.write((db) =>
        db.updateTable("outbox").set({ state: "delivered", attempted_at: 1 }).execute(),
      ),
    revenue: () => revenueByAd(database.read, "last", settings),
    announced: () => messages("purchase"),
    conversions: async () => (await messages("meta")).map(({ event_name }) => event_name),
  };
}
