import { isReply } from "~/domain/mail/mail";
import { outsideQuietHours } from "~/domain/mail/quiet-hours";
import type { Site } from "~/domain/site/site";
import type { ListedMail } from "~/server/modules/mailings";

/** When a mail went, or can go at the earliest: all but a reply waits at night for the morning. */
export function timeOf({ state, series, sent_at, due_at }: ListedMail, { settings }: Site): number {
  if (state !== "waiting" || isReply(series)) return sent_at ?? due_at;
  return outsideQuietHours(Math.max(due_at, Date.now()), settings.mail.quietHours);
}
