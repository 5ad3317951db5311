import fc from "fast-check";
import { sql } from "kysely";
import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { testHistory } from "../../../../tests/support/history";
import { paidSession, paymentSecrets, whopEvent } from "../../../../tests/support/payment-events";
import {
  on,
  stripeSubscription,
  testHooks,
  whopMembership,
} from "../../../../tests/support/subscription-events";
import { catchUpSubscriptions, readMissingEvents, readRunning, readSubscribers } from ".";

const settings = settingsFrom({});
const today = "2026-12-20";

async function start() {
  const history = await testHistory({}, paymentSecrets);
  const deliver = await testHooks(history);
  vi.setSystemTime("2026-01-01T12:00Z");
  await history.submit({ email: "bram@example.com" });
  vi.setSystemTime(`${today}T15:00Z`);
  const db = history.database.read;
  return { ...history, db, deliver, figures: () => readSubscribers(db, settings, today) };
}

const days = (months: string, day: string) => months.split(" ").map((month) => `${month}-${day}`);
const [anna, bram, cor, dina, finn, gijs] = "anna bram cor dina finn gijs"
  .split(" ")
  .map((who) => stripeSubscription(who));
const bramAgain = stripeSubscription("bram", { id: "bram2" });
const tester = stripeSubscription("tester", { livemode: false });
const [eva, hugo] = ["eva", "hugo"].map(whopMembership);
const evasYear = [on("04-03"), on("04-03") + 365 * 86_400];
const free = (until) => ({ reason: "create", price: 0, until });

// € 60.50 is € 50 without VAT.
const year = [
  // Anna pays € 50 from January, and € 100 from June. July's invoice also settles June.
  anna.state("created", "01-10", "active", "02-10"),
  anna.paid("01-10", { reason: "create" }),
  ...days("02 03 04 05 06", "10").map((day) => anna.paid(day)),
  anna.state("updated", "06-15", "active", "07-10", { price: 12_100 }),
  anna.paid("07-10", { price: 12_100, proration: 5000 }),
  ...days("08 09 10 11 12", "10").map((day) => anna.paid(day, { price: 12_100 })),
  // Bram pays after a trial, cancels in April for May, and is back in September as a new customer.
  bram.state("created", "02-01", "trialing", "02-08"),
  bram.paid("02-01", free("02-08")),
  ...days("02 03 04", "08").map((day) => bram.paid(day)),
  bram.state("updated", "04-20", "active", "05-08", { cancel_at_period_end: true }),
  bram.state("deleted", "05-08", "canceled", "05-08", { ended_at: on("05-08") }),
  bramAgain.state("created", "09-05", "active", "10-05"),
  bramAgain.paid("09-05", { reason: "create" }),
  ...days("10 11 12", "05").map((day) => bramAgain.paid(day)),
  // Cor's trial ends unpaid, and that of Gijs is running.
  cor.paid("03-01", free("03-08")),
  cor.state("deleted", "03-08", "canceled", "03-08"),
  gijs.state("created", "12-18", "trialing", "12-25"),
  gijs.paid("12-18", free("12-25")),
  // Dina starts in March, catches up in May, and never pays for June.
  dina.state("created", "03-15", "active", "04-15"),
  dina.paid("03-15", { reason: "create" }),
  dina.paid("04-15"),
  dina.failed("05-15"),
  dina.paid("05-15", { paidOn: "05-20" }),
  dina.state("updated", "06-15", "past_due", "07-15"),
  dina.state("updated", "06-29", "unpaid", "07-15"),
  // Eva pays € 600 for a year from April, and has cancelled.
  eva.payment("succeeded", "04-03", "726.00", "subscription_create"),
  eva.state("updated", "04-03", "active", evasYear),
  eva.state("updated", "12-01", "active", evasYear, { cancel_at_period_end: true }),
  // Of Finn only two payments are known, so he ends in October.
  finn.paid("08-02", { reason: "create" }),
  finn.paid("09-02"),
  // Two lifetime sales of € 500, of which € 100 is refunded.
  paidSession({ amount_total: 60_500 }, on("07-01")),
  hugo.payment("succeeded", "07-02", "605.00", "one_time"),
  whopEvent(
    "refund.created",
    { id: "re_1", status: "succeeded", amount: 121, currency: "eur", payment_id: "pay_hugo_07-02" },
    on("07-09"),
  ),
  // A test counts nowhere.
  tester.state("created", "05-01", "active", "06-01"),
  tester.paid("05-01", { reason: "create" }),
  tester.state("deleted", "06-01", "canceled", "06-01"),
];

function expectTheYear({ months, retention, ...rest }) {
  const euros = (read) => months.map((month) => read(month) / 100);
  expect(euros((month) => month.recurring)).toEqual([
    50, 100, 150, 200, 150, 150, 150, 200, 250, 200, 200, 200,
  ]);
  expect(euros((month) => month.movement.new)).toEqual([50, 50, 50, 50, 0, 0, 0, 50, 0, 0, 0, 0]);
  expect(euros((month) => month.movement.reactivated)).toEqual([
    0, 0, 0, 0, 0, 0, 0, 0, 50, 0, 0, 0,
  ]);
  expect(euros((month) => month.movement.changed)).toEqual([0, 0, 0, 0, 0, 50, 0, 0, 0, 0, 0, 0]);
  expect(euros((month) => month.movement.lost)).toEqual([0, 0, 0, 0, -50, -50, 0, 0, 0, -50, 0, 0]);
  expect(months.map((month) => month.subscribers)).toEqual([1, 2, 3, 4, 3, 2, 2, 3, 4, 3, 3, 3]);
  expect(
    retention.map(({ month, size, remaining }) => `${month} ${size}: ${remaining.join("")}`),
  ).toEqual([
    "2026-01 1: 11111111111",
    "2026-02 1: 1100000000",
    "2026-03 1: 110000000",
    "2026-04 1: 11111111",
    "2026-08 1: 1000",
    "2026-09 1: 111",
  ]);
  expect(rest).toEqual({
    // February to November began with 1 + 2 + 3 + 4 + 3 + 2 + 2 + 3 + 4 + 3 subscribers.
    churn: { rate: 3 / 27, cancellations: 3 },
    cancelling: 1,
    pastDue: 0,
    inferred: 0,
    runningTrials: 1,
    finishedTrials: 2,
    paidTrials: 1,
    lifetime: { count: 2, cents: 900_00 },
    foreign: [],
  });
}

