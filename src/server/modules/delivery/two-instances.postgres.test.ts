import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "~/server/platform/database/database";
import { eventually, mailing } from "../../../../tests/support/mail-outbox";
import { hasPostgres } from "../../../../tests/support/postgres";
import { borrowDatabase } from "../../../../tests/support/postgres-loan";
import { race } from "../../../../tests/support/race";
import { testReceiver, testStorage } from "../../../../tests/support/storage";
import { claim, findDue } from "./claim";
import { recordVerdicts, registerAddress } from "./destination-state";
import { listDestinations } from "./destinations";
import { freeExpiredLeases } from "./leases";
import { startOutbox } from "./outbox-worker";
import { recallWaiting } from "./recall";
import { replay } from "./replay";

const numbers = (length) => Array.from({ length }, (_, n) => n);

/** An outbox with connections of its own. */
async function startInstance({ environment, site, log, problems }, composer = undefined) {
  const database = await openDatabase(environment);
  const handles = {
    write: vi.spyOn(database.forOutbox, "write"),
    autocommit: vi.spyOn(database.forOutbox, "autocommit"),
  };
  const settings = () => site().settings;
  const outbox = startOutbox({ database, environment, settings, log, problems }, composer);
  onTestFinished(() => outbox.stop().then(database.close));
  return { database, ...handles };
}

async function shared(delivery = {}, variables = {}) {
  const receiver = await testReceiver();
  const storage = await testStorage(
    {
      delivery: { ratePerSecond: 5000, ...delivery },
      destinations: [{ name: "crm", url: receiver.url }],
    },
    { DATABASE_URL: await borrowDatabase(), ...variables },
  );
  const { database, rows } = storage;
  return {
    ...storage,
    receiver,
    startBoth: () => Promise.all([startInstance(storage), startInstance(storage)]),
    find: async (most) => (await findDue(database.read, "crm", { most, newLeadsFirst: true })).ids,
    states: async () => (await rows("outbox")).map(({ state }) => state),
    change: (values) => database.write((db) => db.updateTable("outbox").set(values).execute()),
  };
}

