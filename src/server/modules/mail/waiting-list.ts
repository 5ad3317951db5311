import { spotsLeft } from "~/domain/catalogue/offers";
import { isOpen } from "~/domain/mail/mail";
import type { Queries } from "~/server/platform/database/tables";
import type { MailServices } from "./mail-services";
import type { MailboxMail, NewSignup } from "./read-signups";
import { type StoredMail, startOf } from "./stored-mail";

export function isFull({ settings, counts }: MailServices): boolean {
  return spotsLeft({ settings: settings(), now: Date.now(), purchases: counts().purchases }) === 0;
}

/**
 * The mail that the waiting list promises, unless this mailbox already waits for one. Anyone can type
 * any address, so a signup while there are spots gets none: it could be repeated without end.
 */
export function promisedNotice(
  services: MailServices,
  { flow }: NewSignup,
  mailbox: MailboxMail[],
): { series: "waitlist"; step: string; occasion: string } | undefined {
  const { isEnabled, steps } = services.site().mail.waitlist;
  if (flow !== "waiting_list" || !isEnabled || !steps[0] || !isFull(services)) return undefined;
  const earlier = mailbox.filter(({ series }) => series === "waitlist");
  if (earlier.some(({ state }) => isOpen(state))) return undefined;
  // Below zero, so that these are numbered apart from the mailbox's welcomes.
  const occasion = String(Math.min(0, ...earlier.map((mail) => Number(mail.occasion))) - 1);
  return { series: "waitlist", step: steps[0].name, occasion };
}

/** Without a tick there is no opt-in to withdraw, so only a mail's unsubscribe link shows it. */
export async function hasLeftList(db: Queries, mail: StoredMail): Promise<boolean> {
  const stopped = db
    .selectFrom("mails")
    .select("id")
    .where("person_id", "=", mail.person_id)
    .where("unsubscribed_at", ">=", startOf(mail));
  return (await stopped.executeTakeFirst()) !== undefined;
}
