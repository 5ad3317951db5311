import { createCipheriv, hash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "~/server/platform/database/database";
import { sweep } from "~/server/platform/database/sweep";
import type { Login } from "./logins";

/** How long a form counts as the same one, and how long a repeat waits for a server that died. */
const receiptMs = 2 * 60 * 1000;
const lookAgainMs = 100;

/**
 * Encrypts and decrypts alike. An outcome may hold a search for someone's name, which an erasure
 * would miss, so only the form that led to it can read it.
 */
function underKeyOf(form: string, bytes: Buffer): Buffer {
  const key = hash("sha256", `outcome ${form}`, "buffer");
  return createCipheriv("aes-256-ctr", key, Buffer.alloc(16)).update(bytes);
}

/** Returns the receipt of whoever came first, or nothing when that is us. */
function claim(
  database: Database,
  form_hash: string,
  login_hash: string,
): Promise<{ outcome: string | null } | undefined> {
  return database.write(async (transaction) => {
    const now = Date.now();
    const isOld = sql`created_at not between ${now - receiptMs} and ${now + receiptMs}`;
    // After another form, the same one again is meant: save, remove, go back and save.
    const isFollowed = sql`login_hash = ${login_hash} and form_hash <> ${form_hash} and outcome is not null`;
    await sweep(transaction, "form_receipts", sql`${isOld} or (${isFollowed})`);
    const isOurs = await transaction
      .insertInto("form_receipts")
      .values({ form_hash, login_hash, created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("form_hash")
      .executeTakeFirst();
    if (isOurs) return undefined;
    const first = transaction.selectFrom("form_receipts").where("form_hash", "=", form_hash);
    return (await first.select("outcome").executeTakeFirst()) ?? { outcome: null };
  });
}

export interface FormClaim {
  /** What the same form led to a moment ago. Without it, the caller carries the form out. */
  outcome?: string;
  /** Keeps the outcome for a repeat. Without one, a repeat is carried out afresh. */
  settle(outcome: string | undefined): Promise<void>;
}

/** Waits while the same form is being carried out, on this instance or another. */
export async function claimForm(
  database: Database,
  { token }: Pick<Login, "token">,
  form: string,
): Promise<FormClaim> {
  const [formHash, loginHash] = [hash("sha256", form), hash("sha256", `receipts ${token}`)];
  let first = await claim(database, formHash, loginHash);
  while (first?.outcome === null) {
    await sleep(lookAgainMs);
    first = await claim(database, formHash, loginHash);
  }
  return {
    outcome: first && underKeyOf(form, Buffer.from(first.outcome, "base64")).toString(),
    async settle(outcome): Promise<void> {
      await database.write(async (transaction) => {
        if (outcome === undefined) {
          await transaction.deleteFrom("form_receipts").where("form_hash", "=", formHash).execute();
          return;
        }
        const sealed = underKeyOf(form, Buffer.from(outcome)).toString("base64");
        await transaction
          .updateTable("form_receipts")
          .set({ outcome: sealed, created_at: Date.now() })
          .where("form_hash", "=", formHash)
          .execute();
      });
    },
  };
}
