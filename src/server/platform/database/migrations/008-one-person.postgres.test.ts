import Sqlite from "better-sqlite3";
import { afterEach, expect, onTestFinished, test } from "vitest";
import { restoreBackup } from "~/server/modules/backup/restore-backup";
import { readRound } from "~/server/modules/challenge";
import { standingOf } from "~/server/modules/challenge/standing";
import { leadRows } from "~/server/modules/leads";
import { honourErasure } from "~/server/modules/payments/erased-buyers";
import { openDatabase } from "~/server/platform/database/database";
import { hashUnder } from "~/server/platform/database/keyed-hash";
import { fixtureFunnel } from "../../../../../tests/support/format-fixture";
import { cleanUpFunnels, temporaryFolder } from "../../../../../tests/support/funnel-process";
import { environmentOf, onOldPostgres } from "../../../../../tests/support/old-postgres";
import { hasPostgres, testDatabaseUrl } from "../../../../../tests/support/postgres";

afterEach(cleanUpFunnels);

const codeOf = (id) => String(id).padStart(24, "0");
const twins = {
  101: "test@bücher.example",
  102: "test@xn--bcher-kva.example",
  103: "mailto:anna@example.com",
  104: "zoe+2@example.com",
};

/** The fixture with entrants who are in fact one person or one mailbox, each with a row of every kind. */
function withDuplicates() {
  const funnel = fixtureFunnel();
  const file = new Sqlite(funnel.file);
  const one = (query) => file.prepare(`select ${query} limit 1`).get();
  function insert(table, row) {
    const names = Object.keys(row);
    const values = names.map((name) => `@${name}`);
    file.prepare(`insert into ${table} (${names}) values (${values})`).run(row);
  }
  const copy = (table, changes) => insert(table, { ...one(`* from ${table}`), ...changes });

  for (const [number, email] of Object.entries(twins)) {
    const id = Number(number);
    const own = { person_id: id, session_id: `browser${id}` };
    copy("people", { id, email_key: email });
    const optIn = id === 101 ? {} : { opt_in_at: null, opt_in_wording: null };
    copy("submissions", { ...own, ...optIn, sequence: id, id: `signup${id}`, email });
    copy("events", { ...own, sequence: id, id: `event${id}` });
    copy("outbox", { id, person_id: id, message_id: `signup${id}` });
    const entry = { id, person_id: id, share_code: codeOf(id), submission_id: `signup${id}` };
    copy("challenge_entries", entry);
  }
  const zoe = one("entry_id from invitations").entry_id;
  insert("referrals", { entry_id: 102, friend_entry_id: zoe, via: "link" });
  insert("referrals", { entry_id: 101, friend_entry_id: 102, via: "link" });
  for (const email_key of ["bo+1@bücher.example", "bo+1@xn--bcher-kva.example"]) {
    insert("invitations", { entry_id: 101, email_key, name: "Bo" });
  }
  copy("payments", { id: 101, key: "credited", person_id: 102 });
  const nobody = { person_id: null, session_id: null, last_utm_campaign: null };
  copy("payments", { ...nobody, id: 102, key: "unmatched", email: "anna\u200b@example.com" });
  copy("draws", { number: 2, winner_id: 102 });
  const hash = hashUnder(one("value from secrets where name = 'access_key'").value);
  for (const erased of ["weg@bücher.example", "mailto:link@example.com"]) {
    insert("erasures", { address_hash: hash("erased", erased) });
  }
  const kept = ["submissions", "events", "outbox", "challenge_entries", "referrals", "payments"];
  const counts = kept.map((table) => [table, one(`count(*) as rows from ${table}`).rows]);
  file.close();
  return { ...funnel, counts };
}

async function restoredInto(url, { file }) {
  const environment = environmentOf(temporaryFolder(), url);
  await restoreBackup(environment, file, { onKept: () => {} });
  return environment;
}

test.for([
  ["opened on SQLite", ({ dir }) => environmentOf(dir)],
  ["restored on SQLite", (funnel) => restoredInto(undefined, funnel)],
  ["opened on PostgreSQL", onOldPostgres],
  ["restored on PostgreSQL", async (funnel) => restoredInto(await testDatabaseUrl(), funnel)],
])("format 1, %s, merges who are one and loses nothing", async ([how, prepare], { skip }) => {
  skip(how.endsWith("PostgreSQL") && !hasPostgres);
  const funnel = withDuplicates();
  const database = await openDatabase(await prepare(funnel));
  onTestFinished(() => database.close());
  const db = database.read;
  const rows = (table) => db.selectFrom(table).selectAll().execute();

  for (const [table, count] of funnel.counts) expect(await rows(table), table).toHaveLength(count);
  const leads = [];
  for await (const lead of leadRows(db)) leads.push(lead);
  expect(leads).toMatchObject([
    { person: 1, submissions: 2, opt_in: true },
    { email: "zoe@example.com" },
    { email: "held@example.com" },
    { email: "waiting@example.com" },
    { person: 101, email: twins[102], submissions: 2, opt_in: true },
    { email: twins[104] },
  ]);
  expect((await rows("payments")).sort((one, other) => one.id - other.id)).toMatchObject([
    { person_id: 1 },
    { person_id: 101 },
    { person_id: 1, last_utm_campaign: "spring" },
  ]);
  expect((await rows("invitations")).filter(({ name }) => name === "Bo")).toMatchObject([
    { email_key: "bo+1@xn--bcher-kva.example", mailbox: "bo@xn--bcher-kva.example" },
  ]);

  const round = await readRound(db, "2025-05", 1);
  expect(round.totals).toEqual({ entrants: 3, referrals: 2, tickets: 5 });
  expect(round.draws[0]).toMatchObject({ holds: true, winner: { personId: 101 } });
  for (const [id, entries] of Object.entries({ 101: 2, 102: 2, 103: 2, 104: 1 })) {
    expect(await standingOf(db, codeOf(id)), id).toMatchObject({ entries, held: false });
  }

  const erased = ["Erased@example.com", "weg@xn--bcher-kva.example", "link@example.com"];
  for (const email of erased) {
    const renewal = { key: "renewal", email, reference: null, isCycle: true };
    expect((await database.write((db) => honourErasure(db, renewal))).email, email).toBeNull();
  }
});
