import type { Change, DocumentId, WrittenTree } from "~/domain/content/documents";
import type { Finding } from "~/domain/launch-check/finding";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import type { Site } from "~/domain/site/site";

export interface ContentDocument {
  id: DocumentId;
  /** Absent until it is first published, and after a page has been removed. */
  published?: WrittenTree;
  /** What would be published now. It may hold mistakes, so that no typing is lost. */
  draft?: WrittenTree;
  /** What the file says of this document. Those keys win. */
  locked: WrittenTree;
  /** Rises with every save and publish. */
  version: number;
  /** The number of the published revision, or 0 before the first. */
  revision: number;
  /** From what is published to the draft. */
  changes: Change[];
}

export interface SaveResult {
  document: ContentDocument;
  /** The changes that were not made, because someone else had changed that value first. */
  conflicts: Change[];
}

/** The site as it would be with one draft published. Its mistakes are left out of it. */
export interface DraftSite {
  site: Site;
  mistakes: SettingsMistake[];
}

export type PublishResult =
  | { status: "published"; revision: number }
  /** The draft is no longer the version that was reviewed. */
  | { status: "outdated" }
  | { status: "refused"; mistakes: SettingsMistake[]; blockers: Finding[] };

/** The drafts and revisions that the dashboard edits. */
export interface Content {
  /** A document that nobody has written yet reads as empty, at version 0. */
  read(id: DocumentId): Promise<ContentDocument>;
  /** The pages that have a draft or a revision. */
  listPages(): Promise<ContentDocument[]>;
  /** The document of the page at this address, or the empty one that a new page there gets. */
  readPage(path: string): Promise<ContentDocument>;
  /** Makes each change whose `from` is still what the draft holds. */
  save(id: DocumentId, changes: readonly Change[]): Promise<SaveResult>;
  /** With the stored draft, or with `unsaved` in its place. */
  draftSite(id: DocumentId, unsaved?: WrittenTree): Promise<DraftSite>;
  /** This instance serves the result before the promise resolves. */
  publish(id: DocumentId, version: number): Promise<PublishResult>;
}
