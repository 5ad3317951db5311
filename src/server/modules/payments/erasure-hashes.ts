import { domainToUnicode } from "node:url";
import { emailKey } from "~/domain/leads/fields/email";
import type { KeyedHash } from "~/server/platform/database/keyed-hash";

/**
 * Every hash that an erasure of this address may be recorded under. A hash cannot be migrated, and
 * format 1 took it of the address as it was spelled, so those spellings are tried too.
 */
export function erasureHashes(email: string, hash: KeyedHash["hash"]): string[] {
  const key = emailKey(email);
  const spellings = [
    key,
    key.replace(/(?<=@)[^@]+$/, domainToUnicode),
    email.trim().normalize("NFC").toLowerCase(),
  ].flatMap((spelling) => [spelling, `mailto:${spelling}`]);
  return [...new Set(spellings)].map((spelling) => hash("erased", spelling));
}
