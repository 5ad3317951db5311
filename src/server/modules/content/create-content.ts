import { diffTrees, mergeChanges } from "~/domain/content/changes";
import type { Change, DocumentId } from "~/domain/content/documents";
import { isDocumentId, pageDocumentId, placeOf } from "~/domain/content/page-documents";
import { isSameValue, treeAt } from "~/domain/content/trees";
import type { Finding } from "~/domain/launch-check/finding";
import type { Site } from "~/domain/site/site";
import { checkSettings, type LayeredSite } from "~/server/modules/settings";
import type { Services } from "~/server/platform/services";
import { checkDraft } from "./check-draft";
import type { Content, ContentDocument, PublishResult, SaveResult } from "./content";
import type { PublishedFollower } from "./follow-published";
import {
  bodyJson,
  readDocument,
  readDocuments,
  replaceDocument,
  type StoredDocument,
} from "./stored-documents";
import { type NewRevision, writeRevision } from "./write-revision";

interface ContentSources extends Pick<Services, "database" | "environment"> {
  layers: LayeredSite;
  published: PublishedFollower;
}

export function createContent(sources: ContentSources): Content {
  const { database, environment, layers, published } = sources;

  function describe(stored: StoredDocument): ContentDocument {
    const place = placeOf(stored.id, stored.draft ?? stored.published);
    const { pages: _, ...locked } = treeAt(layers.fileValues(), place);
    return { ...stored, locked, changes: diffTrees(stored.published, stored.draft) };
  }

  async function listPages(): Promise<ContentDocument[]> {
    const stored = await readDocuments(database.read);
    return stored
      .filter(({ id, draft, revision }) => id !== "settings" && (draft || revision > 0))
      .map(describe);
  }

  async function save(id: DocumentId, changes: readonly Change[]): Promise<SaveResult> {
    if (!isDocumentId(id)) throw new Error("A draft was saved under a malformed id");
    for (;;) {
      const stored = await readDocument(database.read, id);
      const { tree: draft, conflicts } = mergeChanges(stored.draft, changes);
      if (isSameValue(draft, stored.draft)) return { document: describe(stored), conflicts };
      const values = { draft: bodyJson(draft) };
      if (await database.write((transaction) => replaceDocument(transaction, stored, values))) {
        return { document: describe({ ...stored, draft, version: stored.version + 1 }), conflicts };
      }
    }
  }

  /** A destination that cannot be sent to stops a start in either mode. */
  function blockersOf(site: Site): Finding[] {
    const { blockers } = checkSettings(site, environment);
    return blockers.filter(
      ({ topic }) => site.settings.mode === "live" || topic === "destinations",
    );
  }

  /** The checks run outside the transaction, which would hold up leads, and so may have to run again. */
  async function release(
    id: DocumentId,
    choose: (stored: StoredDocument) => NewRevision | undefined,
  ): Promise<PublishResult> {
    for (;;) {
      const before = await published.refresh();
      const stored = await readDocument(database.read, id);
      const revision = choose(stored);
      if (!revision) return { status: "outdated" };
      if (isSameValue(revision.body, stored.published)) {
        return { status: "published", revision: stored.revision };
      }
      const { site, mistakes } = checkDraft({ id, body: revision.body }, before, layers);
      const blockers = blockersOf(site);
      if (mistakes.length + blockers.length > 0) return { status: "refused", mistakes, blockers };
      if (await writeRevision(database, stored, revision, before.stamp)) {
        await published.refresh();
        return { status: "published", revision: stored.revision + 1 };
      }
    }
  }

  return {
    read: async (id) => describe(await readDocument(database.read, id)),
    listPages,
    async readPage(path): Promise<ContentDocument> {
      const pages = await listPages();
      const id = pageDocumentId(path, pages);
      return describe(await readDocument(database.read, id));
    },
    save,
    async draftSite(id, unsaved): ReturnType<Content["draftSite"]> {
      const body = unsaved ?? (await readDocument(database.read, id)).draft;
      return checkDraft({ id, body }, await published.refresh(), layers);
    },
    publish: (id, version) =>
      release(id, ({ draft, version: held }) =>
        held === version ? { body: draft, draft } : undefined,
      ),
  };
}
