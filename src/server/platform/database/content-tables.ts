import type { DocumentId } from "~/domain/content/documents";

/** A document as it was once published. It never changes. */
interface RevisionsTable {
  id: string;
  document_id: DocumentId;
  /** Counts from 1 for each document. */
  number: number;
  /** JSON. Null where a page was removed, or everything went back to its default. */
  body: string | null;
  restored_from: number | null;
  created_at: number;
}

interface DocumentsTable {
  id: DocumentId;
  version: number;
  /** JSON, the same as the published body while nothing waits. */
  draft: string | null;
  /** The revision that is published. */
  revision_id: string | null;
  updated_at: number;
}

export interface ContentTables {
  revisions: RevisionsTable;
  documents: DocumentsTable;
  /** One row, which every publish replaces and every instance watches. */
  latest_revision: { id: number; revision_id: string };
}
