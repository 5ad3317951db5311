import { type AccessVerdict, lockoutMs } from "~/domain/site/access";
import { sweep } from "./database/sweep";
import type { Queries } from "./database/tables";

/** A count of wrong guesses, and how many it takes before a lockout. */
export interface Allowance {
  key: string;
  attempts: number;
}

export type Refusal = Extract<AccessVerdict, { status: "empty" | "wrong" | "locked" }>;

const lockedUntil = (end: number): Refusal => ({
  status: "locked",
  waitSeconds: Math.ceil((end - Date.now()) / 1000),
});

export async function findLockout(
  db: Queries,
  allowances: Allowance[],
): Promise<Refusal | undefined> {
  for (const { key, attempts } of allowances) {
    const lockout = await db
      .selectFrom("access_failures")
      .select("expires_at")
      .where("address_hash", "=", key)
      .where("failures", ">=", attempts)
      .where("expires_at", ">", Date.now())
      .executeTakeFirst();
    if (lockout) return lockedUntil(lockout.expires_at);
  }
  return undefined;
}

/** Counts a guess before judging it, so that guesses sent together get no extra turns. */
export async function judgeGuess(
  transaction: Queries,
  allowances: Allowance[],
  isRight: () => Promise<boolean>,
): Promise<Refusal | undefined> {
  const expires_at = Date.now() + lockoutMs;
  await sweep(transaction, "access_failures");
  let attemptsLeft = Number.POSITIVE_INFINITY;
  for (const { key, attempts } of allowances) {
    const counted = await transaction
      .insertInto("access_failures")
      .values({ address_hash: key, failures: 1, expires_at })
      .onConflict((conflict) =>
        conflict
          .column("address_hash")
          .doUpdateSet((row) => ({ failures: row("access_failures.failures", "+", 1), expires_at }))
          .where("access_failures.failures", "<", attempts),
      )
      .returning("failures")
      .executeTakeFirst();
    if (!counted) return (await findLockout(transaction, allowances)) ?? lockedUntil(expires_at);
    attemptsLeft = Math.min(attemptsLeft, attempts - counted.failures);
  }
  if (!(await isRight())) {
    return attemptsLeft > 0 ? { status: "wrong", attemptsLeft } : lockedUntil(expires_at);
  }
  const keys = allowances.map(({ key }) => key);
  await transaction.deleteFrom("access_failures").where("address_hash", "in", keys).execute();
  return undefined;
}
