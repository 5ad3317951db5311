import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import type { Queries } from "./tables";

export interface KeyedHash {
  hash(purpose: string, text: string): string;
  /** Takes equally long wherever the two differ. */
  isSame(one: string, other: string): boolean;
}

function readKey(db: Queries): Promise<{ value: string } | undefined> {
  return db
    .selectFrom("secrets")
    .select("value")
    .where("name", "=", "access_key")
    .executeTakeFirst();
}

/** Hashes under this database's own key, which the first call makes. */
export async function keyedHash(transaction: Queries): Promise<KeyedHash> {
  const { value: key } =
    (await readKey(transaction)) ??
    (await transaction
      .insertInto("secrets")
      .values({ name: "access_key", value: randomBytes(32).toString("base64url") })
      .returning("value")
      .executeTakeFirstOrThrow());
  const hash = (purpose: string, text: string): string =>
    createHmac("sha256", key).update(`${purpose}:${text}`).digest("base64url");
  return {
    hash,
    isSame: (one, other) =>
      timingSafeEqual(Buffer.from(hash("compare", one)), Buffer.from(hash("compare", other))),
  };
}
