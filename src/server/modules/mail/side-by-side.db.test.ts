import { describe, expect, test, vi } from "vitest";
import { erase } from "~/server/modules/privacy";
import { lockForRemoval } from "~/server/modules/privacy/forget-person";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import { testMail } from "../../../../tests/support/mail";
import { isAnyoneWaiting, race } from "../../../../tests/support/race";
import { onPostgres, visitorFrom } from "../../../../tests/support/storage";
import { stopMailingMails } from ".";
import { recordDecision } from "./outcomes";
import { createMailWork } from "./start-mail";

/** `hold` races two actions. It holds the write of `other`, a second instance without an outbox. */
async function twoInstances(settings = {}) {
  const mail = await testMail(settings);
  await mail.database.write(keyedHash);
  const database = { ...mail.database };
  const other = createMailWork({ ...mail.services, database }, () => {});
  return { ...mail, other, hold: (first, second) => race(database, first, second) };
}

describe.runIf(onPostgres)("beside another instance", () => {
  test("ten signups of one mailbox get one welcome and one entry", async () => {
    const { submit, enter, hold, other, work, run, states, smtp } = await twoInstances();
    const visitor = visitorFrom();
    await enter("anna", {}, { visitor });
    const { waited } = await hold(other.requested, async () => {
      const tags = [1, 2, 3, 4, 5, 6, 7, 8];
      await Promise.all(tags.map((tag) => submit({ email: `anna+${tag}@example.com` })));
      await enter("anna", { name: "Anna Anders" }, { visitor });
      await work.requested();
    });
    await run();
    expect(waited).toBe(true);
    expect([await states("welcome"), await states("entry")]).toEqual([
      ["welcome sent"],
      ["entry sent"],
    ]);
    expect(smtp.mails).toHaveLength(2);
  });

  test("one that freezes holds up nobody else's welcome, and no other instance", async () => {
    const { subscribe, submit, addMailing, hold, other, work, run, smtp } = await twoInstances();
    await subscribe();
    await addMailing("news");
    expect(await hold(other.marketing, work.marketing)).toMatchObject({ waited: false });
    await submit({ email: "bram@example.com" });
    const { waited } = await hold(other.requested, async () => {
      await submit({ email: "cas@example.com" });
      await work.requested();
      await smtp.waitFor(({ recipient }) => recipient === "cas@example.com");
    });
    await run();
    expect(waited).toBe(false);
    expect(smtp.mails).toHaveLength(4);
  });

  test("two mails to one person do not both fit under the cap", async () => {
    const { subscribe, addMailing, hold, other, work, pass, states, database } =
      await twoInstances();
    await subscribe();
    await addMailing("a");
    const { waited } = await hold(other.marketing, async () => {
      await addMailing("b");
      await database.write((db) =>
        db
          .updateTable("mails")
          .set({ due_at: Date.now() - 1 })
          .where("step", "=", "b")
          .execute(),
      );
      await work.marketing();
    });
    await pass(0);
    await pass(1);
    expect(waited).toBe(true);
    expect((await states("mailing")).sort()).toEqual(["a sent", "b waiting"]);
  });

  test.each(["requested", "marketing"])(
    "an erasure leaves nothing of a %s mail that is being queued",
    async (kind) => {
      const mail = await twoInstances();
      const { submit, addMailing, hold, other, rows, database } = mail;
      await mail.outbox.stop();
      await submit();
      if (kind === "marketing") {
        await other.requested();
        await addMailing("news");
      }
      await hold(other[kind], () => erase(database, "anna@example.com"));
      expect([await rows("mails"), await rows("outbox")]).toEqual([[], []]);
    },
  );

  test.each(["queued", "skipped"])(
    "a mail that is being %s waits for an erasure, and holds nothing that it needs",
    async (kind) => {
      const { subscribe, other, outbox, services, rows, database } = await twoInstances({
        series: { signup: { enabled: true } },
      });
      await subscribe();
      await outbox.stop();
      const step = (await rows("mails")).find(({ state }) => state === "waiting");
      vi.setSystemTime(step.due_at);
      const decision = { action: "skip", reason: "tooLate" };
      const skip = () =>
        database.write((db) => recordDecision(db, services.site(), step, decision));
      let work: Promise<unknown> | undefined;
      const free = await database.write(async (erasure) => {
        await lockForRemoval(erasure, "anna@example.com");
        work = kind === "queued" ? other.marketing() : skip();
        await vi.waitUntil(() => isAnyoneWaiting(database), { interval: 5, timeout: 10_000 });
        return erasure.selectFrom("mails").select("id").forUpdate().skipLocked().execute();
      });
      await work;
      expect(free).toContainEqual({ id: step.id });
    },
  );

  test("stopping a mailing goes on past a mail that ends meanwhile", async () => {
    const { submit, addMailing, rows, database, outbox } = await twoInstances();
    await outbox.stop();
    for (let lead = 0; lead < 30; lead++) await submit({ email: `${lead}@example.com` });
    await addMailing("news");
    const mails = await rows("mails");
    const copies = [...Array(9).keys()].flatMap((copy) =>
      mails.map((one) => ({ ...one, id: `${one.id}-${copy}`, occasion: `${copy}` })),
    );
    await database.write((db) => db.insertInto("mails").values(copies).execute());
    const ids = mails.map(({ id }) => id);
    await race(
      database,
      () =>
        database.write((db) =>
          db.updateTable("mails").set({ state: "sent" }).where("id", "in", ids).execute(),
        ),
      () => stopMailingMails(database, "news"),
    );
    expect(new Set((await rows("mails")).map(({ state }) => state))).toEqual(
      new Set(["sent", "skipped"]),
    );
  });
});
