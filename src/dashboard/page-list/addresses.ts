import type { DocumentId } from "~/domain/content/documents";

const withQuery = (path: string, query: Record<string, string>): string =>
  `${path}?${new URLSearchParams(query)}`;

export const listPath = "/admin/pages";
export const newPath = "/admin/pages/new";
export const optionsPath = "/admin/pages/options";
export const renamePath = "/admin/pages/rename";
export const removePath = "/admin/pages/remove";

export const linkTo = {
  editor: (page: string): string => withQuery("/admin/pages/edit", { page }),
  options: (page: string): string => withQuery(optionsPath, { page }),
  copy: (from: string): string => withQuery(newPath, { from }),
  adLink: (page: string): string => withQuery("/admin/campaigns/link", { page }),
  figures: (page: string, period: string): string => withQuery("/admin", { page, period }),
  review: (document: DocumentId): string => withQuery("/admin/publish", { document }),
  history: (document: DocumentId): string => withQuery("/admin/history", { document }),
};
