import { emailKey } from "~/domain/leads/fields/email";
import type { Database } from "~/server/platform/database/database";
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

async function storedAddresses(db: Queries): Promise<string[]> {
  const rows = await db
    .selectFrom("people")
    .select("email_key as address")
    .union(db.selectFrom("invitations").select("email_key as address"))
    .union(db.selectFrom("payments").select("email as address").$castTo<{ address: string }>())
    .execute();
  return rows.flatMap(({ address }) => address ?? []);
}

/** Applies another database's erasures to a restored one, and returns how many addresses it erased. */
export async function eraseAgain(restored: Database, { key, records }: Erasures): Promise<number> {
  if (key === undefined) return 0;
  const applied = await readErasures(restored.reports);
  const due = new Set(records.map(({ address_hash }) => address_hash));
  for (const { address_hash } of applied.records) due.delete(address_hash);
  const addresses = new Set((await storedAddresses(restored.reports)).map(emailKey));
  const found = [...addresses].filter((address) => due.has(hashUnder(key)("erased", address)));
  for (const address of found) await erase(restored, address);
  return found.length;
}
