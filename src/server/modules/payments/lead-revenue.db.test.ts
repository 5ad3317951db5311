import { sql } from "kysely";
import { expect, test } from "vitest";
import { leadColumns, leadRows } from "~/server/modules/leads";
import { site, testHistory } from "../../../../tests/support/history";
import { inEuros, netCents } from "./amounts";
import { leadRevenue } from "./lead-revenue";

test("a lead's row holds what they paid, less refunds, and each currency apart", async () => {
  const { database, submit, pay } = await testHistory();
  const email = "anna@example.com";
  await submit({ email });
  await submit({ email: "bram@example.com" });
  await pay({ email, cents: 12_100, charge: "first" });
  await pay({ email, cents: 2420, charge: "first", nature: "refund" });
  await pay({ email, cents: 5950, currency: "USD" });
  await pay({ email, cents: 7800, currency: "JPY" });
  await pay({ email: "bram@example.com", key: "test" });
  await database.write((db) =>
    db.updateTable("payments").set({ scope: "test" }).where("key", "=", "test").execute(),
  );

  const revenue = leadRevenue(site.settings);
  const columns = await leadColumns(database.read, revenue);
  const others = await leadColumns(database.read);
  expect(columns).toEqual(others.toSpliced(others.indexOf("confirmed_at"), 0, ...revenue.names));
  const cells = [];
  for await (const row of leadRows(database.read, undefined, revenue))
    cells.push(revenue.names.map((name) => row[name]));
  expect(cells).toEqual([
    ["2026-07-10T10:00:00.000Z", 3, 9680, 8000, "JPY 7800 + USD 59.50"],
    [null, 0, 0, 0, null],
  ]);
});

test("money that names no currency is in euros, as it is in the reports", async () => {
  const { database, submit, pay } = await testHistory();
  const email = "anna@example.com";
  await submit({ email });
  await pay({ email, cents: 12_100, charge: "first" });
  await pay({ email, cents: 4840, currency: null });
  await pay({ email, cents: 2420, currency: null, charge: "first", nature: "refund" });
  await pay({ email, cents: 5950, currency: "USD" });

  const reported = await database.read
    .selectFrom("payments")
    .select(sql`sum(${netCents})`.as("net_cents"))
    .where(inEuros)
    .executeTakeFirst();
  expect(reported).toEqual({ net_cents: 14_520 });
  const { value } = await leadRows(database.read, undefined, leadRevenue(site.settings)).next();
  expect(value).toMatchObject({
    ...reported,
    net_ex_vat_cents: 12_000,
    net_other_currencies: "USD 59.50",
  });
});
