import { readFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import { drawWinner } from "~/server/modules/challenge";
import { revenueByAd } from "~/server/modules/payments";
import { readTotal } from "~/server/modules/reports";
import { sqliteFile } from "~/server/platform/database/sqlite";
import { answer, fromAd, july, pageView, testHistory } from "../../../../tests/support/history";
import { onPostgres, testReceiver } from "../../../../tests/support/storage";
import { erase } from "./erase";
import { applyRetention } from "./retention";

const email = "Zoë.Wisser@example.com";
const traces = /wisser/i;
const named = {
  enableFriends: true,
  friend1Name: "Zoë Wisser",
  friend1Email: email.toUpperCase(),
  friend2Name: "Kees Blijver",
  friend2Email: "kees@example.com",
};

test("nothing of an erased person is left in any table, and others keep what is theirs", async () => {
  const receiver = await testReceiver();
  receiver.respondWith(({ raw }) => ({ status: 200, body: raw }));
  const history = await testHistory({
    destinations: [{ name: "crm", url: receiver.url, ratePerSecond: 5000 }],
  });
  const { database, enter, see, submit, click, pay, count, rows, tablesHolding } = history;
  const visitor = fromAd("spring");
  await enter("bram", named, { page: "/challenge-fb" });
  await see(visitor, pageView(), answer("goals", "A boat for the Wissers"));
  await enter("zoe", { name: "Zoë Wisser", email }, { visitor });
  await pay({ reference: await click(visitor), email: "wisser@work.example" });
  const outbox = history.startOutbox();
  await expect.poll(() => rows("attempts"), { timeout: 20_000 }).toHaveLength(5);
  await outbox.stop();
  await enter("daan", named);
  await submit({ email, website: "x" });
  await count();
  const revenue = await revenueByAd(database.read, "last", settingsFrom({}));
  expect(await tablesHolding(traces)).toEqual([
    "attempts",
    "challenge_entries",
    "events",
    "invitations",
    "outbox",
    "payments",
    "people",
    "submissions",
  ]);

  await erase(database, email.toLowerCase());
  expect(await tablesHolding(traces)).toEqual([]);
  expect(await tablesHolding(new RegExp(visitor.sessionId))).toEqual([]);
  expect(await revenueByAd(database.read, "last", settingsFrom({}))).toEqual(revenue);
  expect(await readTotal(database.read, "lead", july)).toBe(3);
  expect(await rows("people")).toHaveLength(2);
  expect(await rows("invitations")).toMatchObject([
    { name: "Kees Blijver" },
    { name: "Kees Blijver" },
  ]);
  const bodies = (await rows("outbox")).map(({ payload }) => payload);
  expect(bodies).toEqual(Array(3).fill(expect.stringContaining("kees@example.com")));
});

test.each([
  ["a friend", ({ enter }) => enter("bram", named, { page: "/challenge-fb" }), 2],
  ["a buyer", ({ pay }) => pay({ email }), 0],
  [
    "the payer in someone else's browser",
    async ({ submit, click, pay }) => {
      const visitor = fromAd("spring");
      await submit({}, { visitor });
      await pay({ email, reference: await click(visitor) });
    },
    2,
  ],
])("an address known only as %s is erased too", async (_, appear, messagesLeft) => {
  const history = await testHistory();
  await appear(history);
  expect(await history.tablesHolding(traces)).toContain("outbox");
  const payments = await history.rows("payments");
  await erase(history.database, email);
  for (const { key, reference } of payments) await history.pay({ key, reference, email });
  expect(await history.tablesHolding(traces)).toEqual([]);
  expect(await history.rows("outbox")).toHaveLength(messagesLeft);
});

test("a purchase that was announced before its buyer was known goes with them", async () => {
  const { database, submit, click, pay, tablesHolding } = await testHistory();
  const visitor = fromAd("spring");
  await submit({ email }, { visitor });
  await pay({ key: "sale", email: "wisser@work.example" });
  await database.write((db) =>
    db.updateTable("outbox").set({ attempted_at: Date.now() }).execute(),
  );
  await pay({ key: "sale", reference: await click(visitor) });
  await erase(database, email);
  expect(await tablesHolding(traces)).toEqual([]);
});

async function erasedCustomer() {
  const history = await testHistory();
  const visitor = fromAd("spring");
  await history.submit({ firstName: "Wisser", email }, { visitor });
  const reference = await history.click(visitor);
  const sale = { key: "sale", email, reference, customer: "z", subscription: "s", charge: "c" };
  await history.pay(sale);
  await erase(history.database, email);
  vi.setSystemTime("2026-08-10T10:00Z");
  return { ...history, sale };
}

test("later webhooks stay with the ad, and do not bring the person back", async () => {
  const { database, pay, sale, tablesHolding } = await erasedCustomer();
  await pay(sale);
  await pay({ ...sale, key: "renewal", charge: "d", isCycle: true });
  await pay({ nature: "refund", email, charge: "c", cents: 900 });
  expect(await tablesHolding(traces)).toEqual([]);
  expect(await tablesHolding(new RegExp(sale.reference))).toEqual([]);
  expect(await revenueByAd(database.read, "last", settingsFrom({}))).toMatchObject([
    { campaign: "spring", ad: "a", sales: 1, renewals: 1, net_cents: 2 * 4900 - 900 },
  ]);
});

test.each([
  ["signs up and buys again", true],
  ["buys again without signing up", false],
])("someone who %s is a new customer", async (_, signsUp) => {
  const { database, submit, click, pay, rows } = await erasedCustomer();
  const visitor = fromAd("summer");
  if (signsUp) await submit({ email }, { visitor });
  await pay({
    email,
    reference: await click(visitor),
    customer: "z",
    subscription: "t",
    cents: 100,
  });
  const purchases = (await rows("outbox")).filter(({ flow }) => flow === "purchase");
  expect(purchases.map(({ payload }) => JSON.parse(payload).email)).toEqual([email]);
  expect(await rows("people")).toHaveLength(signsUp ? 1 : 0);
  expect(await revenueByAd(database.read, "last", settingsFrom({}))).toMatchObject([
    { campaign: "spring", net_cents: 4900 },
    { campaign: "summer", net_cents: 100 },
  ]);
});

test("the sale of someone who shared their browser stays with its ad", async () => {
  const { database, submit, click, pay } = await testHistory();
  const visitor = fromAd("spring");
  await submit({ email }, { visitor });
  await submit({}, { visitor });
  await click({ ...fromAd("summer"), sessionId: visitor.sessionId });
  await pay({ email: "anna@example.com", subscription: "s" });
  await erase(database, email);
  vi.setSystemTime("2026-08-10T10:00Z");
  await pay({ email: "anna@example.com", subscription: "s", isCycle: true });
  expect(await revenueByAd(database.read, "last", settingsFrom({}))).toMatchObject([
    { campaign: "summer", net_cents: 9800 },
  ]);
});

test("the spellings of a domain are one person, who pays and is erased under either", async () => {
  const { database, submit, pay, rows, tablesHolding } = await testHistory();
  await submit({ email: "wisser@bücher.example" });
  await submit({ email: "wisser@xn--bcher-kva.example" });
  await pay({ email: "Wisser@BÜCHER.example" });
  const [person, ...others] = await rows("people");
  expect([await rows("payments"), others]).toMatchObject([[{ person_id: person.id }], []]);
  await erase(database, "wisser@xn--bcher-kva.example");
  await pay({ email: "wisser@bücher.example", isCycle: true });
  expect(await tablesHolding(traces)).toEqual([]);
});

test.each([
  ["erasure", (database) => erase(database, email)],
  ["retention", (database) => applyRetention(database, { leadDays: 30 })],
])("%s takes a name out of the reason for a redraw", async (_, remove) => {
  const { database, enter, rows } = await testHistory();
  await enter("zoe", { name: "Zoë van Wisser-Proef", email });
  await enter("bram", { name: "Bram" });
  vi.setSystemTime("2026-08-01T10:00Z");
  const reason = `Geen reactie van ZOE (${email}). Wisser-Proef is 17, zegt Zoë's vader`;
  await drawWinner(database, { round: "2026-07", number: 1, reason: "" });
  await drawWinner(database, { round: "2026-07", number: 2, reason });
  vi.setSystemTime("2027-01-01T10:00Z");
  await remove(database);
  expect((await rows("draws")).find(({ number }) => number === 2).reason).toBe(
    "Geen reactie van … (…). … is 17, zegt …'s vader",
  );
});

test.skipIf(onPostgres)("what a long reader kept in the journal goes when it leaves", async () => {
  const { database, environment, submit } = await testHistory();
  const path = sqliteFile(environment.dataDir);
  await submit({ email });
  const reader = new Sqlite(path, { readonly: true });
  reader.exec("begin; select * from people");
  await erase(database, email);
  const journal = () => readFileSync(`${path}-wal`, "latin1");
  expect(journal()).toMatch(traces);
  reader.close();
  await expect.poll(journal, { timeout: 10_000 }).not.toMatch(traces);
  expect(readFileSync(path, "latin1")).not.toMatch(traces);
});
