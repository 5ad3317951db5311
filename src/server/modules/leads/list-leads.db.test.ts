import { expect, test } from "vitest";
import { fromAd, july, testHistory } from "../../../../tests/support/history";
import { leadRows } from "./lead-rows";
import { listLeads } from "./list-leads";

test("the list and the export find the same people", async () => {
  const { database, submit, pay } = await testHistory();
  await submit({ firstName: "Zoë van 't Proef", email: "a@example.com", optIn: true });
  await submit({ firstName: "ZOË", email: "b@example.com" }, { visitor: fromAd("spring") });
  await submit({ firstName: "100% Piet", email: "c_c@example.com", website: "x" });
  await submit({ firstName: "Zoë", email: "test@example.com" }, { isTest: true });
  await pay({ email: "B@example.com" });

  for (const [search, expected] of [
    [{}, "abc"],
    [{ text: "zoë" }, "ab"],
    [{ text: "ZOË" }, "ab"],
    [{ text: "'t  zoë" }, "a"],
    [{ text: "B@EXAMPLE" }, "b"],
    [{ text: "%" }, "c"],
    [{ text: "_" }, "c"],
    [{ text: "!" }, ""],
    [{ status: "optIn" }, "a"],
    [{ status: "customer" }, "b"],
    [{ status: "held" }, "c"],
    [{ campaign: "spring" }, "b"],
    [{ to: "2026-07-09" }, ""],
  ] as const) {
    const { leads, matches } = await listLeads(database.reports, { ...july, ...search });
    let exported = "";
    for await (const row of leadRows(database.reports, { ...july, ...search }))
      exported += String(row.email)[0];
    const listed = leads
      .map(({ email }) => email[0])
      .reverse()
      .join("");
    expect([search, listed, exported, matches]).toEqual([
      search,
      expected,
      expected,
      expected.length,
    ]);
  }
});

test("paging shows everyone once, also when a lead arrives in between", async () => {
  const { database, submit } = await testHistory();
  const emails = Array.from({ length: 53 }, (_, n) => `lead${n}@example.com`);
  await Promise.all(emails.map((email) => submit({ email })));
  const first = await listLeads(database.reports, july);
  await submit();
  const second = await listLeads(database.reports, july, first.older);
  expect([first.matches, first.leads.length, second.older]).toEqual([53, 50, undefined]);
  expect([...first.leads, ...second.leads].map(({ email }) => email).sort()).toEqual(emails.sort());
});
