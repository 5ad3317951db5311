import { expect, test, vi } from "vitest";
import { readTotal } from "~/server/modules/reports";
import { fromAd, july, testHistory } from "../../../../tests/support/history";
import { visitorFrom } from "../../../../tests/support/storage";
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

test("a search ignores accents and case, whichever side has them", async () => {
  const { database, submit } = await testHistory();
  const pairs = [
    ["René", "rene"],
    ["Andre", "ANDRÉ"],
    ["Zoe\u0308", "zoë"],
    ["Søren Łukasz", "lukasz soren"],
    ["İpek Yılmaz", "ipek yilmaz"],
    ["Groß", "gross"],
    ["van ’t Nguyễn", "'t nguyen"],
    ["ĲSBRAND", "ijsbrand\u200b"],
    ["Мария", "МАРИЯ"],
  ];
  for (const [n, [firstName]] of pairs.entries()) await submit({ firstName, email: `${n}@x.nl` });
  for (const [n, [, text]] of pairs.entries()) {
    const { leads } = await listLeads(database.reports, { ...july, text });
    expect([text, ...leads.map(({ email }) => email)]).toEqual([text, `${n}@x.nl`]);
  }
});

test("a customer is found by the address that they pay under, also without a signup", async () => {
  const { database, submit, click, pay } = await testHistory();
  const visitor = fromAd("spring");
  await submit({}, { visitor });
  await submit({ email: "bram@example.com" });
  await pay({ reference: await click(visitor), email: "Boekhouding@Firma.example" });
  await pay({ email: "cees@elders.example" });
  const find = (text) => listLeads(database.reports, { ...july, text });

  expect(await find("anna mailto:boekhouding@firma")).toMatchObject({
    leads: [{ email: "anna@example.com", paysAs: ["boekhouding@firma.example"] }],
    buyers: [],
  });
  expect(await find("cees@")).toMatchObject({ leads: [], buyers: ["cees@elders.example"] });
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

test("a filter lists and exports the people whom the reports count under it", async () => {
  const { database, submit, count } = await testHistory();
  for (const [day, email, campaign, more] of [
    ["01", "a", "Herfst+Actie"],
    ["02", "b", "kerst"],
    ["03", "c", "kerst", { website: "x" }],
    ["04", "c", "herfst_actie"],
    ["05", "a", "kerst", { optIn: true }],
    ["06", "b", "herfst-actie"],
    ["04", "d", "herfst-actie", { website: "x" }],
  ]) {
    vi.setSystemTime(`2026-07-${day}T10:00Z`);
    await submit({ email: `${email}@example.com`, ...more }, { visitor: fromAd(campaign) });
  }
  await count();
  const db = database.reports;

  for (const [search, expected] of [
    [{ campaign: "HERFST ACTIE" }, ["a Herfst Actie", "c Herfst Actie"]],
    [{ campaign: "kerst" }, ["b kerst"]],
    [{ campaign: "herfst_actie", from: "2026-07-02" }, ["c Herfst Actie"]],
    [{ from: "2026-07-05" }, []],
    [{ campaign: "herfst_actie", status: "optIn" }, ["a Herfst Actie"]],
  ]) {
    const filter = { ...july, ...search };
    const exported = [];
    for await (const row of leadRows(db, filter)) exported.push(row);
    for (const rows of [(await listLeads(db, filter)).leads.reverse(), exported]) {
      expect(rows.map(({ email, campaign }) => `${email[0]} ${campaign}`)).toEqual(expected);
    }
    if (!search.status) expect(await readTotal(db, "lead", filter)).toBe(expected.length);
  }
  expect((await listLeads(db, { ...july, campaign: "kerst", status: "held" })).leads).toMatchObject(
    [{ email: "c@example.com", campaign: "kerst" }],
  );
});

test("a lead is stored, counted and found with tags as long as a link can carry", async () => {
  const { database, submit, count } = await testHistory();
  // Four bytes each and without a pattern, because PostgreSQL limits an index's rows once compressed.
  const [campaign, ad] = [7919, 104_729].map((step) =>
    String.fromCodePoint(...Array.from({ length: 200 }, (_, n) => 0x20000 + ((n * step) % 42_000))),
  );
  const ids = `utm_id=${"1".repeat(64)}&ad_id=${"2".repeat(64)}`;
  await submit(
    { optIn: true },
    { visitor: visitorFrom(`?utm_campaign=${campaign}&utm_content=${ad}&${ids}`) },
  );
  await count();
  const filter = { ...july, campaign, ad };
  expect((await listLeads(database.reports, filter)).leads).toMatchObject([{ campaign }]);
  expect(await readTotal(database.reports, "lead", filter)).toBe(1);
});
