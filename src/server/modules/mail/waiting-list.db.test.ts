import { expect, test } from "vitest";
import { unsubscribe } from "~/server/modules/recipients";
import { liveSettings } from "../../../../tests/support/live-settings";
import { testMail } from "../../../../tests/support/mail";

const live = (capacity: number) => liveSettings({ spots: { capacity } });

/** A funnel whose ten spots for July are taken. */
async function fullMonth() {
  const funnel = await testMail({}, live(10));
  funnel.counts.purchases = 10;
  return {
    ...funnel,
    async join(email = "anna@example.com", page = "/waiting-list", fields = {}) {
      await funnel.submit({ email, ...fields }, { page });
      await funnel.run();
    },
    async nextMonth() {
      funnel.counts.purchases = 0;
      await funnel.goTo("2026-07-31T22:00Z");
    },
  };
}

test("the waiting list hears of a new month's spots once a mailbox, in the morning", async () => {
  const { join, goTo, pass, nextMonth, smtp, states } = await fullMonth();
  await join();
  await join("anna+again@example.com");
  await join("uwe@example.com", "/de/waiting-list");
  await join("other@example.com", "/capture");
  await goTo("2026-07-31T10:00Z");
  await nextMonth();
  expect(await states("waitlist")).toEqual(["open waiting", "open waiting"]);

  smtp.mails.length = 0;
  await goTo("2026-08-01T06:00Z");
  await pass(24);
  expect(smtp.mails.map(({ recipient, subject }) => `${recipient} ${subject}`).sort()).toEqual([
    "anna@example.com Er is weer plek bij De Wolf van Washington",
    "uwe@example.com Bei De Wolf van Washington sind wieder Plätze frei",
  ]);
});

test("a higher capacity opens spots too, and whoever joins again hears of the next ones", async () => {
  const { join, configure, pass, counts, states } = await fullMonth();
  for (const capacity of [11, 12]) {
    await join();
    configure({}, live(capacity));
    await pass(1);
    await join("late@example.com");
    counts.purchases = capacity;
  }
  expect(await states("waitlist")).toEqual(["open sent", "open sent"]);
});

test("it waits again if the spots go while it is on its way", async () => {
  const { join, database, rows, composer, states } = await fullMonth();
  await join();
  await database.write((db) =>
    db.updateTable("mails").set({ state: "queued" }).where("series", "=", "waitlist").execute(),
  );
  const { id } = (await rows("mails")).find(({ series }) => series === "waitlist");
  expect(await composer.compose(id)).toEqual({ status: "withdrawn" });
  expect(await states("waitlist")).toEqual(["open waiting"]);
});

test("it goes beside a mailing, and not to someone who unsubscribed", async () => {
  const funnel = await fullMonth();
  const { join, confirm, rows, services, addMailing, nextMonth, goTo, pass, states } = funnel;
  await join("anna@example.com", "/waiting-list", { optIn: true });
  await confirm();
  await join("bram@example.com");
  const welcome = (await rows("mails")).findLast(({ series }) => series === "welcome");
  await unsubscribe(services, welcome.person_id, { by: "link", mailId: welcome.id });
  await nextMonth();
  await addMailing("news");
  await goTo("2026-08-01T06:00Z");
  await pass(1);
  expect(await states("waitlist")).toEqual(["open sent", "open noConsent"]);
  expect(await states("mailing")).toContain("news sent");
});
