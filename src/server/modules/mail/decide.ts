import { isTooLate } from "~/domain/mail/lateness";
import { isRequested, isSequence, type SkipReason } from "~/domain/mail/mail";
import { capPeriodMs, roomUnderCap } from "~/domain/mail/mail-cap";
import { outsideQuietHours } from "~/domain/mail/quiet-hours";
import type { OutgoingMail } from "~/server/modules/delivery";
import { mailLinks, recipientStanding } from "~/server/modules/recipients";
import type { MailServices } from "./mail-services";
import { type MailSource, sourceOf } from "./mail-source";
import { endedByPurchase, hasBought } from "./purchases";
import { renderStored } from "./render-mail";
import type { StoredMail } from "./stored-mail";
import { hasLeftList, isFull } from "./waiting-list";

export type Decision =
  | { action: "send"; mail: OutgoingMail }
  | { action: "wait"; until: number }
  | { action: "skip"; reason: SkipReason };

const skip = (reason: SkipReason): Decision => ({ action: "skip", reason });

async function hasLeftCheckout(services: MailServices, mail: StoredMail): Promise<boolean> {
  if (mail.series === "checkout" || !services.site().mail.checkout.isEnabled) return false;
  const mails = await services.database.read
    .selectFrom("mails")
    .select("state")
    .where("person_id", "=", mail.person_id)
    .where("series", "=", "checkout")
    .execute();
  return mails.some(({ state }) => state === "waiting" || state === "queued");
}

async function reasonToSkip(
  services: MailServices,
  mail: StoredMail,
  { plannedAt, skipsBuyers }: MailSource,
  now: number,
): Promise<SkipReason | undefined> {
  const db = services.database.read;
  const standing = await recipientStanding(db, mail.person_id);
  if (standing?.suppression) return "suppressed";
  // Whoever says "stop" after a signup does not want its welcome either.
  const isWanted = isRequested(mail.series)
    ? standing && mail.opt_in_withdrawn_at === null
    : standing?.acceptsMarketing;
  if (!isWanted) return "noConsent";
  if (mail.series === "waitlist" && (await hasLeftList(db, mail))) return "noConsent";
  if (skipsBuyers && (await hasBought(db, mail))) return "bought";
  const ending = isSequence(mail.series) && (await endedByPurchase(db, mail, now));
  if (ending) return ending;
  if (isTooLate({ series: mail.series, plannedAt, dueAt: mail.due_at }, now)) return "tooLate";
  if (isSequence(mail.series) && (await hasLeftCheckout(services, mail))) return "superseded";
  return undefined;
}

/** The first moment, outside the quiet hours, at which the cap allows them another marketing mail. */
async function nextChance(services: MailServices, mail: StoredMail, from: number): Promise<number> {
  const { cap, quietHours } = services.settings().mail;
  const recent = await services.database.read
    .selectFrom("mails")
    .select(["series", "state", "sent_at"])
    .where("person_id", "=", mail.person_id)
    .where("sent_at", ">", from - capPeriodMs)
    .$narrowType<{ sent_at: number }>()
    .execute();
  const sentAt = recent
    .filter(
      ({ series, state }) => !isRequested(series) && (state === "sent" || !services.canSend()),
    )
    .map(({ sent_at }) => sent_at);
  return outsideQuietHours(roomUnderCap(sentAt, cap, from), quietHours);
}

/** Whether a mail goes now, by everything that is known now. It changes nothing. */
export async function decide(services: MailServices, mail: StoredMail): Promise<Decision> {
  const now = Date.now();
  const db = services.database.read;
  const source = await sourceOf(db, services.site(), mail);
  if (!source?.isOn) return skip(mail.series === "mailing" ? "stopped" : "switchedOff");
  const isMarketing = !isRequested(mail.series);
  if (isMarketing && source.plannedAt > now) return { action: "wait", until: source.plannedAt };

  const reason = await reasonToSkip(services, mail, source, now);
  if (reason) return skip(reason);
  if (mail.series === "waitlist" && isFull(services)) return { action: "wait", until: now };
  const until = isMarketing ? await nextChance(services, mail, now) : now;
  if (until > now) return { action: "wait", until };

  const links = await mailLinks(db, services.origin(), { id: mail.id, personId: mail.person_id });
  const rendering = await renderStored(services, mail, source.content, links);
  if (rendering.status !== "ready") {
    return skip(rendering.reason === "language" ? "noText" : "offerClosed");
  }
  const { unsubscribeUrl } = links;
  return { action: "send", mail: { ...rendering.mail, to: mail.email, unsubscribeUrl } };
}
