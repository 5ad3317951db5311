import type { DocumentId, WrittenTree } from "~/domain/content/documents";
import type { Queries } from "~/server/platform/database/tables";
import type { Revision } from "./content";

export interface StoredDocument {
  id: DocumentId;
  published?: WrittenTree;
  draft?: WrittenTree;
  version: number;
  /** The number of the published revision, or 0. */
  revision: number;
}

export function parseBody(json: string | null): WrittenTree | undefined {
  return json === null ? undefined : JSON.parse(json);
}

export function bodyJson(body: WrittenTree | undefined): string | null {
  return body === undefined ? null : JSON.stringify(body);
}

/** All documents, or just this one. */
export async function readDocuments(db: Queries, only?: DocumentId): Promise<StoredDocument[]> {
  const all = db
    .selectFrom("documents")
    .leftJoin("revisions", "revisions.id", "documents.revision_id")
    .select(["documents.id", "version", "draft", "body", "number"])
    .orderBy("documents.id");
  const rows = await (only ? all.where("documents.id", "=", only) : all).execute();
  return rows.map(({ id, version, draft, body, number }) => {
    const published = parseBody(body);
    const revision = number ?? 0;
    return {
      id,
      version,
      revision,
      published,
      draft: draft === body ? published : parseBody(draft),
    };
  });
}

export async function readDocument(db: Queries, id: DocumentId): Promise<StoredDocument> {
  const [stored] = await readDocuments(db, id);
  return stored ?? { id, version: 0, revision: 0 };
}

export async function listRevisions(
  db: Queries,
  id: DocumentId,
  from: number,
  limit: number,
): Promise<Revision[]> {
  const rows = await db
    .selectFrom("revisions")
    .selectAll()
    .where("document_id", "=", id)
    .where("number", "<=", from)
    .orderBy("number", "desc")
    .limit(limit)
    .execute();
  return rows.map((row) => ({
    number: row.number,
    body: parseBody(row.body),
    restoredFrom: row.restored_from ?? undefined,
    createdAt: row.created_at,
  }));
}

/** Writes the document's next version. False if someone else has written that one first. */
export async function replaceDocument(
  transaction: Queries,
  { id, version }: StoredDocument,
  values: { draft: string | null; revision_id?: string },
): Promise<boolean> {
  const next = { ...values, version: version + 1, updated_at: Date.now() };
  const written = await transaction
    .insertInto("documents")
    .values({ id, ...next })
    .onConflict((conflict) =>
      conflict.column("id").doUpdateSet(next).where("documents.version", "=", version),
    )
    .returning("id")
    .executeTakeFirst();
  return written !== undefined;
}
