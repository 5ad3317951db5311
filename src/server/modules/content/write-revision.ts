import { randomUUID } from "node:crypto";
import type { WrittenTree } from "~/domain/content/documents";
import type { Database } from "~/server/platform/database/database";
import type { Queries } from "~/server/platform/database/tables";
import { readStamp } from "./published";
import { bodyJson, readDocument, replaceDocument, type StoredDocument } from "./stored-documents";

export interface NewRevision {
  body: WrittenTree | undefined;
  /** The draft that remains afterwards. */
  draft: WrittenTree | undefined;
  restoredFrom?: number;
}

class Overtaken extends Error {}

async function replaceStamp(transaction: Queries, stamp: string, id: string): Promise<boolean> {
  const written = await transaction
    .insertInto("latest_revision")
    .values({ id: 1, revision_id: id })
    .onConflict((conflict) =>
      conflict
        .column("id")
        .doUpdateSet({ revision_id: id })
        .where("latest_revision.revision_id", "=", stamp),
    )
    .returning("id")
    .executeTakeFirst();
  return written !== undefined;
}

/**
 * Publishes a revision that was checked against the site at `stamp`. False, with nothing written,
 * if anything was published or this draft was saved since.
 */
export async function writeRevision(
  database: Database,
  document: StoredDocument,
  { body, draft, restoredFrom }: NewRevision,
  stamp: string,
): Promise<boolean> {
  const id = randomUUID();
  try {
    await database.write(async (transaction) => {
      if (!(await replaceStamp(transaction, stamp, id))) throw new Overtaken();
      await transaction
        .insertInto("revisions")
        .values({
          id,
          document_id: document.id,
          number: document.revision + 1,
          body: bodyJson(body),
          restored_from: restoredFrom ?? null,
          created_at: Date.now(),
        })
        .execute();
      const values = { draft: bodyJson(draft), revision_id: id };
      if (!(await replaceDocument(transaction, document, values))) throw new Overtaken();
    });
    return true;
  } catch (error) {
    if (error instanceof Overtaken) return false;
    throw error;
  }
}

/** Gives a database that has never published settings these, unchecked. */
export async function seedSettings(database: Database, body: WrittenTree): Promise<void> {
  const stored = await readDocument(database.read, "settings");
  if (stored.revision > 0) return;
  await writeRevision(database, stored, { body, draft: body }, await readStamp(database.read));
}
