import { serve } from "@hono/node-server";
import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { providerHookRoutes } from "~/server/modules/provider-hooks";
import { postStripe, postWhop, stripeEvent, whopEvent } from "./payment-events";

/** Noon of a day in 2026, written as `03-15`, in seconds. */
export const on = (day: string) => Date.parse(`2026-${day}T12:00Z`) / 1000;

function monthAfter(seconds: number) {
  const date = new Date(seconds * 1000);
  return date.setUTCMonth(date.getUTCMonth() + 1) / 1000;
}

/** The events of one monthly Stripe subscription, paid from `{who}@example.com`. */
export function stripeSubscription(
  who: string,
  { id = who, livemode = true, currency = "eur" } = {},
) {
  const [subscription, customer] = [`sub_${id}`, `cus_${id}`];
  const event = (type, object, at) => ({
    ...stripeEvent(type, { customer, currency, livemode, ...object }, at),
    livemode,
  });
  const line = (amount, start, end, proration = false) => ({
    amount,
    period: { start, end },
    parent: { type: "subscription_item_details", subscription_item_details: { proration } },
  });
  const invoice = (day, reason) => ({
    id: `in_${id}_${day}`,
    billing_reason: `subscription_${reason}`,
    customer_email: `${who}@example.com`,
    parent: { subscription_details: { subscription } },
  });
  return {
    /** `until` is the day on which the present period ends. */
    state(
      type: string,
      day: string,
      status: string,
      until: string,
      { price = 6050, ...fields } = {},
    ) {
      const recurring = { interval: "month", interval_count: 1 };
      const item = {
        current_period_end: on(until),
        quantity: 1,
        price: { id: `price_${price}`, unit_amount: price, currency, recurring },
      };
      const object = { id: subscription, status, items: { data: [item] }, ...fields };
      return event(`customer.subscription.${type}`, object, on(day));
    },
    paid(
      day: string,
      { reason = "cycle", price = 6050, proration = 0, paidOn = day, until = "", ...fields } = {},
    ) {
      const [start, total] = [on(day), price + proration];
      const data = [
        ...(proration ? [line(proration, start - 86_400, start, true)] : []),
        ...(reason === "update" ? [] : [line(price, start, until ? on(until) : monthAfter(start))]),
      ];
      const object = {
        ...invoice(day, reason),
        total,
        amount_paid: total,
        lines: { data },
        ...fields,
      };
      return event("invoice.paid", object, on(paidOn) + 60);
    },
    failed: (day: string) => event("invoice.payment_failed", invoice(day, "cycle"), on(day) + 30),
  };
}

/** The events of one Whop membership, in the shape of its later API versions. */
export function whopMembership(who: string) {
  const iso = (seconds) => new Date(seconds * 1000).toISOString();
  const ids = { membership_id: `mem_${who}`, user_id: `user_${who}` };
  return {
    state(type: string, day: string, status: string, [from, until], fields = {}) {
      const period = { current_period_start: iso(from), current_period_end: iso(until) };
      const data = { id: ids.membership_id, user_id: ids.user_id, plan_id: "plan_a", ...period };
      return whopEvent(`membership.${type}`, {
        ...data,
        status,
        updated_at: iso(on(day)),
        ...fields,
      });
    },
    payment(type: string, day: string, amount: string, billing_reason: string) {
      const total = { amount, currency: "eur", decimals: 2 };
      const data = { id: `pay_${who}_${day}`, ...ids, customer_email: `${who}@example.com`, total };
      const times = { paid_at: iso(on(day)), last_payment_attempt: iso(on(day)) };
      return whopEvent(`payment.${type}`, { ...data, ...times, currency: "eur", billing_reason });
    },
  };
}

/** Serves `/hooks` on a test's storage. The function that it returns delivers events in turn. */
export async function testHooks(storage, written = {}) {
  const settings = settingsFrom(written);
  const app = providerHookRoutes({
    ...storage,
    settings: () => settings,
    log: pino({ enabled: false }),
  });
  const url: string = await new Promise((resolve) => {
    const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 }, ({ port }) =>
      resolve(`http://127.0.0.1:${port}`),
    );
    onTestFinished(() => void server.close());
  });
  return async (...events) => {
    for (const event of events) {
      const reply = await (event.id.startsWith("evt_") ? postStripe : postWhop)(url, event);
      expect([event.type, reply.status]).toEqual([event.type, 200]);
    }
  };
}
