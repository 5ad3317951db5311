import type { DashboardRequest } from "~/dashboard/shell/request";
import type { Change } from "~/domain/content/documents";
import { pathIn, pathOf, placeOf } from "~/domain/content/page-documents";
import type { ContentDocument } from "~/server/modules/content";
import type { StoredDraft } from "./draft/draft-session";
import type { Edited, ResolvedDraft } from "./edited";

function storedDraft({ draft = {}, changes }: ContentDocument): StoredDraft {
  return { page: draft, isUnpublished: changes.length > 0 };
}

/** Saving part of a page that someone has removed would leave a draft that makes no page. */
function isRemoved(
  { site }: DashboardRequest,
  document: ContentDocument,
  changes: Change[],
): boolean {
  if (document.draft?.from || document.locked.from) return false;
  if (changes.some(({ key, to }) => key[0] === "from" && to)) return false;
  return document.published?.from !== undefined || !site.findAny(pathOf(document));
}

export function editedPage(request: DashboardRequest, document: ContentDocument): Edited {
  const { content } = request.services;
  const { id, published, locked } = document;
  return {
    ...{ id, locked },
    publishedPath: pathIn(id, published),
    stored: storedDraft(document),
    async resolve(draft): Promise<ResolvedDraft> {
      const { site, mistakes } = await content.draftSite(id, draft);
      return { site, mistakes, page: site.findAny(pathIn(id, draft)), place: placeOf(id, draft) };
    },
    async save(changes): Promise<StoredDraft | undefined> {
      if (isRemoved(request, document, changes)) return undefined;
      return storedDraft(
        changes.length > 0 ? (await content.save(id, changes)).document : document,
      );
    },
  };
}
