import { randomUUID } from "node:crypto";
import { text } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { allTime } from "~/domain/reports/filter";
import { erase, readPerson, subjectByEmail } from "~/server/modules/privacy";
import { testHistory } from "../../../../tests/support/history";
import { asCsv, asJsonLines } from "./lead-formats";
import { leadColumns, leadRows } from "./lead-rows";
import { listLeads } from "./list-leads";

const city = { name: "city", type: "text", label: "Woonplaats", required: true };
const broker = { name: "broker", type: "text", label: "Je broker" };
const phone = { name: "mobile", type: "phone", label: "Mobiel nummer" };
const goal = { name: "goal", type: "choice", label: "Doel", options: ["Pensioen", "Een huis"] };
const adult = { name: "adult", type: "checkbox", label: "Ik ben 18 of ouder", required: true };
const call = { name: "call", type: "checkbox", label: "Bel mij" };

async function asking(...ownFields) {
  const history = await testHistory({}, { WEBHOOK_URL: "http://127.0.0.1/never-called" });
  return {
    ...history,
    fillIn: (fields, options = {}) => history.submit(fields, { ownFields, ...options }),
    metas: async () =>
      (await history.rows("outbox")).map(({ payload }) => JSON.parse(payload).meta),
  };
}

async function exported({ read }) {
  const csv = await text(asCsv(leadRows(read), ",", await leadColumns(read)));
  return parse(csv, { columns: true, bom: true });
}

test("a field reaches the webhook, the export and the person's record, and is erased with them", async () => {
  const { database, submit, fillIn, metas, tablesHolding } = await asking(city, broker);
  await submit({ email: "bram@example.com", city: "not on this form" });
  const fixedColumns = await leadColumns(database.read);
  await fillIn({ city: " =Súdwest-Fryslân ", undeclared: "x" });

  const [without, withFields] = await metas();
  expect(without).not.toHaveProperty("fields");
  expect(withFields.fields).toStrictEqual({ city: "=Súdwest-Fryslân", broker: null });
  const rows = await exported(database);
  expect(Object.keys(rows[0])).toEqual([...fixedColumns, "field_city"]);
  expect(rows.map((row) => row.field_city)).toEqual(["", "'=Súdwest-Fryslân"]);
  const subject = await subjectByEmail(database.read, "anna@example.com");
  expect((await readPerson(database.read, subject, 10)).fields).toMatchObject([
    { name: "city", label: "Woonplaats", value: "=Súdwest-Fryslân" },
  ]);

  expect(await tablesHolding(/Fryslân/)).toEqual(["outbox", "submission_fields"]);
  await erase(database, "anna@example.com");
  expect(await tablesHolding(/Fryslân/)).toEqual([]);
});

test.each([
  [{ city: " " }, { city: "field_required" }],
  [{ city: "x".repeat(201) }, { city: "field_too_long" }],
  [
    { city: "Sneek\0", broker: 12 },
    { city: "field_invalid", broker: "field_invalid" },
  ],
])("%j is refused under the field's own name", async (fields, errors) => {
  const { fillIn, rows } = await asking(city, broker);
  expect(await fillIn(fields)).toEqual({ status: "invalid", errors });
  expect(await rows("submissions")).toEqual([]);
});

test("a corrected field is a new submission, and a retry after the form was edited is not", async () => {
  const { fillIn, metas } = await asking(city, broker);
  const id = randomUUID();
  await fillIn({ id, city: "Snek", broker: "Saxo" });
  await fillIn({ id, city: "Sneek", broker: "Saxo" });
  const edited = [{ ...broker, name: "job" }, broker, city];
  await fillIn({ id, city: "Sneek", broker: "Saxo" }, { ownFields: edited });
  expect((await metas()).map(({ fields }) => fields.city)).toEqual(["Snek", "Sneek"]);
});

test("the export has the latest value of each field, and none from a suspected bot", async () => {
  const { database, fillIn } = await asking(city, broker);
  await fillIn({ city: "Sneek", broker: "Saxo" });
  await fillIn({ city: "Assen" });
  await fillIn({ city: "Spam", website: "filled" });
  expect(await exported(database)).toMatchObject([{ field_city: "Assen", field_broker: "Saxo" }]);
});

test("a test lead fills in every field, and adds no column", async () => {
  const { database, fillIn, metas } = await asking(city);
  await fillIn({}, { isTest: true });
  expect(await metas()).toMatchObject([{ test: true, fields: { city: "Test" } }]);
  expect(await leadColumns(database.read)).not.toContain("field_city");
});

test("a phone number, a choice and checkboxes keep their kind in the webhook and both exports", async () => {
  const { database, fillIn, metas } = await asking(phone, goal, adult, call);
  await fillIn({ mobile: "06-12345678", goal: "Een huis", adult: "on" });

  const [{ fields }] = await metas();
  expect(fields).toEqual({ mobile: "+31612345678", goal: "Een huis", adult: true, call: false });
  expect(JSON.parse(await text(asJsonLines(leadRows(database.read))))).toMatchObject({
    field_mobile: "+31612345678",
    field_adult: true,
    field_call: false,
  });
  // Excel would read a bare plus as a formula, and show 3,16E+10.
  expect(await exported(database)).toMatchObject([
    { field_mobile: "'+31612345678", field_goal: "Een huis", field_adult: "true" },
  ]);
});

test("every wrong field is named in one reply", async () => {
  const { fillIn } = await asking(phone, goal, adult, call);
  const wrong = { email: "", mobile: "06 1234567", goal: "Een boot", adult: false, call: "maybe" };
  expect((await fillIn(wrong)).errors).toEqual({
    email: "email_required",
    mobile: "phone_invalid",
    goal: "choice_invalid",
    adult: "checkbox_required",
    call: "field_invalid",
  });
});

test.each(["/capture", "/join"])("a test lead on %s passes every type of field", async (page) => {
  const { fillIn, metas } = await asking(phone, goal, adult);
  await fillIn({}, { isTest: true, page });
  expect((await metas())[0].fields).toEqual({
    mobile: "+12025550123",
    goal: "Pensioen",
    adult: true,
  });
});

test("a lead is found by their number, however it is written", async () => {
  const { database, fillIn } = await asking(phone);
  await fillIn({ mobile: "0612345678" });
  await fillIn({ firstName: "Bram", email: "bram19851203@example.com", mobile: "+32470998877" });
  const found = async (text) =>
    (await listLeads(database.read, { ...allTime, text })).leads.map(({ name }) => name);

  const spellings = [
    "06-12345678",
    "06 12 34 56 78",
    "+31 (0)6 1234 5678",
    "+31 06 12345678",
    "0031612345678",
    "345678",
    "anna 06 12345678",
    "\u202a+31 6 12345678\u202c",
    "'+31612345678",
  ];
  for (const text of spellings) expect(await found(text), text).toEqual(["Anna Proef"]);
  expect(await found("0470 99 88 77")).toEqual(["Bram"]);
  expect(await found("19851203")).toEqual(["Bram"]);
  expect(await found("bram 0612345678")).toEqual([]);
});
