import { expect, test } from "vitest";
import { erase } from "~/server/modules/privacy";
import { unsubscribe } from "~/server/modules/recipients";
import { testMail } from "../../../../tests/support/mail";
import { visitorFrom } from "../../../../tests/support/storage";
import { stripeSubscription, testHooks } from "../../../../tests/support/subscription-events";
import { abandonMail } from ".";

const enabled = { enabled: true };
const signup = { series: { signup: enabled } };
const checkout = { series: { checkout: enabled } };
const cancelled = { series: { cancelled: enabled } };
const texts = { nl: { subject: "Extra", heading: "Extra", body: "Nog iets.", button: "Kijk" } };

test("the signup sequence counts from the confirmation, and runs once", async () => {
  const { submit, confirm, pass, states, smtp } = await testMail(signup);
  await submit({ optIn: true });
  await submit({ email: "bram@example.com" });
  await pass(0);
  await pass(5 * 24);
  expect(await states("signup")).toEqual([]);

  await confirm();
  await pass(23);
  expect(await states("signup")).toEqual(["how waiting"]);
  for (const hours of [1, 48, 96]) await pass(hours);
  await submit({ firstName: "Anna Weer", optIn: true });
  await pass(24);
  expect(await states("signup")).toEqual(["how sent", "questions sent", "fit sent"]);
  expect(smtp.mails).toHaveLength(5);
});

test("switching a sequence on, or restoring a backup, mails nobody about the past", async () => {
  const { subscribe, click, run, pass, configure, states, database } = await testMail();
  await click(await subscribe());
  await run();
  configure({ series: { signup: enabled, checkout: enabled } });
  await pass(24);
  expect([await states("signup"), await states("checkout")]).toEqual([[], []]);

  await click(await subscribe("bram"));
  await database.write(abandonMail);
  await pass(24);
  expect([await states("signup"), await states("checkout")]).toEqual([["how stopped"], []]);
});

test("whoever unsubscribes, buys, starts a trial or is erased while a mail waits does not get it", async () => {
  const mail = await testMail(signup);
  const { subscribe, pay, pass, states, services, rows, database, destinations, smtp } = mail;
  await pay({ email: "Early@example.com", at: Date.now() - 1000 });
  for (const name of ["anna", "bram", "cas", "dirk", "early", "fem"]) await subscribe(name);
  await unsubscribe(services, (await rows("people"))[0].id, { by: "person" });
  await pay({ email: "bram@example.com" });
  await pay({ email: "cas@example.com", nature: "trial", cents: 0 });
  await erase(database, "dirk@example.com", destinations);
  await pass(24);

  expect(smtp.mails.slice(6)).toMatchObject([{ recipient: "fem@example.com" }]);
  expect(await states("signup")).toEqual([
    ...["how noConsent", "how bought", "how bought", "how bought"],
    ...["how sent", "questions waiting"],
  ]);
});

test("an earlier purchase counts however its address was spelt, and only for its buyer", async () => {
  const { submit, confirm, subscribe, pay, pass, states } = await testMail(signup);
  await pay({ email: "Anna@Bücher.example", at: Date.now() - 1000 });
  const email = "anna@xn--bcher-kva.example";
  await submit({ email, optIn: true });
  await pass(0);
  await confirm(email);
  await subscribe("bram");
  await pass(24);
  expect(await states("signup")).toEqual(["how bought", "how sent", "questions waiting"]);
});

test("a sequence that is switched off ends, and a closed offer costs only its own step", async () => {
  const steps = { how: { link: "/go/lifetime" } };
  const { subscribe, pass, configure, states } = await testMail(signup);
  await subscribe();
  configure(
    { series: { signup: { ...enabled, steps } } },
    { markets: { nl: { plans: { lifetime: { enabled: false } } } } },
  );
  await pass(24);
  configure({});
  await pass(48);
  expect(await states("signup")).toEqual(["how offerClosed", "questions switchedOff"]);
});

test("people who are midway follow the edits, and go back for nothing", async () => {
  const { subscribe, pass, configure, states } = await testMail(signup);
  await subscribe();
  await pass(24);
  const steps = {
    behind: { afterHours: 2, texts },
    ahead: { afterHours: 48, texts },
    how: { afterHours: 60 },
    questions: { enabled: false },
    fit: { afterHours: 96 },
  };
  configure({ series: { signup: { ...enabled, steps } } });
  await pass(0);
  await pass(24);
  expect(await states("signup")).toEqual(["how sent", "ahead sent", "fit waiting"]);
  await pass(48);
  expect(await states("signup")).toEqual(["how sent", "ahead sent", "fit sent"]);
});

