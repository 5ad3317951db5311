import { expect, onTestFinished, test, vi } from "vitest";
import { withdrawOptIn } from "~/server/modules/leads";
import { erase } from "~/server/modules/privacy";
import { suppress } from "~/server/modules/recipients";
import { fromAd, site, testHistory } from "../../../../tests/support/history";
import { race } from "../../../../tests/support/race";
import { refuseInserts } from "../../../../tests/support/refuse-inserts";
import { onPostgres } from "../../../../tests/support/storage";
import { subscribe } from "../../../../tests/support/subscribed-leads";
import { countAudience, countCapped, countMailable } from "./audience";
import { confirmMailing, endMailing, stopMailing } from "./change-state";
import { changeMailing, createMailing } from "./drafts";
import { findMailing } from "./mailing";
import { advanceMailings, startMailings } from "./run-mailings";

const text = { subject: "Nieuws", heading: "Nieuws", body: "Hoi", button: "Bekijk" };
const content = { texts: { nl: text } };
const hour = 3_600_000;
const spellings = [
  ["Anna@example.com", "anna@example.com"],
  ["Émile@example.com", "émile@example.com"],
  ["anna@bücher.example", "anna@xn--bcher-kva.example"],
  ["anna@xn--bcher-kva.example", "anna@bücher.example"],
];

async function testMailing(audience = {}) {
  const history = await testHistory();
  const { database } = history;
  const id = await createMailing(database, { name: "Zomer", content, audience });
  return {
    ...history,
    id,
    confirm: (sendAt = Date.now(), revision = 1) =>
      confirmMailing(database, { id, revision, count: 1, countedAt: Date.now(), sendAt }),
    async run() {
      while (await advanceMailings(history));
    },
    state: async () => (await findMailing(database.read, id)).state,
    async mailed() {
      const rows = await database.read
        .selectFrom("mails")
        .innerJoin("submissions", "submissions.id", "submission_id")
        .select("email")
        .where("series", "=", "mailing")
        .execute();
      return rows.map(({ email }) => email.split("@")[0]).sort();
    },
  };
}

/** Copies the first person, with their signup. */
async function multiply({ database, rows }, count: number) {
  const [[{ id: _, ...person }], [{ sequence: __, ...signup }]] = [
    await rows("people"),
    await rows("submissions"),
  ];
  await database.write(async (db) => {
    for (let from = 2; from <= count; from += 200) {
      const ids = Array.from({ length: Math.min(200, count + 1 - from) }, (_, at) => from + at);
      const people = ids.map((id) => ({ ...person, email_key: `${id}@example.com` }));
      await db.insertInto("people").values(people).execute();
      const signups = ids.map((id) => ({ ...signup, id: `s${id}`, person_id: id }));
      await db.insertInto("submissions").values(signups).execute();
    }
  });
}

test("everyone in the filter gets it, or is left out for one reason", async () => {
  const mailing = await testMailing();
  const { database, submit, confirm, run, mailed } = mailing;
  await subscribe(mailing, ["gone", "anna", "bram", "bounced"]);
  await subscribe(mailing, ["anna"], { page: "/capture-fb" });
  await subscribe(mailing, ["john"], { page: "/join" });
  await subscribe(mailing, ["tester"], { isTest: true });
  await submit({ email: "unconfirmed@example.com", optIn: true });
  await submit({ email: "unticked@example.com" });
  await database.write((db) => withdrawOptIn(db, 1));
  await database.write((db) => suppress(db, "bounced@example.com", "bounce", []));

  expect(await countAudience(database.reports, site, { content, audience: {} })).toEqual({
    ...{ leads: 7, recipients: 2, noConsent: 3, suppressed: 1, noText: 1 },
    byLanguage: { nl: 2, en: 1 },
  });
  expect(await countMailable(database.reports)).toBe(3);
  await confirm();
  await run();
  expect(await mailed()).toEqual(["anna", "bram"]);
});

