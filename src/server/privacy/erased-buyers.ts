import { emailKey } from "~/domain/lead-fields";
import { keyedHash } from "~/server/db/keyed-hash";
import type { Queries } from "~/server/db/tables";
import { subjectWith } from "./subject";

/** A payment without its buyer. The provider's numbers stay: they tie a refund to its payment. */
export const anonymous = {
  erased: 1,
  person_id: null,
  email: null,
  reference: null,
  session_id: null,
  first_referrer: null,
  last_referrer: null,
} as const;

/** Whether an address was erased and has not signed up again since. */
export async function isErased(transaction: Queries, email: string | null): Promise<boolean> {
  if (email === null) return false;
  const { hash } = await keyedHash(transaction);
  const erasure = await transaction
    .selectFrom("erasures")
    .selectAll()
    .where("address_hash", "=", hash("erased", emailKey(email)))
    .executeTakeFirst();
  return erasure !== undefined && (await subjectWith(transaction, email)).personId === null;
}
