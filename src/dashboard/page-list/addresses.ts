import { addressOf } from "~/dashboard/shell/address";
import { editorAddress } from "~/dashboard/shell/findings/finding-links";
import type { DocumentId } from "~/domain/content/documents";

export const listPath = "/admin/pages";
export const newPath = "/admin/pages/new";
export const optionsPath = "/admin/pages/options";
export const renamePath = "/admin/pages/rename";
export const removePath = "/admin/pages/remove";

export const linkTo = {
  editor: editorAddress,
  options: (page: string): string => addressOf(optionsPath, { page }),
  copy: (from: string): string => addressOf(newPath, { from }),
  adLink: (page: string): string => addressOf("/admin/campaigns/link", { page }),
  figures: (page: string, period: string): string => addressOf("/admin", { page, period }),
  review: (document: DocumentId): string => addressOf("/admin/publish", { document }),
  history: (document: DocumentId): string => addressOf("/admin/history", { document }),
};
