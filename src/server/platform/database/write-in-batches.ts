import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database";
import type { Queries } from "./tables";

/**
 * Repeats work that changes at most `most` rows until it finds fewer, and returns the total.
 * The rests let a running server take the write lock for its visitors.
 */
export async function writeInBatches(
  database: Database,
  work: (transaction: Queries, most: number) => Promise<number>,
  { size = 250, atMost = Infinity }: { size?: number; atMost?: number } = {},
): Promise<number> {
  for (let total = 0; ; await sleep(10)) {
    const changed = await database.write((transaction) => work(transaction, size));
    total += changed;
    if (changed < size || total >= atMost) return total;
  }
}
