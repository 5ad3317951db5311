import type { Change, DocumentId, Key, WrittenTree } from "~/domain/content/documents";
import type { Page } from "~/domain/site/page";
import type { DraftSite } from "~/server/modules/content";
import type { StoredDraft } from "./draft/draft-session";
import type { OpenVariant } from "./messages";

export interface ResolvedDraft extends DraftSite {
  /** Absent where the draft makes no page. */
  page?: Page;
  /** Where the draft's keys stand in those of the mistakes. */
  place: Key;
}

/** What the editor has open: a page, or a variant of one. To its script, both are a page's entry. */
export interface Edited {
  id: DocumentId;
  variant?: OpenVariant;
  /** The page's address while the draft is not published. */
  publishedPath: string;
  stored: StoredDraft;
  /** What the file sets. */
  locked: WrittenTree;
  /** The site with this entry in place of the stored one. */
  resolve(draft: WrittenTree): Promise<ResolvedDraft>;
  /** Makes the changes that do not clash with someone else's. Undefined once it has been removed. */
  save(changes: Change[]): Promise<StoredDraft | undefined>;
}
