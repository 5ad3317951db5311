import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { readSecret } from "~/server/platform/secrets";
import type { Queries } from "./tables";

export interface KeyedHash {
  hash(purpose: string, text: string): string;
  /** Takes equally long wherever the two differ. */
  isSame(one: string, other: string): boolean;
}

async function makeKey(transaction: Queries): Promise<string> {
  const value = randomBytes(32).toString("base64url");
  await transaction.insertInto("secrets").values({ name: "access_key", value }).execute();
  return value;
}

export function hashUnder(key: string): KeyedHash["hash"] {
  return (purpose, text) =>
    createHmac("sha256", key).update(`${purpose}:${text}`).digest("base64url");
}

/** Hashes under this database's own key, which the first call makes. */
export async function keyedHash(transaction: Queries): Promise<KeyedHash> {
  const key = (await readSecret(transaction, "access_key")) ?? (await makeKey(transaction));
  const hash = hashUnder(key);
  return {
    hash,
    isSame: (one, other) =>
      timingSafeEqual(Buffer.from(hash("compare", one)), Buffer.from(hash("compare", other))),
  };
}
