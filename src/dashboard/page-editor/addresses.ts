import { addressOf } from "~/dashboard/shell/address";
import { testLinks } from "~/dashboard/shell/test-links";
import type { EditorStart } from "./messages";

const listPath = "/admin/pages";
export const editorPath = "/admin/pages/edit";
export const draftPath = "/admin/pages/edit/draft";
export const renderingPath = "/admin/pages/edit/rendering";

/** The editor's own address, and the screens that it leads to. */
export function editorLinks(
  { document, variant }: Pick<EditorStart, "document" | "variant">,
  page: string,
): Record<"own" | "back" | "preview" | "history" | "publish", string> {
  const shown: Record<string, string> = variant ? { variant: variant.name } : { page };
  return {
    own: addressOf(editorPath, variant ? { test: variant.test, ...shown } : shown),
    back: variant ? testLinks.setup(variant.test) : listPath,
    preview: addressOf("/admin/preview", { document, ...shown }),
    history: addressOf("/admin/history", { document }),
    publish: addressOf("/admin/publish", { document }),
  };
}
