import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { dayMs } from "~/domain/time/calendar";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { writeInBatches } from "~/server/platform/database/write-in-batches";
import { fileBuffer } from "~/server/platform/file-buffer";

// An uploaded file waits in the database, where every instance finds it, until it is imported.

export interface PendingImport {
  id: string;
  name: string;
  size: number;
  created_at: number;
}

/** Small enough that a visitor's lead hardly waits for one to be written. */
const partBytes = 256 * 1024;
const mostPending = 5;
const longestName = 200;

/** The most recent first. */
export function listImports(db: Queries): Promise<PendingImport[]> {
  return db.selectFrom("spend_imports").selectAll().orderBy("created_at", "desc").execute();
}

export function findImport(db: Queries, id: string): Promise<PendingImport | undefined> {
  return db.selectFrom("spend_imports").selectAll().where("id", "=", id).executeTakeFirst();
}

async function discardImport(database: Database, id: string): Promise<void> {
  await writeInBatches(
    database,
    async (transaction, most) => {
      const parts = transaction
        .selectFrom("spend_import_parts")
        .select("start")
        .where("import_id", "=", id);
      const { numDeletedRows } = await transaction
        .deleteFrom("spend_import_parts")
        .where("import_id", "=", id)
        .where("start", "in", parts.limit(most))
        .executeTakeFirstOrThrow();
      return Number(numDeletedRows);
    },
    { size: 1 },
  );
  await database.write((transaction) =>
    transaction.deleteFrom("spend_imports").where("id", "=", id).execute(),
  );
}

/**
 * Also discards earlier uploads under its name, as a double tap or a corrected file leaves them.
 * They would go on saying that this file has not been imported.
 */
export async function closeImport(database: Database, pending: PendingImport): Promise<void> {
  for (const { id, name, created_at } of await listImports(database.read)) {
    if (name === pending.name && created_at <= pending.created_at)
      await discardImport(database, id);
  }
}

/** Discards the files that have waited a day, and all but the most recent few. */
export async function discardOldImports(database: Database): Promise<void> {
  for (const [index, { id, created_at }] of (await listImports(database.read)).entries()) {
    if (index >= mostPending || Date.now() - created_at > dayMs) await discardImport(database, id);
  }
}

export async function keepImport(
  database: Database,
  name: string,
  bytes: Buffer,
): Promise<PendingImport> {
  const pending = {
    id: randomUUID(),
    name: name.slice(0, longestName),
    size: bytes.length,
    created_at: Date.now(),
  };
  await database.write((transaction) =>
    transaction.insertInto("spend_imports").values(pending).execute(),
  );
  for (let start = 0; start < bytes.length; start += partBytes) {
    const part = {
      import_id: pending.id,
      start,
      content: bytes.subarray(start, start + partBytes),
    };
    await database.write((transaction) =>
      transaction.insertInto("spend_import_parts").values(part).execute(),
    );
    await sleep(1);
  }
  await discardOldImports(database);
  return pending;
}

/** Undefined if a part is missing, as after a crash during the upload. */
export async function loadImport(
  db: Queries,
  { id, size }: PendingImport,
): Promise<Buffer | undefined> {
  const bytes = fileBuffer(size);
  for (let start = 0; start < size; start += partBytes) {
    const part = await db
      .selectFrom("spend_import_parts")
      .select("content")
      .where("import_id", "=", id)
      .where("start", "=", start)
      .executeTakeFirst();
    if (!part) return undefined;
    bytes.set(part.content, start);
    await sleep(1);
  }
  return bytes;
}
