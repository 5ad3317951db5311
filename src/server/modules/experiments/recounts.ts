import { prepared } from "~/server/platform/database/prepared";
import type { Queries } from "~/server/platform/database/tables";

interface Someone {
  session_id: string | null;
  person_id: number | null;
}

const insertRecount = prepared((db, row: Someone) => db.insertInto("recounts").values(row));

/**
 * Call it in the transaction that stores or changes someone's signup, checkout click or payment.
 * The request commits with that change, so the counts miss none, in whatever order they commit.
 */
export async function askRecount(
  transaction: Queries,
  { session_id = null, person_id = null }: Partial<Someone>,
): Promise<void> {
  if (session_id === null && person_id === null) return;
  await insertRecount(transaction, { session_id, person_id });
}
