import type { DashboardRequest } from "~/dashboard/shell/request";
import { isLocked } from "~/domain/content/layers";
import { pathIn } from "~/domain/content/page-documents";
import { imageViews } from "~/domain/pictures/image-views";
import { marketOf, type Page } from "~/domain/site/page";
import type { ContentDocument } from "~/server/modules/content";
import type { StoredDraft } from "./draft/draft-session";
import type { EditorStart } from "./messages";
import { namedPlans, placeholderGroups } from "./placeholder-groups";
import { renderDraft } from "./render-draft";

export function storedDraft({ draft = {}, changes }: ContentDocument): StoredDraft {
  return { page: draft, isUnpublished: changes.length > 0 };
}

function standardOf(page: Page): EditorStart["standard"] {
  const { sections, headline, picture, title, description, sharePicture, ads, form } = page;
  return {
    ...{ sections, headline, picture, title, description, sharePicture, ads },
    indexable: page.indexable ?? false,
    source: form?.source,
    next: form?.next?.path,
    fields: form?.fields,
  };
}

/** All that the editor needs to open a document. Undefined if that holds no page. */
export async function editorStart(
  request: DashboardRequest,
  document: ContentDocument,
): Promise<EditorStart | undefined> {
  const { services, language, login } = request;
  const { id, draft = {}, locked } = document;
  const path = pathIn(id, draft);
  const { site } = await services.content.draftSite(id, { path, from: draft.from });
  const page = site.findAny(path);
  const rendering = await renderDraft(request, id, draft);
  if (!page || !rendering) return undefined;

  const { settings } = site;
  const market = marketOf(page);
  return {
    document: id,
    path,
    language,
    pageLanguage: page.language,
    token: login?.formToken ?? "",
    isDemo: services.isDemo,
    isOff: !site.find(path),
    share: {
      host: new URL(services.origin()).host,
      picture: imageViews(settings.images).share?.src ?? `/share/${page.language}.png`,
    },
    stored: storedDraft(document),
    locked: Object.fromEntries(Object.entries(locked).filter(([key]) => isLocked(locked, [key]))),
    standard: standardOf(page),
    placeholderGroups: placeholderGroups(settings, market, language),
    destinations: {
      pages: site.pages
        .filter((other) => other.path !== path && other.role !== "thank-you")
        .map((other) => other.path),
      checkouts: namedPlans(settings, market, language).map(({ id, label }) => ({
        path: `/go/${id}`,
        plan: label,
      })),
    },
    rendering,
  };
}
