import type { Insertable } from "kysely";
import { isChallengeFlow } from "~/domain/delivery/flows";
import { emailKey, mailboxOf } from "~/domain/leads/fields/email";
import { isTooLate } from "~/domain/mail/lateness";
import { isReply, type ReplySeries } from "~/domain/mail/mail";
import { requestedMailFor } from "~/domain/mail/requested-mail";
import type { Site } from "~/domain/site/site";
import { amsterdamMonth } from "~/domain/time/amsterdam-time";
import { dayMs } from "~/domain/time/calendar";
import { timeOrderedId } from "~/domain/visits/ids";
import { enqueueMails } from "~/server/modules/delivery";
import { addMailTrigger, type MailTrigger } from "~/server/modules/mail-triggers";
import { suppressedAmong } from "~/server/modules/recipients";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import type { Queries } from "~/server/platform/database/tables";
import type { MailsTable } from "~/server/platform/database/tables/mail";
import type { MailServices } from "./mail-services";
import { type MailboxMail, type NewSignup, readMailboxes, readSignups } from "./read-signups";
import { promisedNotice } from "./waiting-list";

type NewMail = Insertable<MailsTable> & { person_id: number; submission_id: string };

function promisedTo(signup: NewSignup, { mail }: Site): ReplySeries | undefined {
  const isEntering = isChallengeFlow(signup.flow) && !signup.waiting_list;
  if (!isEntering) return "welcome";
  const isThisRound = amsterdamMonth(signup.created_at) === amsterdamMonth(Date.now());
  return signup.hasEntry && isThisRound && mail.entry.isEnabled ? "entry" : undefined;
}

/** A mail that never arrived does not keep a later signup from getting one. */
function countsAsHad({ state, at }: MailboxMail, canSend: boolean): boolean {
  if (state === "unsent") return !canSend;
  return (state !== "skipped" && state !== "failed") || Date.now() - at < dayMs;
}

function chooseMail(
  site: Site,
  signup: NewSignup,
  mailbox: MailboxMail[],
  canSend: boolean,
): (Pick<MailboxMail, "series" | "occasion"> & { step: string }) | undefined {
  const at = signup.created_at;
  const series = requestedMailFor(
    {
      at,
      promised: promisedTo(signup, site),
      needsConfirming: signup.tick === "unconfirmed" && !signup.hasOptIn,
    },
    mailbox.filter((mail) => isReply(mail.series) && countsAsHad(mail, canSend)),
  );
  if (!series || isTooLate({ series, plannedAt: at, dueAt: at }, Date.now())) return undefined;
  const { isEnabled, steps } = site.mail[series];
  if (!isEnabled || !steps[0]) return undefined;
  const number = Math.max(0, ...mailbox.map(({ occasion }) => Number(occasion) || 0)) + 1;
  return { series, step: steps[0].name, occasion: String(number) };
}

/**
 * A mailbox's mails are numbered, so an instance that decided on old news loses, and decides again.
 * That takes one mail a mailbox at a time, since a second would rest on the one that lost.
 */
async function addMails(transaction: Queries, mails: NewMail[]): Promise<void> {
  if (mails.length === 0) return;
  const rows = await transaction
    .insertInto("mails")
    .values(mails)
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .execute();
  const added = new Set(rows.map(({ id }) => id));
  for (const { submission_id, state } of mails.filter(({ id }) => !added.has(id))) {
    await addMailTrigger(transaction, "signup", submission_id, { isUnsent: state === "unsent" });
  }
  const queued = mails.filter(({ id, state }) => added.has(id) && state === "queued");
  if (queued.length === 0) return;
  const messages = queued.map(({ id, person_id }) => ({ id, personId: person_id }));
  await enqueueMails(transaction, messages, "requested");
}

/** Gives new signups the mails that they asked for, in a handful of statements however many they are. */
export async function answerSignups(
  transaction: Queries,
  services: MailServices,
  triggers: MailTrigger[],
): Promise<void> {
  const [site, now] = [services.site(), Date.now()];
  const ids = triggers.map(({ about }) => about);
  const found = await readSignups(transaction, ids, amsterdamMonth(now));
  if (found.length === 0) return;
  const { hash } = await keyedHash(transaction);
  const signups = found.map((one) => ({ ...one, hash: hash("mailbox", mailboxOf(one.email)) }));
  const hashes = signups.map((signup) => signup.hash);
  const history = await readMailboxes(transaction, hashes);
  const addresses = signups.map(({ email }) => email);
  const suppressed = await suppressedAmong(transaction, addresses);
  const unsent = new Set(triggers.flatMap(({ about, is_unsent }) => (is_unsent ? about : [])));

  const mails: NewMail[] = [];
  for (const signup of signups) {
    const { id, person_id, language, created_at: at, hash: mailbox_hash } = signup;
    const canSend = services.canSend() && !unsent.has(id);
    if (mails.some((mail) => mail.mailbox_hash === mailbox_hash)) {
      await addMailTrigger(transaction, "signup", id, { isUnsent: !canSend });
      continue;
    }
    if (signup.hasOptIn) await addMailTrigger(transaction, "confirmed", id);
    const mailbox = history.filter((mail) => mail.mailbox_hash === mailbox_hash);
    const reader = { person_id, submission_id: id, mailbox_hash, language };
    const times = { started_at: at, created_at: now, due_at: now };
    const notice = promisedNotice(services, signup, mailbox);
    if (notice)
      mails.push({ id: timeOrderedId(), ...notice, ...reader, ...times, state: "waiting" });
    const chosen = chooseMail(site, signup, mailbox, canSend);
    if (!chosen) continue;
    const isSuppressed = suppressed.has(emailKey(signup.email));
    const state = isSuppressed ? "skipped" : canSend ? "queued" : "unsent";
    mails.push({
      id: timeOrderedId(),
      ...chosen,
      ...reader,
      ...times,
      state,
      skip_reason: isSuppressed ? "suppressed" : null,
      sent_at: state === "unsent" ? now : null,
    });
  }
  await addMails(transaction, mails);
}
