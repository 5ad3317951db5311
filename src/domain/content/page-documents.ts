import type { DocumentId, Key, WrittenTree } from "./documents";
import { createMemo } from "./memo";

export type PageDocumentId = Exclude<DocumentId, "settings">;

export interface DocumentState {
  id: DocumentId;
  published?: WrittenTree;
  draft?: WrittenTree;
}

export function isDocumentId(id: string | undefined): id is DocumentId {
  return id === "settings" || /^page:\/[\w/-]{0,200}(~\d{1,4})?$/.test(id ?? "");
}

/** The address in this version of a page's document, or else the one that the page started with. */
export function pathIn(id: DocumentId, body: WrittenTree | undefined): string {
  return typeof body?.path === "string" ? body.path : id.replace(/^page:|~\d+$/g, "");
}

/** The address that a page has once its draft is published. */
export function pathOf({ id, draft, published }: DocumentState): string {
  return pathIn(id, draft ?? published);
}

/**
 * The document of the page at this address, in its draft or as published. Without one, it is the
 * id for a new document, which is numbered if a page that has since moved started here.
 */
export function pageDocumentId(path: string, pages: readonly DocumentState[]): PageDocumentId {
  const inUse = pages.filter(({ draft, published }) => draft || published);
  const found =
    inUse.find(({ id, published }) => published && pathIn(id, published) === path) ??
    inUse.find((page) => pathOf(page) === path);
  if (found && found.id !== "settings") return found.id;
  let id: PageDocumentId = `page:${path}`;
  const taken = new Set(inUse.map((page) => page.id));
  for (let number = 2; taken.has(id); number++) id = `page:${path}~${number}`;
  return id;
}

/** Where a document's keys stand in the file's shape. */
export function placeOf(id: DocumentId, body: WrittenTree | undefined): Key {
  return id === "settings" ? [] : ["pages", pathIn(id, body)];
}

const entries = createMemo<WrittenTree>();

function entryOf({ path: _, ...entry }: WrittenTree): WrittenTree {
  return entry;
}

/** The documents as one tree, shaped like the file. */
export function siteTree(documents: ReadonlyMap<DocumentId, WrittenTree>): WrittenTree {
  const { pages: _, ...settings } = documents.get("settings") ?? {};
  const pages = [...documents]
    .filter(([id]) => id !== "settings")
    .map(([id, body]) => [pathIn(id, body), entries(body, [], () => entryOf(body))] as const)
    .sort(([one], [other]) => (one < other ? -1 : 1));
  return pages.length > 0 ? { ...settings, pages: Object.fromEntries(pages) } : settings;
}
