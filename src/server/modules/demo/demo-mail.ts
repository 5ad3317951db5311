import { isChallengeFlow } from "~/domain/delivery/flows";
import { builtInSeries } from "~/domain/mail/built-in/series";
import type { MailContent, MailOrigin, SeriesName } from "~/domain/mail/mail";
import { roomUnderCap } from "~/domain/mail/mail-cap";
import { outsideQuietHours } from "~/domain/mail/quiet-hours";
import { fill } from "~/domain/text/copy";
import { amsterdamDay, fromAmsterdamClock } from "~/domain/time/amsterdam-time";
import { dayMs, hourMs } from "~/domain/time/calendar";
import { suppress } from "~/server/modules/recipients";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";
import { demoMailing } from "./demo-mailing";
import { type DemoReader, passPurchasesOn, readReaders } from "./demo-readers";
import type { DemoWorld } from "./demo-visit";
import { SeededRandom } from "./seeded-random";

interface MailWorld extends Pick<DemoWorld, "random" | "rows" | "site" | "now"> {
  mailingAt: number;
  transaction: Queries;
}

interface DemoMail extends MailOrigin {
  id: string;
  content: MailContent;
  at: number;
  startedAt?: number;
  clickedAt?: number;
  unsubscribedAt?: number;
  hasBounced?: boolean;
}

/** The steps of a series that fall before `until`. */
function stepsOf(
  { random }: MailWorld,
  series: SeriesName,
  start: number,
  until: number = Infinity,
): DemoMail[] {
  const steps = builtInSeries.find(({ name }) => name === series)?.steps ?? [];
  return steps
    .map((content) => ({
      ...{ id: random.uuid(), series, step: content.name, content },
      startedAt: start,
      at: start + content.afterHours * hourMs,
    }))
    .filter(({ at }) => at < until);
}

/** The marketing that someone gets, within the night and the cap, until they unsubscribe. */
function marketingFor(
  world: MailWorld,
  { confirmedAt, purchases: [first, again], language }: DemoReader,
): DemoMail[] {
  const { random, site, now, mailingAt } = world;
  const { cap, quietHours } = site.settings.mail;
  if (!confirmedAt) return [];
  const planned = stepsOf(world, "signup", confirmedAt, (first?.at ?? Infinity) - dayMs / 2);
  if (first?.endedAt)
    planned.push(
      ...stepsOf(world, "cancelled", first.endedAt, (again?.at ?? Infinity) - dayMs / 2),
    );
  if (confirmedAt < mailingAt && demoMailing.content.texts[language]) {
    const { id: step, content } = demoMailing;
    planned.push({ id: random.uuid(), series: "mailing", step, content, at: mailingAt });
  }
  const mails: DemoMail[] = [];
  for (const mail of planned.sort((one, other) => one.at - other.at)) {
    const before = mails.map(({ at }) => at);
    mail.at = outsideQuietHours(roomUnderCap(before, cap, mail.at), quietHours);
    if (mail.at > now && mail.series === "mailing") continue;
    mails.push(mail);
    const readAt = mail.at + Math.round(random.next() ** 3 * 10 * hourMs);
    if (readAt > now) break;
    if (random.chance(0.02 + 0.1 / mails.length)) mail.clickedAt = readAt;
    else if (!first && random.chance(0.015)) {
      mail.unsubscribedAt = readAt;
      break;
    }
  }
  return mails;
}

/** Gives each purchase to the marketing mail just before it, and some of the others to the welcome. */
async function credit(
  { random, transaction }: MailWorld,
  reader: DemoReader,
  mails: DemoMail[],
): Promise<void> {
  for (const [index, { at, subscription, reference }] of reader.purchases.entries()) {
    const mail = mails.findLast((sent) => sent.at < at && sent.at > at - 30 * dayMs);
    if (!mail || (mail === mails[0] && !(reader.confirmedAt && random.chance(0.3)))) continue;
    mail.clickedAt = Math.min(mail.clickedAt ?? at, Math.max(mail.at, at - 60_000));
    const theirs = transaction
      .updateTable("payments")
      .set({ mail_id: mail.id })
      .where("person_id", "=", reader.personId);
    await (subscription ? theirs.where("subscription", "=", subscription) : theirs).execute();
    if (index > 0) continue;
    await transaction
      .updateTable("checkout_clicks")
      .set({ mail_id: mail.id })
      .where("id", "=", reference)
      .execute();
  }
}

