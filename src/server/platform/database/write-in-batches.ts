import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "./database";
import { inChunks } from "./in-chunks";
import type { Queries } from "./tables";

const batchSize = 250;
/** The rest between two batches lets a running server take the write lock for its visitors. */
const restMs = 10;

/** Repeats work that changes at most `most` rows until it finds fewer, and returns the total. */
export async function writeInBatches(
  database: Database,
  work: (transaction: Queries, most: number) => Promise<number>,
  { size = batchSize, atMost = Infinity }: { size?: number; atMost?: number } = {},
): Promise<number> {
  for (let total = 0; ; await sleep(restMs)) {
    const changed = await database.write((transaction) => work(transaction, size));
    total += changed;
    if (changed < size || total >= atMost) return total;
  }
}

/** Works through a list in its order, one write for each batch, and returns what each gave. */
export async function writeListInBatches<Item, Result>(
  database: Database,
  items: Item[],
  work: (transaction: Queries, batch: Item[]) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const batch of inChunks(items, batchSize)) {
    results.push(await database.write((transaction) => work(transaction, batch)));
    if (batch.length === batchSize) await sleep(restMs);
  }
  return results;
}
