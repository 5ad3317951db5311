import { randomUUID } from "node:crypto";
import { expect, test, vi } from "vitest";
import { recordCheckoutClick } from "~/server/modules/checkout/record-click";
import { testHistory } from "../../../../tests/support/history";
import { liveSettings } from "../../../../tests/support/live-settings";
import { paidSession, paymentSecrets } from "../../../../tests/support/payment-events";
import { visitorFrom } from "../../../../tests/support/storage";
import { on, testHooks, whopMembership } from "../../../../tests/support/subscription-events";

// The holiday offer costs € 399 too.
const plans = {
  yearly: { interval: "year", price: 399, checkout: "https://whop.com/checkout/plan_year" },
  quarterly: { interval: "quarter", price: 129, checkout: "https://pay.test/quarterly" },
};
const written = liveSettings({ markets: { nl: { plans } } });

async function start() {
  const history = await testHistory(written, paymentSecrets);
  const deliver = await testHooks(history, written);
  vi.setSystemTime("2026-04-01T12:00Z");
  const visitor = visitorFrom();
  await history.submit({ email: "eva@example.com" }, { visitor });
  const click = async (plan) => {
    const id = randomUUID();
    await history.database.write((db) =>
      recordCheckoutClick(db, { id, plan, market: "nl", visitor }, []),
    );
    return id;
  };
  const outcome = async () => {
    const [[payment], [subscription]] = [
      await history.rows("payments"),
      await history.database.read.selectFrom("subscriptions").selectAll().execute(),
    ];
    return {
      plan: payment.plan,
      monthly: subscription?.monthly_cents,
      endsOn: subscription?.ends_on,
    };
  };
  return { ...history, deliver, click, outcome };
}

function atWhop(amount, reason = "subscription_create", fields = {}) {
  const event = whopMembership("eva").payment("succeeded", "04-03", amount, reason);
  return { ...event, data: { ...event.data, ...fields } };
}

function atStripe(fields) {
  const customer_details = { email: "eva@example.com" };
  return paidSession({ amount_total: 39_900, customer_details, ...fields }, on("04-03"));
}

const aYear = { plan: "yearly", monthly: 3325, endsOn: expect.stringMatching(/^2027-04/) };

test("a yearly payment counts a twelfth and lasts a year, where the provider does not say so", async () => {
  const { deliver, click, outcome } = await start();
  await click("yearly");
  await deliver(atWhop("399.00"));
  expect(await outcome()).toEqual(aYear);
});

test("without a click, Whop's id of the plan tells, also at a discount", async () => {
  const { deliver, outcome } = await start();
  await deliver(atWhop("300.00", "subscription_create", { plan_id: "plan_year" }));
  expect(await outcome()).toEqual({ ...aYear, monthly: 2500 });
});

test("the price tells when the last click was on another plan", async () => {
  const { deliver, click, outcome } = await start();
  await click("yearly");
  await deliver(atWhop("129.00"));
  expect(await outcome()).toMatchObject({ plan: "quarterly", monthly: 4300 });
});

test("a Stripe subscription at the yearly price is no holiday offer", async () => {
  const { deliver, outcome } = await start();
  await deliver(atStripe({ subscription: "sub_eva", invoice: "in_eva" }));
  expect(await outcome()).toEqual(aYear);
});

test("a one-off payment at the yearly price is no subscription", async () => {
  const { deliver, click, outcome } = await start();
  await click("holiday");
  await deliver(atWhop("399.00", "one_time"));
  expect(await outcome()).toMatchObject({ plan: "holiday", monthly: 0 });
});

test("a Stripe reference outranks a coupon that gives another plan's price", async () => {
  const { deliver, click, outcome } = await start();
  const client_reference_id = await click("yearly");
  await deliver(atStripe({ client_reference_id, subscription: "sub_eva", amount_total: 12_900 }));
  expect((await outcome()).plan).toBe("yearly");
});

test("a yearly subscriber stays one after the plan is removed", async () => {
  const history = await start();
  await history.deliver(atWhop("399.00", "subscription_create", { plan_id: "plan_year" }));
  const deliver = await testHooks(history, liveSettings());
  await deliver(atWhop("399.00", "subscription_create", { plan_id: "plan_year" }));
  expect(await history.outcome()).toEqual(aYear);
});