describe.skipIf(!hasPostgres)("two instances on one outbox", () => {
  test("one that claims meanwhile takes the next rows, without waiting or passing a key", async () => {
    const { database, queue, find } = await shared();
    for (const id of ["a1", "a2", "b1", "c1", "b2", "d1"]) await queue(id, { orderingKey: id[0] });
    const claimTwo = async () => {
      const ids = await find(2);
      return (await database.write((db) => claim(db, ids, 2))).map((row) => row.message_id);
    };
    expect(await race(database, claimTwo, claimTwo)).toEqual({
      waited: false,
      results: [
        ["a1", "b1"],
        ["c1", "d1"],
      ],
    });
  });

  test("each message arrives once, and each visitor's one by one and in order", async () => {
    const { receiver, queue, startBoth, states, rows } = await shared();
    const [open, overlaps] = [new Set(), []];
    receiver.respondWith(async ({ body }) => {
      const [visitor] = body.split("-");
      if (open.has(visitor)) overlaps.push(body);
      open.add(visitor);
      await sleep(5);
      open.delete(visitor);
      return 200;
    });
    const visitors = numbers(80).map((n) => `v${n}`);
    const queueAll = async (visitor) => {
      for (const n of numbers(4)) {
        await queue(`${visitor}-${n}`, { orderingKey: visitor, kind: n === 2 ? "lead" : "event" });
      }
    };
    await startBoth();
    for (let at = 0; at < 80; at += 20)
      await Promise.all(visitors.slice(at, at + 20).map(queueAll));
    await eventually(states).toEqual(Array(320).fill("delivered"));
    const arrived = receiver.requests.map(({ body }) => body.split("-"));
    const orders = visitors.map((own) => arrived.flatMap(([key, n]) => (key === own ? n : [])));
    expect(orders).toEqual(Array(80).fill([..."0123"]));
    expect(overlaps).toEqual([]);
    expect(await rows("attempts")).toHaveLength(320);
  });

  test("one that freezes before a commit holds up neither the other nor a signup", async () => {
    const storage = await shared();
    const { receiver, queue, submit, states } = storage;
    const frozen = await startInstance(storage);
    await queue("warm");
    await eventually(states).toEqual(["delivered"]);
    const { write, autocommit } = frozen.database;
    let thaw = () => {};
    const thawed = new Promise<void>((resolve) => {
      thaw = resolve;
    });
    onTestFinished(() => thaw());
    const freezes = vi.fn(() => thawed);
    frozen.write.mockImplementation((work) =>
      write(async (db) => {
        // Or PostgreSQL would end the freeze after five seconds.
        await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
        return work(db).finally(freezes);
      }),
    );
    frozen.autocommit.mockImplementation(async (work) => {
      if (freezes.mock.calls.length > 0) await thawed;
      return autocommit(work);
    });
    await queue("stuck");
    await eventually(() => freezes).toHaveBeenCalled();

    await startInstance(storage);
    await submit();
    await queue("next");
    await eventually(states).toEqual(["delivered", "sending", "delivered", "delivered"]);
    expect(receiver.requests).toHaveLength(4);
    expect(storage.logged).toEqual([]);
  });

  test("deliveries go on while visitors have every connection", async () => {
    const storage = await shared();
    const { database } = await startInstance(storage);
    const arrival = storage.receiver.waitFor(1);
    const visitors = numbers(12).map(() =>
      database.write(async (db) => {
        await sql`set local idle_in_transaction_session_timeout = 0`.execute(db);
        await arrival;
      }),
    );
    await storage.queue("only");
    await Promise.all(visitors);
    await eventually(storage.states).toEqual(["delivered"]);
    expect(storage.logged).toEqual([]);
  });

  test("together they keep to a webhook's rate", async () => {
    const { receiver, queue, startBoth } = await shared({ ratePerSecond: 20 });
    for (const n of numbers(41)) await queue(`m${n}`);
    const startedAt = Date.now();
    await startBoth();
    const early = (await receiver.waitFor(41)).filter(({ at }, n) => at < startedAt + n * 50 - 5);
    expect(early).toEqual([]);
  });

  test("and to the mail server's", async () => {
    const variables = { DATABASE_URL: await borrowDatabase() };
    const first = await mailing({ mail: { ratePerSecond: 0.01 }, variables });
    await startInstance(first, first.composer);
    await first.send(["anna", "bram", "cleo"]);
    await first.smtp.waitFor(1);
    await sleep(600);
    expect(first.composer.compose).toHaveBeenCalledTimes(1);
  });

  test("a 429 to one stops both, and is alerted once", async () => {
    const slack = await testReceiver();
    const { receiver, queue, startBoth, rows, states } = await shared(
      { ratePerSecond: 10 },
      { ALERT_WEBHOOK_URL: slack.url },
    );
    receiver.respondWith({ status: 429, headers: { "retry-after": "600" } });
    for (const n of numbers(20)) await queue(`m${n}`);
    await startBoth();
    await slack.waitFor(1);
    await eventually(states).not.toContain("sending");
    const refused = receiver.requests.length;
    await sleep(600);
    expect(receiver.requests).toHaveLength(refused);
    expect((await rows("outbox")).filter(({ flow }) => flow === "alert")).toHaveLength(1);
  });

  test("failures that both store at once are alerted once", async () => {
    const storage = await shared({}, { ALERT_WEBHOOK_URL: "http://127.0.0.1/never-called" });
    const { database, environment, site, rows } = storage;
    const all = listDestinations(site().settings, environment);
    await registerAddress(database, all[0]);
    const failure = {
      destination: all[0],
      outcome: { result: "later", cause: "HTTP 500" },
      endedAt: Date.now(),
    };
    const fail = () => database.write((db) => recordVerdicts(db, [failure], () => all));
    await race(database, fail, fail);
    expect(await rows("outbox")).toMatchObject([{ flow: "alert" }]);
  });

  test.each([
    ["a replay", { attempted_at: 1 }, "sending", (database) => replay(database)],
    [
      "a recall",
      { attempted_at: 1, due_at: 9e12 },
      "sending",
      (database) => recallWaiting(database, "crm", { cause: "start", at: Date.now() }),
    ],
    [
      "the end of a lease",
      { state: "sending", due_at: 1 },
      "delivered",
      (database) => freeExpiredLeases(database, "crm"),
    ],
  ])("%s leaves alone a row that another has just taken", async (_, before, state, act) => {
    const { database, queue, change, rows } = await shared();
    await queue("only");
    await change(before);
    const taken = { state, due_at: Date.now() + 5000 };
    await race(
      database,
      () => change(taken),
      () => act(database),
    );
    expect(await rows("outbox")).toMatchObject([taken]);
  });
});
