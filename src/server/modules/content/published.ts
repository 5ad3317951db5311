import { existsSync } from "node:fs";
import type { DocumentId, WrittenTree } from "~/domain/content/documents";
import { siteTree } from "~/domain/content/page-documents";
import { openDatabase } from "~/server/platform/database/database";
import { refuseLostDatabase } from "~/server/platform/database/lost-database";
import { sqliteFile } from "~/server/platform/database/sqlite";
import type { Queries } from "~/server/platform/database/tables";
import type { Environment } from "~/server/platform/environment";
import { parseBody } from "./stored-documents";

/** Every document as it is published. */
export interface Published {
  /** The id of the newest revision of any document; empty before the first. */
  stamp: string;
  documents: ReadonlyMap<DocumentId, WrittenTree>;
}

export async function readStamp(db: Queries): Promise<string> {
  const latest = await db.selectFrom("latest_revision").select("revision_id").executeTakeFirst();
  return latest?.revision_id ?? "";
}

/** The stamp is read first, so a publish in between makes the result look outdated, never current. */
export async function readPublished(db: Queries): Promise<Published> {
  const stamp = await readStamp(db);
  const rows = await db
    .selectFrom("documents")
    .innerJoin("revisions", "revisions.id", "documents.revision_id")
    .select(["documents.id", "body"])
    .execute();
  const documents = rows.flatMap(({ id, body }) => {
    const parsed = parseBody(body);
    return parsed ? [[id, parsed] as const] : [];
  });
  return { stamp, documents: new Map(documents) };
}

/** What is published, shaped like the file. It makes no database, and migrates none. */
export async function loadPublished(environment: Environment): Promise<WrittenTree> {
  if (!environment.databaseUrl) {
    const path = sqliteFile(environment.dataDir);
    refuseLostDatabase(path);
    if (!existsSync(path)) return {};
  }
  const { read, close } = await openDatabase(environment, { asItIs: true });
  try {
    const tables = await read.introspection.getTables();
    if (!tables.some(({ name }) => name === "revisions")) return {};
    return siteTree((await readPublished(read)).documents);
  } finally {
    await close();
  }
}
