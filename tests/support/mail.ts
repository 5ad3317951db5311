import { onTestFinished, vi } from "vitest";
import { settingsFrom } from "~/domain/settings/schema";
import type { MonthlyCounts } from "~/domain/site/page-context";
import { hourMs } from "~/domain/time/calendar";
import { isMailSetUp, startOutbox } from "~/server/modules/delivery";
import { addMailingMails, createComposer } from "~/server/modules/mail";
import { createMailWork } from "~/server/modules/mail/start-mail";
import { addMailTrigger } from "~/server/modules/mail-triggers";
import { renderMail } from "~/site/mail/render-mail";
import { resolveSite } from "~/site/resolve-site";
import { testHistory } from "./history";
import { paymentSecrets } from "./payment-events";
import { startSmtpServer } from "./smtp-server";
import { visitorFrom } from "./storage";

const sender = { from: "De Wolf <hallo@example.nl>", ratePerSecond: 10_000 };

/**
 * Storage with a mail server, on a clock that stands still at noon on 10 July 2026 in Amsterdam.
 * `mail` is that setting, and `rest` the others.
 */
export async function testMail(mail = {}, rest = {}) {
  const smtp = await startSmtpServer();
  onTestFinished(() => smtp.close());
  const write = (mail, rest) => ({ ...rest, mail: { ...sender, ...mail } });
  const history = await testHistory(write(mail, rest), { ...smtp.variables, ...paymentSecrets });
  const { database, rows } = history;
  let site = resolveSite(settingsFrom(write(mail, rest)));
  const counts: MonthlyCounts = { entries: 0 };
  const services = {
    ...history,
    site: () => site,
    settings: () => site.settings,
    renderers: { renderMail },
    counts: () => counts,
    origin: () => "https://funnel.example",
    canSend: () => isMailSetUp(services),
  };
  const composer = createComposer(services);
  const outbox = startOutbox(services, composer);
  onTestFinished(() => outbox.stop());
  const work = createMailWork(services, outbox.wake);

  const isOutboxBusy = () =>
    database.read
      .selectFrom("outbox")
      .select("id")
      .where("flow", "=", "mail")
      .where((row) =>
        row("state", "=", "sending").or(
          row("state", "=", "pending").and("due_at", "<=", Date.now()),
        ),
      )
      .limit(1)
      .executeTakeFirst();

  /** Does everything that is due. */
  async function run() {
    for (let isBusy = true; isBusy; ) {
      const before = JSON.stringify(await rows("mails"));
      await work.requested();
      await work.marketing();
      outbox.wake();
      await vi.waitUntil(async () => !(await isOutboxBusy()), { interval: 5, timeout: 120_000 });
      isBusy = JSON.stringify(await rows("mails")) !== before;
    }
  }

  async function goTo(time: number | string) {
    vi.setSystemTime(time);
    await run();
  }

  /** Does what the button of a person's latest welcome does. */
  async function confirm(email = "anna@example.com") {
    const { id } = (await rows("submissions")).findLast((row) => row.email === email);
    await database.write(async (db) => {
      const confirmed = { opt_in_confirmed_at: Date.now() };
      await db.updateTable("submissions").set(confirmed).where("id", "=", id).execute();
      await addMailTrigger(db, "confirmed", id);
    });
    await run();
  }

  return {
    ...history,
    smtp,
    counts,
    services,
    composer,
    outbox,
    work,
    run,
    goTo,
    confirm,
    pass: (hours: number) => goTo(Date.now() + hours * hourMs),
    configure(mail, others = rest) {
      history.changeSettings(write(mail, others));
      site = resolveSite(settingsFrom(write(mail, others)));
    },
    /** Signs up as `{name}@example.com` with a tick, and confirms it. Returns their browser. */
    async subscribe(name = "anna") {
      const [email, visitor] = [`${name}@example.com`, visitorFrom()];
      await history.submit({ email, optIn: true }, { visitor });
      await run();
      await confirm(email);
      return visitor;
    },
    /** A mailing to every signup, due now. */
    async addMailing(id: string, fields = {}) {
      const text = { subject: id, heading: "Nieuws", body: "Er is nieuws.", button: "Lees meer" };
      const content = JSON.stringify({ texts: { nl: text } });
      const mailing = { id, name: id, state: "sending", content, audience: "{}", ...fields };
      const readers = (await rows("submissions")).map(({ id, person_id, language }) => ({
        personId: person_id,
        submissionId: id,
        language,
      }));
      await database.write(async (db) => {
        await db
          .insertInto("mailings")
          .values({ ...mailing, created_at: Date.now() })
          .execute();
        await addMailingMails(db, id, readers, Date.now());
      });
    },
    /** How the mails of a series stand, oldest first: `how sent`, or `last bought` for a skip. */
    async states(series: string) {
      const mails = (await rows("mails")).filter((mail) => mail.series === series);
      return mails
        .sort((one, other) => one.id.localeCompare(other.id))
        .map(({ step, state, skip_reason }) => `${step} ${skip_reason ?? state}`);
    },
  };
}
