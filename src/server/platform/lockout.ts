import { type AccessVerdict, accessAttempts, lockoutMs } from "~/domain/site/access";
import type { Queries } from "./database/tables";

export async function findLockout(
  db: Queries,
  addressHash: string,
): Promise<AccessVerdict | undefined> {
  const now = Date.now();
  const lock = await db
    .selectFrom("access_failures")
    .select("expires_at")
    .where("address_hash", "=", addressHash)
    .where("failures", ">=", accessAttempts)
    .where("expires_at", ">", now)
    .executeTakeFirst();
  return lock && { status: "locked", waitSeconds: Math.ceil((lock.expires_at - now) / 1000) };
}

/** Looks and counts in one transaction, so that guesses sent together get no extra turns. */
export async function judgeAttempt(
  transaction: Queries,
  addressHash: string,
  isRight: boolean,
): Promise<AccessVerdict> {
  const now = Date.now();
  await transaction.deleteFrom("access_failures").where("expires_at", "<=", now).execute();
  const lockout = await findLockout(transaction, addressHash);
  if (lockout) return lockout;

  if (isRight) {
    await transaction
      .deleteFrom("access_failures")
      .where("address_hash", "=", addressHash)
      .execute();
    return { status: "granted" };
  }

  const expiry = { expires_at: now + lockoutMs };
  const { failures } = await transaction
    .insertInto("access_failures")
    .values({ address_hash: addressHash, failures: 1, ...expiry })
    .onConflict((conflict) =>
      conflict
        .column("address_hash")
        .doUpdateSet((row) => ({ failures: row("access_failures.failures", "+", 1), ...expiry })),
    )
    .returning("failures")
    .executeTakeFirstOrThrow();
  return failures < accessAttempts
    ? { status: "wrong", attemptsLeft: accessAttempts - failures }
    : { status: "locked", waitSeconds: lockoutMs / 1000 };
}
