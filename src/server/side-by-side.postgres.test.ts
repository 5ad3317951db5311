import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import { accessAttempts } from "~/domain/site/access";
import { answer, pageView, testHistory } from "../../tests/support/history";
import { hasPostgres } from "../../tests/support/postgres";
import { borrowDatabase } from "../../tests/support/postgres-loan";
import { race } from "../../tests/support/race";
import { visitorFrom } from "../../tests/support/storage";
import { openAccessGate } from "./modules/access/access-gate";
import { releaseHeld, withdrawOptIn } from "./modules/leads";
import { erase } from "./modules/privacy";
import { openDatabase } from "./platform/database/database";
import { lock } from "./platform/database/locks";

async function start(settings = {}) {
  const variables = { DATABASE_URL: await borrowDatabase(), WEBHOOK_URL: "http://127.0.0.1:9/" };
  const history = await testHistory(settings, variables);
  return { ...history, race: (first, second) => race(history.database, first, second) };
}

describe.skipIf(!hasPostgres)("a write that is under way", () => {
  test("holds up nobody else's lead, entry, event, guess or health check", async () => {
    const { database, race, enter, submit, see, rows } = await start();
    const gate = await openAccessGate(database, "code");
    const { waited } = await race(
      () => enter("anna"),
      async () => {
        await submit({ email: "bo@example.com" });
        await enter("cas");
        await see(visitorFrom(), pageView());
        await gate.attempt("192.0.2.1", "wrong");
        expect(await database.findFault()).toBeUndefined();
      },
    );
    expect(waited).toBe(false);
    expect(await rows("submissions")).toHaveLength(3);
    expect((await race(database.findFault, database.findFault)).waited).toBe(false);
  });

  test("keeps the last spot, which is given once", async () => {
    const { race, enter, rows } = await start({ mode: "live", challenge: { capacity: 2 } });
    await enter("anna");
    await race(
      () => enter("bo"),
      () => enter("cas"),
    );
    expect((await rows("challenge_entries")).map(({ mailbox }) => mailbox)).toEqual([
      "anna@example.com",
      "bo@example.com",
    ]);
    expect((await rows("submissions")).map((row) => row.waiting_list)).toEqual([0, 0, 1]);

    const onWaitingList = await race(
      () => enter("dirk"),
      () => enter("eva"),
    );
    expect(onWaitingList.waited).toBe(false);
  });

  test("enters a mailbox once, under whichever address", async () => {
    const { race, enter, rows } = await start();
    await race(
      () => enter("joe", { email: "joe@gmail.com" }),
      () => enter("joe", { email: "j.o.e+2@gmail.com" }),
    );
    expect(await rows("challenge_entries")).toHaveLength(1);
  });

  test.each([
    ["its id", { id: randomUUID() }],
    ["its content", {}],
  ])("is found by its retry, through %s", async (_, fields) => {
    const { race, submit, rows } = await start();
    const post = () => submit(fields);
    const { results } = await race(post, post);
    expect(results[1]).toEqual(results[0]);
    expect(await rows("submissions")).toHaveLength(1);
    expect(await rows("outbox")).toHaveLength(1);
  });

  test("costs no lead that reuses its id", async () => {
    const { race, submit, rows } = await start();
    const id = randomUUID();
    await race(
      () => submit({ id }),
      () => submit({ id, email: "bo@example.com" }),
    );
    expect(await rows("submissions")).toHaveLength(2);
  });

  test.each(["answer", "signup"])("joins an answer to its signup, the %s first", async (first) => {
    const { race, submit, see, rows } = await start();
    const visitor = visitorFrom();
    const both = [() => see(visitor, answer("goals", "Een boot")), () => submit({}, { visitor })];
    await race(...(first === "answer" ? both : both.reverse()));
    const [person] = await rows("people");
    expect(await rows("events")).toMatchObject([{ person_id: person.id }]);
  });

  test.each(["answer", "withdrawal"])("sends no withdrawn consent, the %s first", async (first) => {
    const { database, race, submit, see, rows } = await start();
    const visitor = visitorFrom();
    await submit({ optIn: true }, { visitor });
    const [person] = await rows("people");
    const optIns = async () =>
      (await rows("outbox")).map(({ payload }) => JSON.parse(payload).meta.consent.marketing);
    expect(await optIns()).toEqual([true]);
    const both = [
      () => see(visitor, answer("goals", "Een boot")),
      () => database.write((transaction) => withdrawOptIn(transaction, person.id)),
    ];
    await race(...(first === "answer" ? both : both.reverse()));
    expect(await optIns()).toEqual([false, false]);
  });

  test.each(["answer", "release"])("leaves no answer held, the %s first", async (first) => {
    const { database, race, submit, see, rows } = await start();
    const visitor = visitorFrom();
    await submit({}, { visitor, isBurst: true });
    const both = [() => see(visitor, answer("goals", "Een boot")), () => releaseHeld(database)];
    await race(...(first === "answer" ? both : both.reverse()));
    expect((await rows("outbox")).map(({ state }) => state)).toEqual(["pending", "pending"]);
  });

  test("releases a lead once, whoever else does", async () => {
    const { database, race, submit } = await start();
    await submit({}, { isBurst: true });
    const release = async () => (await releaseHeld(database)).released;
    expect((await race(release, release)).results).toEqual([1, 0]);
  });

  test("that releases one lead does not cut short the release of all the others", async () => {
    const { database, race, submit, rows } = await start();
    await submit({}, { isBurst: true });
    const [{ sequence: _, ...first }] = await rows("submissions");
    const copies = Array.from({ length: 251 }, () => ({ ...first, id: randomUUID() }));
    await database.write((db) => db.insertInto("submissions").values(copies).execute());
    const { results } = await race(
      () => releaseHeld(database, { wanted: first.id }),
      () => releaseHeld(database),
    );
    expect(results.map(({ released }) => released)).toEqual([1, 251]);
  });

  test("is erased with the rest of its person", async () => {
    const { database, race, submit, see, tablesHolding } = await start();
    const phone = visitorFrom();
    await submit();
    await see(
      phone,
      { ...answer("goals", "Een boot"), run: randomUUID() },
      answer("goals", "Rust"),
    );
    await race(
      () => submit({ firstName: "Anna" }, { visitor: phone }),
      () => erase(database, "anna@example.com"),
    );
    expect(await tablesHolding(new RegExp(`anna|${phone.sessionId}`, "i"))).toEqual([]);
  });

  test("that erases a person costs no later signup or event of theirs", async () => {
    const { database, race, submit, see, rows } = await start();
    const visitor = visitorFrom();
    for (const later of [() => see(visitor, pageView()), () => submit()]) {
      await submit({}, { visitor });
      await race(() => erase(database, "anna@example.com"), later);
    }
    expect(await rows("submissions")).toHaveLength(1);
  });

  test("that locks a network out is not passed by a right guess", async () => {
    const { database, race } = await start();
    const gate = await openAccessGate(database, "code");
    const guess = (code) => () => gate.attempt("192.0.2.1", code);
    for (let guesses = 1; guesses < accessAttempts; guesses++) await guess("wrong")();
    const { results } = await race(guess("wrong"), guess("code"));
    expect(results.map(({ status }) => status)).toEqual(["locked", "locked"]);
  });

  test("holds up a restore or migration, which holds up the next", async () => {
    const { database, environment, submit } = await start();
    const alone = await openDatabase(environment, { writesAlone: true });
    const writeAlone = () => alone.write(async () => {});
    expect((await race(database, submit, writeAlone)).waited).toBe(true);
    expect((await race(alone, writeAlone, submit)).waited).toBe(true);
    await alone.close();
  });

  test("runs again after a deadlock", async () => {
    const { database } = await start();
    let [holders, runs] = [0, 0];
    const take = (first, second) =>
      database.write(async (transaction) => {
        runs++;
        await lock(transaction, first);
        holders++;
        await expect.poll(() => holders).toBeGreaterThan(1);
        await lock(transaction, second);
      });
    await Promise.all([take("a", "b"), take("b", "a")]);
    expect(runs).toBeGreaterThan(2);
  });
});