test("the filters select as on the Leads screen, and by whether they bought", async () => {
  const mailing = await testMailing();
  await subscribe(mailing, ["anna", "bram", "cees"], { visitor: fromAd("zomer") });
  await subscribe(mailing, ["dirk"]);
  await mailing.pay({ email: "anna@example.com" });
  await mailing.pay({ email: "bram@example.com", nature: "trial", cents: 0 });
  const count = async (audience) =>
    (await countAudience(mailing.database.reports, site, { content, audience })).recipients;
  expect(await count({ campaign: "zomer" })).toBe(3);
  expect(await count({ campaign: "zomer", bought: "no" })).toBe(1);
  expect(await count({ bought: "yes" })).toBe(2);
  expect(await count({ status: "customer" })).toBe(1);
  expect(await count({ status: "trial" })).toBe(1);
  expect(await count({ text: "DIRK", source: "direct" })).toBe(1);
  expect(await count({ to: "2026-07-09" })).toBe(0);
  expect(await count({ language: "en" })).toBe(0);
});

test.for(spellings)("someone who bought as %s before signing up has bought", async (spelt) => {
  const mailing = await testMailing();
  for (const email of [spelt[0], "Zoë@example.com"]) await mailing.pay({ email });
  vi.setSystemTime(Date.now() + 72 * hour);
  await mailing.submit({ email: spelt[1] });
  await subscribe(mailing, ["bram", "cees"]);
  expect(await mailing.rows("payments")).toMatchObject([{ person_id: null }, { person_id: null }]);
  const count = async (audience) =>
    (await countAudience(mailing.database.reports, site, { content, audience })).leads;
  expect([await count({ bought: "yes" }), await count({ bought: "no" })]).toEqual([1, 2]);
});

test("people can leave a scheduled mailing, but not join it", async () => {
  const mailing = await testMailing({ bought: "yes" });
  const { database, pay, confirm, run, mailed, state } = mailing;
  await subscribe(mailing, ["gone", "anna", "buyslater"]);
  for (const name of ["gone", "anna", "confirmslater"]) await pay({ email: `${name}@example.com` });
  const sendAt = Date.now() + 2 * hour;
  await confirm(sendAt);

  vi.setSystemTime(sendAt - 1);
  await database.write((db) => withdrawOptIn(db, 1));
  await subscribe(mailing, ["confirmslater"]);
  await pay({ email: "buyslater@example.com" });
  await run();
  expect([await state(), await mailed()]).toEqual(["scheduled", []]);
  vi.setSystemTime(sendAt);
  await run();
  expect([await state(), await mailed()]).toEqual(["sending", ["anna"]]);
});

test("only the revision that was shown is confirmed, and only once", async () => {
  const { database, id, confirm } = await testMailing();
  await changeMailing(database, id, (draft) => ({ ...draft, name: "Herfst" }));
  expect(await confirm()).toBe(false);
  const later = Date.now() + hour;
  expect((await Promise.all([confirm(later, 2), confirm(later, 2)])).sort()).toEqual([false, true]);
  expect(await changeMailing(database, id, (draft) => draft)).toBeUndefined();
  expect(await stopMailing(database, id)).toBe("draft");
  expect(await confirm(later, 2)).toBe(false);
});

test("two instances add everyone once, also after a failed write", async () => {
  const mailing = await testMailing();
  const { database, confirm, run, rows, state } = mailing;
  await subscribe(mailing, ["anna"]);
  await multiply(mailing, 2150);
  await confirm();
  await advanceMailings(mailing);
  expect(await rows("mails")).toHaveLength(2000);

  const allow = await refuseInserts(database, "mails");
  await expect(run()).rejects.toThrow();
  await allow();
  await Promise.all([run(), run()]);
  expect(new Set((await rows("mails")).map((mail) => mail.person_id)).size).toBe(2150);
  expect(await state()).toBe("sending");
  await database.write((db) => db.updateTable("mails").set({ state: "sent" }).execute());
  await run();
  expect(await state()).toBe("sent");
});