test("a year that was worked out apart from the code", async () => {
  const { deliver, figures, db } = await start();
  await deliver(...year);
  expectTheYear(await figures());
  const running = await readRunning(db, settings, sql`true`, today);
  const sum = (key) => running.reduce((total, row) => total + row[key], 0);
  // Eva will not renew.
  expect([sum("recurring"), sum("runningTrials")]).toEqual([150_00, 1]);
  expect(await readRunning(db, settings, sql`cohort_day > ${today}`, today)).toEqual(
    running.map((group) => ({ ...group, isMeant: 0 })),
  );
});

test("any order and any repeats of its events give that same year", async () => {
  const { deliver, figures, database } = await start();
  const replays = fc.subarray(year, { maxLength: 15 }).chain((repeats) => {
    const all = [...year, ...repeats];
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  await fc.assert(
    fc.asyncProperty(replays, async (events) => {
      for (const table of [
        "payments",
        "subscription_facts",
        "subscriptions",
        "subscription_spans",
        "outbox",
      ]) {
        await database.write((db) => db.deleteFrom(table).execute());
      }
      await deliver(...events);
      expectTheYear(await figures());
    }),
    { numRuns: 4, endOnFailure: true },
  );
});

test("the provider's tax comes before the market's rate, and other currencies stand apart", async () => {
  const { deliver, figures } = await start();
  const taxed = { total_taxes: [{ amount: 1000 }], total_excluding_tax: 5050 };
  const dollars = stripeSubscription("joe", { currency: "usd" });
  await deliver(anna.paid("12-10", taxed), dollars.paid("12-11", taxed));
  const { months, foreign } = await figures();
  expect(months.at(-1)).toMatchObject({ recurring: 5050, subscribers: 2 });
  expect(foreign).toEqual([{ currency: "USD", cents: 5050 }]);
});

test("a new price loses its VAT to the cent, and the latest payment says how much that is", async () => {
  const { deliver, figures } = await start();
  const recurring = async () => (await figures()).months.at(-1).recurring;
  await deliver(
    anna.paid("11-10", { price: 4900 }),
    anna.state("updated", "11-15", "active", "12-10", { price: 6900 }),
  );
  expect(await recurring()).toBe(5702);
  await deliver(
    anna.paid("12-10", { price: 6900, total_taxes: [{ amount: 1102 }], total_excluding_tax: 5798 }),
  );
  expect(await recurring()).toBe(5798);
});

test("payments from before subscriptions were recorded are inferred, and a Whop sale told by its amount", async () => {
  const { pay, database, figures, db } = await start();
  const paid = (subscription, day, cents) => pay({ subscription, cents, at: on(day) * 1000 });
  await paid("mem_running", "12-01", 6050);
  await paid("mem_lastDay", "11-20", 6050);
  await paid("mem_gone", "11-19", 6050);
  await paid("mem_lifetime", "12-02", 60_500);

  expect(await catchUpSubscriptions(database, settings)).toBe(4);
  expect(await catchUpSubscriptions(database, settings)).toBe(0);
  const { months, inferred, lifetime } = await figures();
  expect(months.at(-1)).toMatchObject({ subscribers: 2, recurring: 100_00, left: 1 });
  expect([inferred, lifetime]).toEqual([2, { count: 1, cents: 500_00 }]);
  expect(await readMissingEvents(db, today)).toMatchObject([{ provider: "Whop" }]);
});

test("events that should have come are named until they do", async () => {
  const { deliver, db } = await start();
  const missing = async (day = today) =>
    (await readMissingEvents(db, day)).map(({ events }) => events);
  await deliver(tester.paid("12-01"), hugo.payment("succeeded", "12-01", "605.00", "one_time"));
  expect(await missing()).toEqual([]);

  // Test mode has its own webhook, which may well have every event.
  await deliver(
    tester.state("created", "12-01", "active", "12-31"),
    tester.state("updated", "12-02", "active", "12-31"),
    tester.state("deleted", "12-03", "canceled", "12-31"),
  );
  await deliver(anna.paid("11-25", { reason: "create" }));
  expect(await missing()).toEqual([
    expect.stringMatching(/created, .*updated, .*deleted, .*failed/),
  ]);
  await deliver(anna.state("created", "11-25", "active", "12-25"));
  expect(await missing()).toEqual([]);
  await deliver(anna.paid("12-25"));
  expect(await missing()).toEqual(["customer.subscription.updated"]);
  await deliver(anna.state("updated", "12-26", "active", "12-27", { cancel_at_period_end: true }));
  expect(await missing("2026-12-27")).toEqual([]);
  expect(await missing("2026-12-30")).toEqual(["customer.subscription.deleted"]);

  // Every Whop webhook has had `membership.activated`, so that proves nothing.
  await deliver(
    eva.payment("succeeded", "04-03", "726.00", "subscription_create"),
    eva.state("activated", "04-03", "active", evasYear),
  );
  expect(await missing()).toEqual(["membership.updated, payment.failed"]);
  await deliver(eva.state("updated", "04-03", "active", evasYear));
  expect(await missing()).toEqual([]);
});
