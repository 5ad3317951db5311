import type { DocumentId } from "./documents";

const prefix = "experiment:";

export function experimentDocumentId(name: string): DocumentId {
  return `${prefix}${name}`;
}

/** Undefined for any other kind of document. */
export function experimentNameIn(id: string): string | undefined {
  return id.startsWith(prefix) ? id.slice(prefix.length) : undefined;
}
