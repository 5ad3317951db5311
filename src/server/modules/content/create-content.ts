import { setTimeout } from "node:timers/promises";
import { applyChanges, diffTrees, mergeChanges } from "~/domain/content/changes";
import type { Change, DocumentId, WrittenTree } from "~/domain/content/documents";
import { experimentDocumentId, experimentNameIn } from "~/domain/content/experiment-documents";
import {
  isDocumentId,
  isPageDocumentId,
  pageDocumentId,
  placeOf,
} from "~/domain/content/page-documents";
import { draftAfterRestore, restoredBody } from "~/domain/content/restoring";
import { isSameValue, treeAt } from "~/domain/content/trees";
import { checkDraft, DraftTooLarge, isTooLarge } from "./check-draft";
import type { Content, ContentDocument, PublishResult, SaveResult } from "./content";
import { publishVariant } from "./publish-variant";
import { type ContentSources, release, reviewDraft } from "./release";
import {
  bodyJson,
  listRevisions,
  readDocument,
  readDocuments,
  replaceDocument,
  type StoredDocument,
} from "./stored-documents";

const catchUpMs = 500;

export function createContent(sources: ContentSources): Content {
  const { database, layers, published } = sources;

  function describe(stored: StoredDocument): ContentDocument {
    const place = placeOf(stored.id, stored.draft ?? stored.published);
    const { pages: _, experiments: __, ...locked } = treeAt(layers.file().values, place);
    return { ...stored, locked, changes: diffTrees(stored.published, stored.draft) };
  }

  async function listPages(): Promise<ContentDocument[]> {
    const stored = await readDocuments(database.read);
    return stored
      .filter(({ id, draft, revision }) => isPageDocumentId(id) && (draft || revision > 0))
      .map(describe);
  }

  async function listExperiments(): Promise<ContentDocument[]> {
    const inFile = Object.keys(treeAt(layers.file().values, ["experiments"]));
    const stored = (await readDocuments(database.read)).filter(
      ({ id, draft, revision }) => experimentNameIn(id) !== undefined && (draft || revision > 0),
    );
    const others = inFile
      .map(experimentDocumentId)
      .filter((id) => !stored.some((one) => one.id === id));
    const unwritten = await Promise.all(others.map((id) => readDocument(database.read, id)));
    return [...stored, ...unwritten]
      .sort((one, other) => (one.id < other.id ? -1 : 1))
      .map(describe);
  }

  async function save(id: DocumentId, changes: readonly Change[]): Promise<SaveResult> {
    if (!isDocumentId(id)) throw new Error("A draft was saved under a malformed id");
    for (;;) {
      const stored = await readDocument(database.read, id);
      const { tree: draft, conflicts } = mergeChanges(stored.draft, changes);
      if (isSameValue(draft, stored.draft)) return { document: describe(stored), conflicts };
      if (isTooLarge(draft)) throw new DraftTooLarge();
      const values = { draft: bodyJson(draft) };
      if (await database.write((transaction) => replaceDocument(transaction, stored, values))) {
        return { document: describe({ ...stored, draft, version: stored.version + 1 }), conflicts };
      }
    }
  }

  async function discard(id: DocumentId, version: number): Promise<boolean> {
    const stored = await readDocument(database.read, id);
    if (isSameValue(stored.draft, stored.published)) return true;
    const values = { draft: bodyJson(stored.published) };
    return (
      stored.version === version &&
      database.write((transaction) => replaceDocument(transaction, stored, values))
    );
  }

  async function readRestored(id: DocumentId, number: number): Promise<WrittenTree | undefined> {
    const [earlier] = await listRevisions(database.read, id, number, 1);
    return restoredBody(await readDocument(database.read, id), earlier?.body);
  }

  return {
    read: async (id) => describe(await readDocument(database.read, id)),
    listPages,
    listExperiments,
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
      release(sources, id, ({ draft, version: held }) =>
        held === version ? { body: draft, draft } : undefined,
      ),
    publishOnly: (id, changes) =>
      release(sources, id, (stored) => ({
        body: applyChanges(stored.published, changes),
        draft: applyChanges(stored.draft, changes),
      })),
    publishVariant: (name, variant) => publishVariant(sources, name, variant),
    discard,
    review: async (id, body) => reviewDraft({ id, body }, await published.refresh(), sources),
    listRevisions: (id, from, limit) => listRevisions(database.read, id, from, limit),
    readRestored,
    async restore(id, number, over): Promise<PublishResult> {
      const body = await readRestored(id, number);
      return release(sources, id, (stored) =>
        stored.revision === over
          ? { body, draft: draftAfterRestore(stored, body), restoredFrom: number }
          : undefined,
      );
    },
    async catchUp(): Promise<void> {
      const patience = setTimeout(catchUpMs, undefined, { ref: false });
      await Promise.race([published.refresh().catch(() => {}), patience]);
    },
    texts: layers.texts,
  };
}
