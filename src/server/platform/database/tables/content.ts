import type { DocumentId } from "~/domain/content/documents";
import type { ChoiceQuestion } from "~/domain/reports/funnels";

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

/** A page as visitors got it, which they may still have open. It holds nothing personal. */
interface ShownPagesTable {
  /** A hash of the description. */
  id: string;
  path: string;
  /** A `ShownPage`, as JSON. */
  description: string;
  shown_at: number;
}

/** Every wording that a survey option has had. Those of one option share its number. */
interface SurveyWordingsTable {
  question: ChoiceQuestion;
  wording: string;
  option: number;
}

/** An upload. Only its renditions are kept. */
interface PicturesTable {
  hash: string;
  reference: string;
  /** Of the file that it came as. */
  name: string;
  uploaded_at: number;
}

export interface ContentTables {
  revisions: RevisionsTable;
  documents: DocumentsTable;
  /** One row, which every publish replaces and every instance watches. */
  latest_revision: { id: number; revision_id: string };
  shown_pages: ShownPagesTable;
  survey_wordings: SurveyWordingsTable;
  pictures: PicturesTable;
  picture_renditions: { hash: string; name: string; content: Uint8Array };
}
