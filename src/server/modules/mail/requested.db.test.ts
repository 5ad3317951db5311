import { expect, test } from "vitest";
import { trapField } from "~/domain/leads/lead-fields";
import { releaseHeld } from "~/server/modules/leads";
import { erase } from "~/server/modules/privacy";
import { unsubscribe } from "~/server/modules/recipients";
import { testMail } from "../../../../tests/support/mail";
import { visitorFrom } from "../../../../tests/support/storage";
import { previewMail } from ".";
import { createMailWork } from "./start-mail";

const trap = { [trapField]: "x" };
const noServer = { from: undefined };

test("a signup gets one welcome with the trial, also at night", async () => {
  const { submit, goTo, smtp, rows, services } = await testMail();
  await goTo("2026-07-11T01:00Z");
  await submit();
  await goTo("2026-07-11T01:00Z");

  const [stored] = await rows("mails");
  expect(smtp.mails).toMatchObject([{ recipient: "anna@example.com", subject: stored.subject }]);
  expect(stored).toMatchObject({ series: "welcome", state: "sent", sent_at: Date.now() });
  expect(smtp.mails[0].text).toContain("7 dagen");
  expect(smtp.mails[0].text).toContain(stored.id);
  expect(await rows("mail_triggers")).toEqual([]);

  const preview = await previewMail(services, stored.id);
  expect(preview.subject).toBe(stored.subject);
  expect(preview.html).not.toContain(stored.id);
});

test("someone else's mailbox, entered ten times with a link as the name, gets one mail without it", async () => {
  const { submit, run, pass, smtp } = await testMail();
  const spellings = ["jo.e@gmail.com", "Joe+1@gmail.com", "j.o.e@googlemail.com", "joe@gmail.com"];
  for (let time = 0; time < 10; time++) {
    const body = { firstName: `Win${time} evil.example`, email: spellings[time % 4], optIn: true };
    expect(await submit(body)).toMatchObject({ status: "stored" });
    if (time > 2) await pass(12);
  }
  await run();
  expect(smtp.mails).toHaveLength(1);
  expect(smtp.mails[0].text + smtp.mails[0].html + smtp.mails[0].subject).not.toContain("evil");
});

test("instances that answer at the same time give a mailbox one mail", async () => {
  const { submit, run, smtp, services, work } = await testMail();
  for (const tag of [1, 2, 3]) await submit({ email: `anna+${tag}@example.com` });
  await Promise.all([work.requested(), createMailWork(services, () => {}).requested()]);
  await run();
  expect(smtp.mails).toHaveLength(1);
});

test("an entrant gets their link once a round, and friends and strangers get nothing", async () => {
  const { enter, run, goTo, smtp, states } = await testMail();
  const friend = { enableFriends: true, friend1Name: "Bo", friend1Email: "bo@example.com" };
  const visitor = visitorFrom();
  const july = await enter("anna", friend, { visitor });
  await enter("anna", { name: "Anna Anders" }, { visitor });
  await run();
  await enter("anna", { name: "Mallory Proef", optIn: true });
  await enter("anna", { email: "anna+2@example.com" });
  await goTo("2026-08-01T10:00Z");
  const august = await enter("anna");
  await run();

  expect(await states("welcome")).toEqual([]);
  expect(smtp.mails.map(({ recipient, text }) => [recipient, text])).toEqual(
    [july, august].map((code) => [
      "anna@example.com",
      expect.stringContaining(`https://funnel.example/challenge?ref=${code}`),
    ]),
  );
});

test("the waiting list gets a welcome and no entry, and a test lead gets nothing", async () => {
  const { enter, submit, run, states } = await testMail(
    {},
    { mode: "live", challenge: { capacity: 1 } },
  );
  await enter("anna");
  await enter("bram");
  await submit({ email: "test@example.com" }, { isTest: true });
  await run();
  expect([await states("entry"), await states("welcome")]).toEqual([
    ["entry sent"],
    ["welcome sent"],
  ]);
});

test("a held lead is mailed on release, unless that is too late", async () => {
  const { submit, enter, goTo, run, database, smtp } = await testMail();
  await submit({ ...trap, email: "old@example.com" });
  await goTo("2026-07-31T10:00Z");
  await submit(trap);
  await enter("bram", trap);
  await goTo("2026-08-01T10:00Z");
  expect(smtp.mails).toEqual([]);

  expect((await releaseHeld(database)).released).toBe(3);
  await run();
  expect(smtp.mails).toMatchObject([{ recipient: "anna@example.com" }]);
});

test("a later tick can be confirmed, also after unsubscribing, but not without end", async () => {
  const { submit, run, confirm, services, rows, smtp } = await testMail();
  async function signUp(firstName: string, optIn = true) {
    await submit({ firstName, optIn });
    await run();
    return smtp.mails.length;
  }
  expect(await signUp("Anna Een", false)).toBe(1);
  expect(await signUp("Anna Twee")).toBe(2);
  await confirm();
  expect(await signUp("Anna Drie")).toBe(2);

  const [{ id }] = await rows("people");
  const counts = [];
  for (const name of ["Vier", "Vijf", "Zes", "Zeven"]) {
    await unsubscribe(services, id, { by: "person" });
    counts.push(await signUp(`Anna ${name}`));
  }
  expect(counts).toEqual([3, 4, 4, 4]);
});

test("without a mail server a welcome ends as unsent, and only a new signup is mailed later", async () => {
  const { submit, run, pass, configure, states, smtp } = await testMail(noServer);
  await submit();
  await submit({ firstName: "Anna Anders" });
  await run();
  await submit({ email: "bram@example.com" });
  configure({});
  await pass(1);
  expect(await states("welcome")).toEqual(["welcome unsent", "welcome unsent"]);
  expect(smtp.mails).toEqual([]);

  await submit({ firstName: "Anna Weer" });
  await run();
  expect(smtp.mails).toHaveLength(1);
});

test("a full mailbox is tried again, and an unknown one is never mailed again", async () => {
  const { submit, enter, run, pass, smtp, states, rows, database, destinations } = await testMail();
  const refusals = {
    "anna@example.com": "452 4.2.2 Mailbox full",
    "bram@example.com": "550 5.1.1 No such user",
  };
  smtp.script.recipient = (address) => refusals[address];
  await submit();
  await submit({ email: "bram@example.com" });
  await run();
  expect(await states("welcome")).toEqual(["welcome queued", "welcome failed"]);
  expect(await rows("suppressions")).toMatchObject([{ reason: "bounce" }]);

  smtp.script.recipient = undefined;
  await erase(database, "bram@example.com", destinations);
  await enter("bram");
  await pass(1);
  expect(await states("entry")).toEqual(["entry suppressed"]);
  expect(smtp.mails).toMatchObject([{ recipient: "anna@example.com" }]);
});
