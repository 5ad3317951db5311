import { emailKey } from "~/domain/leads/fields/email";
import { erasureHashes } from "~/server/modules/payments";
import type { Database } from "~/server/platform/database/database";
import { inChunks } from "~/server/platform/database/in-chunks";
import { hashUnder } from "~/server/platform/database/keyed-hash";
import type { Queries, Stored } from "~/server/platform/database/tables";
import { readSecret } from "~/server/platform/secrets";
import { erase } from "./erase";

/** A database's erasures, with the key that their hashes were made under. It holds no address. */
export interface Erasures {
  key: string | undefined;
  records: Stored<"erasures">[];
}

export async function readErasures(db: Queries): Promise<Erasures> {
  return {
    key: await readSecret(db, "access_key"),
    records: await db.selectFrom("erasures").selectAll().execute(),
  };
}

/** Every address that is stored, as a lead, a friend or a buyer. */
async function storedAddresses(db: Queries): Promise<string[]> {
  const rows = await db
    .selectFrom("payments")
    .select("email")
    .union(db.selectFrom("submissions").select("email"))
    .union(db.selectFrom("invitations").select("email_key as email"))
    .execute();
  return rows.flatMap(({ email }) => email ?? []);
}

async function keepRecords(database: Database, records: Erasures["records"]): Promise<void> {
  for (const chunk of inChunks(records, 200)) {
    await database.write((transaction) =>
      transaction
        .insertInto("erasures")
        .values(chunk)
        .onConflict((conflict) =>
          conflict
            .column("address_hash")
            .doUpdateSet((row) => ({ erased_at: row.ref("excluded.erased_at") })),
        )
        .execute(),
    );
  }
}

/** Applies another database's erasures to a restored one, and returns how many addresses it erased. */
export async function eraseAgain(restored: Database, { key, records }: Erasures): Promise<number> {
  if (key === undefined) return 0;
  const own = await readErasures(restored.reports);
  const appliedAt = new Map(own.records.map((record) => [record.address_hash, record.erased_at]));
  // An erasure that the backup knows of came before it, so an address in it is there by a new signup.
  // A damaged database is read unmigrated, and format 1 has no moment.
  const due = records.filter(
    ({ address_hash, erased_at = 0 }) => erased_at > (appliedAt.get(address_hash) ?? -1),
  );
  if (due.length === 0) return 0;

  const dueHashes = new Set(due.map(({ address_hash }) => address_hash));
  const isDue = (address: string): boolean =>
    erasureHashes(address, hashUnder(key)).some((hash) => dueHashes.has(hash));
  const found = new Set((await storedAddresses(restored.reports)).filter(isDue).map(emailKey));
  for (const address of found) await erase(restored, address);
  // Those who came and went after the backup must stay out of later renewals too.
  if (own.key === key) await keepRecords(restored, due);
  return found.size;
}
