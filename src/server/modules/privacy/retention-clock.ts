import type { Queries } from "~/server/platform/database/tables";

const dayMs = 24 * 60 * 60 * 1000;

/** The server looks every ten minutes, so a longer gap than this is a jump, or a long stop. */
const jumpMs = 2 * dayMs;
const believedAfterMs = dayMs;

/**
 * The time that removal by age goes by. After a jump ahead that stays the last time before it, until
 * the clock is put right or has kept to its new time for a day. It is stored, to outlast a restart.
 */
export async function trustedTime(transaction: Queries, now: number): Promise<number> {
  const known = await transaction.selectFrom("retention_clock").selectAll().executeTakeFirst();
  let clock: { trusted_at: number; jumped_at: number | null } = {
    trusted_at: now,
    jumped_at: null,
  };
  if (known && now - known.trusted_at >= jumpMs) {
    const sinceJump = now - (known.jumped_at ?? 0);
    const isNewJump = sinceJump < 0 || sinceJump >= jumpMs;
    if (isNewJump) clock = { trusted_at: known.trusted_at, jumped_at: now };
    else if (sinceJump < believedAfterMs) return known.trusted_at;
  }
  await transaction
    .insertInto("retention_clock")
    .values({ id: 1, ...clock })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(clock))
    .execute();
  return clock.trusted_at;
}