test("after days without a server, stale steps are dropped and the rest do not come at once", async () => {
  const { subscribe, pass, states } = await testMail({
    series: { signup: { ...enabled, steps: { fit: { afterHours: 90 } } } },
  });
  await subscribe();
  await pass(96);
  expect(await states("signup")).toEqual(["how tooLate", "questions sent", "fit waiting"]);
  await pass(24);
  expect((await states("signup")).at(-1)).toBe("fit sent");
});

test("the checkout sequence counts from the last click, and does not start itself again", async () => {
  const { subscribe, click, pass, run, states, rows, database } = await testMail(checkout);
  const visitor = await subscribe();
  await click({ ...visitor, isBot: true });
  await click(visitorFrom());
  await run();
  expect(await states("checkout")).toEqual([]);

  for (const _ of [1, 2]) {
    await click(visitor);
    await pass(1.5);
  }
  expect(await states("checkout")).toEqual(["reminder waiting"]);
  for (const hours of [1, 46, 24]) {
    await pass(hours);
    await click(visitor);
    await run();
  }
  const ran = ["reminder sent", "questions sent"];
  expect(await states("checkout")).toEqual(ran);

  await pass(31 * 24);
  const { id: mail_id } = (await rows("mails")).find(({ step }) => step === "reminder");
  const id = await click(visitor);
  await database.write((db) =>
    db.updateTable("checkout_clicks").set({ mail_id }).where("id", "=", id).execute(),
  );
  await run();
  expect(await states("checkout")).toEqual(ran);
  await click(visitor);
  await run();
  expect(await states("checkout")).toEqual([...ran, "reminder waiting"]);
});

test("a click before confirming counts, the signup sequence gives way, and paying ends both", async () => {
  const { submit, click, confirm, pay, pass, run, states } = await testMail({
    series: { signup: enabled, checkout: enabled },
  });
  const visitor = visitorFrom();
  await submit({ optIn: true }, { visitor });
  await click(visitor);
  await run();
  await confirm();
  for (const hours of [2, 22]) await pass(hours);
  await pay({ email: "anna@example.com" });
  await pass(48);
  expect(await states("checkout")).toEqual(["reminder sent", "questions bought"]);
  expect(await states("signup")).toEqual(["how superseded", "questions bought"]);
});

function subscription(who: string) {
  const { state, paid } = stripeSubscription(who);
  return {
    opening: [state("created", "07-11", "active", "08-11"), paid("07-11", { reason: "create" })],
    cancelling: state("updated", "07-20", "active", "08-11", { cancel_at_period_end: true }),
    resumed: state("updated", "07-21", "active", "08-11"),
    ended: (reason = "cancellation_requested") =>
      state("deleted", "08-11", "canceled", "08-11", { cancellation_details: { reason } }),
  };
}

test("the cancelled sequence starts once, when access ends, in whatever order that is heard", async () => {
  const mail = await testMail(cancelled);
  const { subscribe, goTo, states, smtp } = mail;
  const hear = await testHooks(mail);
  const [anna, bram, cas, dirk] = ["anna", "bram", "cas", "dirk"].map(subscription);
  for (const name of ["anna", "bram", "cas", "dirk"]) await subscribe(name);

  await goTo("2026-07-22T12:00Z");
  await hear(...anna.opening, anna.cancelling, ...cas.opening, cas.cancelling, ...dirk.opening);
  await goTo("2026-07-22T12:00Z");
  await hear(cas.resumed, cas.cancelling);
  await goTo("2026-08-11T13:00Z");
  expect(smtp.mails).toHaveLength(4);
  await hear(anna.ended(), anna.ended(), anna.cancelling, dirk.ended("payment_failed"));
  await hear(bram.ended(), ...bram.opening.toReversed());
  await goTo("2026-08-14T12:00Z");
  await hear(anna.ended(), ...anna.opening);
  await goTo("2026-08-15T12:00Z");

  const recipients = smtp.mails.slice(4).map(({ recipient }) => recipient);
  expect(recipients.sort()).toEqual(["anna@example.com", "bram@example.com"]);
  expect(await states("cancelled")).toEqual([
    ...["feedback sent", "feedback bought", "feedback sent"],
    ...["return waiting", "return waiting"],
  ]);
});
