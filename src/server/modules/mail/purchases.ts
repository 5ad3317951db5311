import { sql } from "kysely";
import { emailKey } from "~/domain/leads/fields/email";
import { cancellationOf } from "~/domain/mail/cancellation";
import type { SkipReason } from "~/domain/mail/mail";
import { dayMs } from "~/domain/time/calendar";
import type { PaymentRow } from "~/server/modules/payments";
import { readSubscriptionsOf } from "~/server/modules/subscriptions";
import type { Queries } from "~/server/platform/database/tables";
import { type StoredMail, startOf } from "./stored-mail";

/** A trial counts, and so does a direct debit that has not come in yet. */
export const purchaseKinds = ["trial", "unpaid", "first_payment", "renewal"] as const;

/** SQL can work out the key of an address in ASCII, but not of these. They are few. */
export const hasNonAsciiEmail = sql<boolean>`octet_length(email) > length(email)`;

function isPurchase({ kind }: PaymentRow): boolean {
  return purchaseKinds.some((one) => one === kind);
}

/** A purchase from before their first signup is credited to nobody, but it is theirs. */
async function paymentsOf(db: Queries, { person_id, email }: StoredMail): Promise<PaymentRow[]> {
  const own = db.selectFrom("payments").selectAll().where("scope", "=", "funnel");
  const key = emailKey(email);
  const uncredited = own
    .where("person_id", "is", null)
    .where(sql<boolean>`(lower(email) = ${key} or ${hasNonAsciiEmail})`);
  return [
    ...(await own.where("person_id", "=", person_id).execute()),
    ...(await uncredited.execute()).filter((row) => emailKey(row.email ?? "") === key),
  ];
}

export async function hasBought(db: Queries, mail: StoredMail): Promise<boolean> {
  return (await paymentsOf(db, mail)).some(isPurchase);
}

/** Why their purchases end the sequence that this mail is a step of, if they do. */
export async function endedByPurchase(
  db: Queries,
  mail: StoredMail,
  now: number,
): Promise<SkipReason | undefined> {
  const payments = await paymentsOf(db, mail);
  const purchases = payments.filter(isPurchase);
  if (mail.series === "signup") return purchases.length > 0 ? "bought" : undefined;

  const subscriptions = await readSubscriptionsOf(db, purchases, now);
  const states = subscriptions.map(({ phases }) => phases.at(-1));
  // A purchase without a subscription, or without a course, is for life.
  const hasAccess =
    purchases.some(({ subscription }) => subscription === null) ||
    states.some((phase) => phase?.status !== "ended");
  if (hasAccess) return "bought";
  if (payments.some(({ nature }) => nature === "dispute")) return "stopped";
  if (mail.series === "cancelled") {
    return states.some((phase) => cancellationOf(phase) !== undefined) ? undefined : "stopped";
  }
  // A click can be recorded after the purchase that it led to, as when someone presses Back.
  return purchases.some(({ created_at }) => created_at > startOf(mail) - dayMs)
    ? "bought"
    : undefined;
}
