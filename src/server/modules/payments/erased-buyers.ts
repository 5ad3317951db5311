import { emailKey } from "~/domain/leads/fields/email";
import type { PaymentFact } from "~/domain/payments/payments";
import { keyedHash } from "~/server/platform/database/keyed-hash";
import type { Queries } from "~/server/platform/database/tables";
import { erasureHashes } from "./erasure-hashes";

/** A payment without its buyer. The provider's numbers stay: they tie a refund or dispute to its payment. */
export const anonymous = {
  erased: 1,
  person_id: null,
  email: null,
  reference: null,
  session_id: null,
  first_referrer: null,
  last_referrer: null,
} as const;

async function isSignedUp(db: Queries, email: string): Promise<boolean> {
  const person = db.selectFrom("people").select("id").where("email_key", "=", emailKey(email));
  return (await person.executeTakeFirst()) !== undefined;
}

/** A checkout that no payment has come from yet. Old webhooks and renewals never name one. */
async function isNewPurchase(
  db: Queries,
  { key, isCycle, reference, reversal }: PaymentFact,
): Promise<boolean> {
  if (reference === null || isCycle || reversal) return false;
  const click = db.selectFrom("checkout_clicks").select("id").where("id", "=", reference);
  const earlier = db
    .selectFrom("payments")
    .select("id")
    .where((row) => row.or([row("reference", "=", reference), row.and({ key, erased: 1 })]));
  return Boolean(await click.executeTakeFirst()) && !(await earlier.executeTakeFirst());
}

/** Takes an erased address off a fact, unless its owner has signed up or bought again. */
export async function honourErasure(transaction: Queries, fact: PaymentFact): Promise<PaymentFact> {
  if (fact.email === null) return fact;
  const hashes = erasureHashes(fact.email, (await keyedHash(transaction)).hash);
  const erasure = await transaction
    .selectFrom("erasures")
    .selectAll()
    .where("address_hash", "in", hashes)
    .where("bought_again", "=", 0)
    .executeTakeFirst();
  if (!erasure || (await isSignedUp(transaction, fact.email))) return fact;
  if (!(await isNewPurchase(transaction, fact))) return { ...fact, email: null };
  // The record stays, because a backup from before the erasure must still lose what it holds.
  await transaction
    .updateTable("erasures")
    .set({ bought_again: 1 })
    .where("address_hash", "in", hashes)
    .execute();
  return fact;
}