async function mailReader(world: MailWorld, reader: DemoReader): Promise<void> {
  const { random, rows, site, now, transaction } = world;
  const { personId, submissionId, language } = reader;
  const [welcome] = stepsOf(world, isChallengeFlow(reader.flow) ? "entry" : "welcome", reader.at);
  if (!welcome) return;
  welcome.clickedAt = reader.confirmedAt;
  welcome.hasBounced = !reader.confirmedAt && reader.purchases.length === 0 && random.chance(0.01);
  const mails = [welcome, ...(reader.hasTicked ? marketingFor(world, reader) : [])];
  await credit(world, reader, mails);

  for (const mail of mails) {
    const { id, series, step, content, at, clickedAt, unsubscribedAt, hasBounced } = mail;
    const state = hasBounced ? "failed" : at > now ? "waiting" : "sent";
    const product = site.settings.brand.name;
    const subject = fill(content.texts[language]?.subject ?? "", { product });
    rows.add("mails", {
      ...{ id, series, step, state, language, occasion: "" },
      ...{ person_id: personId, submission_id: submissionId },
      ...{ created_at: Math.min(at, now), due_at: at, sent_at: state === "sent" ? at : null },
      subject: state === "sent" && !subject.includes("{") ? subject : null,
      started_at: mail.startedAt ?? null,
      clicked_at: clickedAt ?? null,
      unsubscribed_at: unsubscribedAt ?? null,
    });
  }
  if (welcome.hasBounced) {
    await suppress(transaction, reader.email, "bounce", []);
    await transaction
      .updateTable("suppressions")
      .set({ created_at: reader.at })
      .where("person_id", "=", personId)
      .execute();
  }
  const confirmed_at = welcome.clickedAt;
  if (!confirmed_at) return;
  await transaction
    .updateTable("people")
    .set({ confirmed_at })
    .where("id", "=", personId)
    .execute();
  if (!reader.hasTicked) return;
  await transaction
    .updateTable("submissions")
    .set({
      opt_in_confirmed_at: confirmed_at,
      opt_in_withdrawn_at: mails.at(-1)?.unsubscribedAt ?? null,
    })
    .where("id", "=", submissionId)
    .execute();
}

/** Adds the mail that the demo's leads would have had. It has its own random numbers, so the rest stays as it was. */
export async function addMailHistory(
  database: Database,
  { rows, site, now }: DemoWorld,
  days: number,
): Promise<void> {
  const random = new SeededRandom();
  const mailingDay = amsterdamDay(now - Math.min(16, Math.ceil(days / 3)) * dayMs);
  const mailingAt = fromAmsterdamClock(`${mailingDay} 10:00:00`) ?? now;
  const readers = await readReaders(database.read, random, now);
  await database.write((transaction) => passPurchasesOn(transaction, readers, random, mailingAt));
  for (const chunk of inChunks(readers, 5000)) {
    await database.write(async (transaction) => {
      const world = { random, rows, site, now, mailingAt, transaction };
      for (const reader of chunk) await mailReader(world, reader);
    });
    await rows.flush(database);
  }
  await database.write((transaction) =>
    transaction
      .insertInto("mailings")
      .values((row) => ({
        ...{ ...demoMailing, content: JSON.stringify(demoMailing.content), audience: "{}" },
        ...{ created_at: mailingAt - hourMs, confirmed_at: mailingAt, send_at: mailingAt },
        state: "sent",
        ended_at: row
          .selectFrom("mails")
          .select((mails) => mails.fn.max("sent_at").as("at"))
          .where("series", "=", "mailing"),
        confirmed_count: row
          .selectFrom("mails")
          .select((mails) => mails.fn.countAll<number>().as("count"))
          .where("series", "=", "mailing"),
      }))
      .execute(),
  );
}
