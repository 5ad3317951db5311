import type { DashboardRequest } from "~/dashboard/shell/request";
import type { WrittenTree } from "~/domain/content/documents";
import { startsWith } from "~/domain/content/trees";
import type { AdMatch } from "~/domain/site/page";
import type { Edited } from "./edited";
import type { Rendering } from "./messages";

/** A draft as visitors would get it, or as one ad shows it. Undefined if it makes no page. */
export async function renderDraft(
  { services, language }: DashboardRequest,
  edited: Edited,
  draft: WrittenTree,
  ad: Omit<AdMatch, "when"> = {},
): Promise<Rendering | undefined> {
  const { renderers, origin, environment } = services;
  const { site, mistakes, page, place } = await edited.resolve(draft);
  if (!page) return undefined;
  const context = {
    site,
    page: { ...page, ...ad },
    origin: origin(),
    now: Date.now(),
    counts: services.counts(),
    pixelIds: environment.pixelIds,
  };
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
