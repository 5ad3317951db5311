import type { DashboardRequest } from "~/dashboard/shell/request";
import type { DocumentId, WrittenTree } from "~/domain/content/documents";
import { pathIn, placeOf } from "~/domain/content/page-documents";
import { startsWith } from "~/domain/content/trees";
import type { AdMatch } from "~/domain/site/page";
import type { Rendering } from "./messages";

/** A draft as visitors would get it, or as one ad shows it. Undefined if it makes no page. */
export async function renderDraft(
  { services, language }: DashboardRequest,
  id: DocumentId,
  draft: WrittenTree,
  ad: Omit<AdMatch, "when"> = {},
): Promise<Rendering | undefined> {
  const { content, renderers, origin, environment } = services;
  const { site, mistakes } = await content.draftSite(id, draft);
  const page = site.findAny(pathIn(id, draft));
  if (!page) return undefined;
  const context = {
    site,
    page: { ...page, ...ad },
    origin: origin(),
    now: Date.now(),
    counts: services.counts(),
    pixelIds: environment.pixelIds,
  };
  const place = placeOf(id, draft);
  return {
    outline: renderers.outlinePage(context),
    kinds: renderers.sectionKinds(context),
    mistakes: mistakes.map(({ key, problem }) =>
      startsWith(key, place)
        ? { key: key.slice(place.length), problem: problem[language] }
        : { key: [], problem: `${key[1] ?? key[0]}: ${problem[language]}` },
    ),
  };
}
