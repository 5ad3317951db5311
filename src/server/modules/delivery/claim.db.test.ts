import Sqlite from "better-sqlite3";
import { sql } from "kysely";
import { afterEach, expect, test, vi } from "vitest";
import { sqliteFile } from "~/server/platform/database/sqlite";
import { onPostgres, testStorage } from "../../../../tests/support/storage";
import { claim as claimFound, findDue } from "./claim";
import { endWaitsSinceFuture } from "./clock-set-back";
import { freeExpiredLeases, leaseMs, renewLeases } from "./leases";
import { recallWaiting } from "./recall";
import { routeWaiting } from "./route-waiting";

const settings = { destinations: [{ name: "crm", url: "http://127.0.0.1/never-called" }] };
async function claimDue(database, most, newLeadsFirst = true) {
  const { ids } = await findDue(database.read, "crm", { most, newLeadsFirst });
  return ids.length > 0 ? database.autocommit((db) => claimFound(db, ids, most)) : [];
}
const claim = async (database, most = 10) =>
  (await claimDue(database, most)).map((row) => row.message_id);

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("leads go before events, taking their visitor's earlier events along", async () => {
  const { database, queue } = await testStorage(settings);
  await queue("event");
  await queue("annas-event", { orderingKey: "anna" });
  await queue("annas-lead", { orderingKey: "anna", kind: "lead" });
  await queue("lead", { kind: "lead" });
  expect(await claim(database)).toEqual(["annas-event", "lead", "event"]);
  expect(await claim(database)).toEqual([]);
});

test("a new visitor's lead passes a backlog, after that visitor's own earlier messages", async () => {
  const { database, queue } = await testStorage(settings);
  for (let n = 0; n < 80; n++) await queue(`old${n}`, { kind: "lead" });
  vi.setSystemTime(Date.now() + 120_000);
  await queue("event", { orderingKey: "anna" });
  await queue("lead", { orderingKey: "anna", kind: "lead" });
  expect(await claim(database, 2)).toEqual(["event", "old0"]);
  await database.write((db) => db.deleteFrom("outbox").where("state", "=", "sending").execute());
  expect(await claimDue(database, 1, false)).toMatchObject([{ message_id: "old1" }]);
  expect(await claim(database, 2)).toEqual(["lead", "old2"]);
});

test("a lease holds while it is renewed, and frees the row when it is not", async () => {
  const { database, queue } = await testStorage(settings);
  for (const id of ["renewed", "abandoned"]) await queue(id);
  const [renewed] = await claimDue(database, 2);
  vi.setSystemTime(Date.now() + leaseMs);
  await renewLeases(database, [renewed]);
  await freeExpiredLeases(database, "crm");
  expect(await claim(database)).toEqual(["abandoned"]);
});

test("two claims at once never get the same row", async () => {
  const { database, queue } = await testStorage(settings);
  await queue("only");
  expect((await Promise.all([claim(database), claim(database)])).flat()).toEqual(["only"]);
});

test.each([
  ["put off", { due_at: 9e12 }, "found"],
  ["passed by one of its key", { state: "sending" }, "next"],
])("a row is left alone when it was %s after it was found", async (_, change, id) => {
  const { database, queue } = await testStorage(settings);
  for (const name of ["found", "next"]) await queue(name, { orderingKey: "anna" });
  const overtaken = async (work) => {
    await database.write((db) =>
      db.updateTable("outbox").set(change).where("message_id", "=", id).execute(),
    );
    return database.write(work);
  };
  expect(await claim({ ...database, autocommit: overtaken })).toEqual([]);
});

test.skipIf(onPostgres)(
  "with 100,000 rows waiting, no query of the worker scans or sorts them",
  async () => {
    const prepare = vi.spyOn(Sqlite.prototype, "prepare");
    const { database, environment, queue } = await testStorage(settings);
    await sql`with recursive n(i) as (select 1 union all select i + 1 from n where i < 100000)
    insert into outbox (message_id, flow, destination, priority, ordering_key, state, created_at,
      due_at, scheduled_at, payload)
    select i, 'capture', 'crm', 0, i, 'pending', 0, 9e12, 9e12, '{}' from n`.execute(database.read);
    await Promise.all(
      Array.from({ length: 80 }, (_, n) => queue(`new${n}`, { kind: "lead", orderingKey: "bram" })),
    );
    await queue("due", { orderingKey: "anna" });
    prepare.mockClear();
    expect(await claim(database)).toEqual(["new0", "due"]);
    await endWaitsSinceFuture(database, "crm");
    await freeExpiredLeases(database, "crm");
    await recallWaiting(database, "crm", { cause: "recovery", at: 0 });
    await routeWaiting(database, [{ name: "crm", flows: ["capture", "join"] }]);

    const file = new Sqlite(sqliteFile(environment.dataDir), { readonly: true });
    const steps = prepare.mock.calls
      .map(([query]) => query)
      .filter((query) => query.includes('"outbox"'))
      .flatMap((query) =>
        file.prepare(`explain query plan ${query}`).all((query.match(/\?/g) ?? []).map(() => null)),
      )
      .map(({ detail }) => detail);
    file.close();
    expect(steps).toEqual(
      expect.arrayContaining([
        expect.stringContaining(
          "outbox_due (destination=? AND state=? AND priority=? AND due_at<?)",
        ),
        expect.stringContaining(
          "outbox_in_order ((ordering_key,destination,state)>(?,?,?) AND (ordering_key,destination,state)<(?,?,?))",
        ),
        expect.stringContaining("outbox_to_route (destination=? AND state=? AND flow=?)"),
      ]),
    );
    // The claim itself sorts the handful that were found.
    expect(steps.filter((step) => /SCAN (?!oldest|free)|TEMP B-TREE/.test(step))).toEqual([
      "USE TEMP B-TREE FOR ORDER BY",
    ]);
  },
);

test.runIf(onPostgres)(
  "with statistics from before a backlog, a claim reads little of it",
  async () => {
    const { database } = await testStorage(settings);
    const fill = (state) =>
      sql`insert into outbox (message_id, flow, destination, priority, ordering_key, state,
      created_at, due_at, scheduled_at, payload)
    select ${state}::text || i, 'capture', 'crm', i % 2, ${state}::text || i / 3, ${state}, 0, 0, 0, '{}'
    from generate_series(1, 5000) as i`.execute(database.read);
    await fill("delivered");
    await sql`analyze outbox`.execute(database.read);
    await fill("pending");
    const rowsRead = async (db) => {
      const { rows } = await sql`select seq_tup_read + idx_tup_fetch as count
      from pg_stat_xact_user_tables where relname = 'outbox'`.execute(db);
      return rows[0].count;
    };
    await database.write(async (db) => {
      const before = await rowsRead(db);
      const { ids } = await findDue(db, "crm", { most: 32, newLeadsFirst: true });
      expect(await claimFound(db, ids, 32)).toHaveLength(32);
      expect((await rowsRead(db)) - before).toBeLessThan(2000);
    });
  },
);