test("stopping it halfway leaves nothing waiting, and forgets the search", async () => {
  const mailing = await testMailing({ text: "anna" });
  const { database, id, confirm, run, rows } = mailing;
  await subscribe(mailing, ["anna"]);
  await multiply(mailing, 900);
  await confirm();
  const running = run();
  await expect.poll(() => rows("mails"), { interval: 5 }).not.toHaveLength(0);
  expect(await stopMailing(database, id)).toBe("stopped");
  await running;
  expect(new Set((await rows("mails")).map((mail) => mail.skip_reason))).toEqual(
    new Set(["stopped"]),
  );
  expect(JSON.stringify(await rows("mailings"))).not.toContain("anna");
});

/** A mailing to Anna and Bram that has begun, and has no mails yet. */
async function begunMailing() {
  const mailing = await testMailing();
  await subscribe(mailing, ["anna", "bram"]);
  await mailing.confirm();
  return { ...mailing, advance: () => advanceMailings(mailing) };
}

test.runIf(onPostgres).each(["before", "after"])(
  "a stop that comes just %s a batch of mails leaves none waiting",
  async (moment) => {
    const { database, id, advance, rows, state } = await begunMailing();
    const stop = () => stopMailing(database, id);
    const [first, second] = moment === "before" ? [stop, advance] : [advance, stop];
    expect(await race(database, first, second)).toMatchObject({ waited: true });
    expect((await rows("mails")).filter((mail) => mail.state !== "skipped")).toEqual([]);
    expect(await state()).toBe("stopped");
  },
);

test.runIf(onPostgres)(
  "an instance that adds the same batch doubles and skips nobody, and leaves the rest to the first",
  async () => {
    const { database, advance, run, mailed } = await begunMailing();
    expect(await race(database, advance, advance)).toEqual({
      waited: true,
      results: [true, false],
    });
    await run();
    expect(await mailed()).toEqual(["anna", "bram"]);
  },
);

test("someone who is erased after they were read costs the others nothing", async () => {
  const { database, advance, mailed } = await begunMailing();
  const { write } = database;
  vi.spyOn(database, "write").mockImplementationOnce(async (work) => {
    await erase(database, "anna@example.com");
    return write(work);
  });
  await advance();
  expect(await mailed()).toEqual(["bram"]);
});

test("a restart finishes a stop that was cut short", async () => {
  const mailing = await begunMailing();
  await mailing.advance();
  await mailing.database.write((db) => endMailing(db, mailing.id, "stopped"));
  onTestFinished(startMailings(mailing).stop);
  const stopped = { skip_reason: "stopped" };
  await expect.poll(() => mailing.rows("mails")).toMatchObject([stopped, stopped]);
});

test.runIf(onPostgres)("two changes of one draft at once are both kept", async () => {
  const { database, id } = await testMailing();
  const change = (parts) => () => changeMailing(database, id, (draft) => ({ ...draft, ...parts }));
  const [name, audience] = ["Herfst", { bought: "no" }];
  await race(database, change({ name }), change({ audience }));
  expect(await findMailing(database.read, id)).toMatchObject({ name, audience, revision: 3 });
});

test("erasing someone whom a draft searches for does not widen it", async () => {
  const mailing = await testMailing({ text: "Anna@example.com" });
  const { database, id, tablesHolding } = mailing;
  await subscribe(mailing, ["anna", "bram"]);
  await erase(database, "anna@example.com");
  expect(await tablesHolding(/anna/i)).toEqual([]);
  const draft = await findMailing(database.read, id);
  expect(await countAudience(database.reports, site, draft)).toMatchObject({ leads: 0 });
});

test("it knows whom the cap will hold up", async () => {
  const mailing = await testMailing();
  const { database, confirm, run } = mailing;
  await subscribe(mailing, ["anna"]);
  await confirm();
  await run();
  const sent = { state: "sent", sent_at: Date.now() } as const;
  await database.write((db) => db.updateTable("mails").set(sent).execute());
  await subscribe(mailing, ["bram"]);
  const capped = (hours) =>
    countCapped(database.reports, site, { content, audience: {} }, Date.now() + hours * hour);
  expect([await capped(23), await capped(24)]).toEqual([1, 0]);
});
