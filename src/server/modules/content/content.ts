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

/** A document as it was once published. */
export interface Revision {
  /** Counts from 1. */
  number: number;
  body?: WrittenTree;
  restoredFrom?: number;
  createdAt: number;
}

/** What publishing this body would lead to. */
export interface Review extends DraftSite {
  /** What the launch check blocks, if the result is live. */
  blockers: Finding[];
  /** What the launch check says of the result and not of the present site, in either mode. */
  warnings: Finding[];
}

/** The drafts and revisions that the dashboard edits. */
export interface Content {
  /** A document that nobody has written yet reads as empty, at version 0. */
  read(id: DocumentId): Promise<ContentDocument>;
  /** The pages that have a draft or a revision. */
  listPages(): Promise<ContentDocument[]>;
  /** The document of the page at this address, or the empty one that a new page there gets. */
  readPage(path: string): Promise<ContentDocument>;
  /** The tests that have a draft or a revision, or that the file holds, by name. */
  listExperiments(): Promise<ContentDocument[]>;
  /** Makes each change whose `from` is still what the draft holds. Throws `DraftTooLarge`. */
  save(id: DocumentId, changes: readonly Change[]): Promise<SaveResult>;
  /** With the stored draft, or with `unsaved` in its place. */
  draftSite(id: DocumentId, unsaved?: WrittenTree): Promise<DraftSite>;
  /** This instance serves the result before the promise resolves. */
  publish(id: DocumentId, version: number): Promise<PublishResult>;
  /** Publishes just these changes, whatever else the draft holds, and makes them in the draft too. */
  publishOnly(id: DocumentId, changes: readonly Change[]): Promise<PublishResult>;
  /** Makes a variant its page's published entry, and ends the test. The revision is the page's. */
  publishVariant(name: string, variant: string): Promise<PublishResult>;
  /** Back to what is published. False if the draft is no longer this version. */
  discard(id: DocumentId, version: number): Promise<boolean>;
  review(id: DocumentId, body: WrittenTree | undefined): Promise<Review>;
  /** Newest first, from this number down. */
  listRevisions(id: DocumentId, from: number, limit: number): Promise<Revision[]>;
  /** What restoring a revision would publish. Number 0 is the document before its first. */
  readRestored(id: DocumentId, number: number): Promise<WrittenTree | undefined>;
  /** Publishes that as a new revision, unless another than `over` is published by now. */
  restore(id: DocumentId, number: number, over: number): Promise<PublishResult>;
  /** Serves what another instance has just published. It never fails, and waits only briefly. */
  catchUp(): Promise<void>;
  /** The built-in texts by key. */
  texts: ReadonlyMap<string, string>;
}
