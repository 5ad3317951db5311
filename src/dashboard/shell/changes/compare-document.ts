import type { DashboardRequest } from "~/dashboard/shell/request";
import type { WrittenTree } from "~/domain/content/documents";
import { pathIn } from "~/domain/content/page-documents";
import type { Page } from "~/domain/site/page";
import type { PageContext } from "~/domain/site/page-context";
import type { Site } from "~/domain/site/site";
import type { ContentDocument } from "~/server/modules/content";
import type { Comparison } from "./change-groups";
import { type PageFacts, pageVocabulary } from "./page-vocabulary";
import { settingsVocabulary } from "./settings-vocabulary";

/** For a page that the operator sees. It has no pixels, and the server does not expect its posts. */
export function privateContext(
  { services }: DashboardRequest,
  site: Site,
  page: Page,
): PageContext {
  const origin = site.settings.publicUrl ?? services.origin();
  return { site, page, origin, now: Date.now(), counts: services.counts(), pixelIds: {} };
}

/** A list that an entry leaves out is inherited, and that is what a written one differs from. */
export function withLists(body: WrittenTree, page: Page | undefined): WrittenTree {
  return {
    ...body,
    ...JSON.parse(
      JSON.stringify({
        fields: body.fields ?? page?.form?.fields,
        sections: body.sections ?? page?.sections,
      }),
    ),
  };
}

export function factsOf(
  request: DashboardRequest,
  contexts: PageContext[],
  inherited?: Page,
): PageFacts {
  const { renderers, content } = request.services;
  const [context] = contexts;
  const outline = context && renderers.outlinePage(context);
  const texts = outline?.sections.flatMap((section) => section.texts) ?? [];
  const { form, indexable = false } = inherited ?? {};
  return {
    kinds: contexts.flatMap((each) => renderers.sectionKinds(each)),
    standard: { ...outline?.standard, source: form?.source, next: form?.next?.path, indexable },
    standardText: (key) =>
      texts.find((text) => text.key === key)?.standard ??
      content.texts.get(`${context?.page.language}.${key}`),
  };
}

/** Sets what is published beside another body of the same document, which would give this site. */
export function compareDocument(
  request: DashboardRequest,
  { id, published, locked }: ContentDocument,
  { body, site }: { body: WrittenTree | undefined; site: Site },
): Comparison {
  const { language, services } = request;
  if (id === "settings") {
    const vocabulary = settingsVocabulary(services.content.texts, language);
    return { before: published ?? {}, after: body ?? {}, locked, vocabulary, language };
  }
  const [path, nextPath] = [pathIn(id, published), pathIn(id, body)];
  const [present, next] = [request.site.findAny(path), site.findAny(nextPath)];
  const original = request.site.findAny(String(body?.from ?? published?.from));
  const contexts = [
    ...(next ? [privateContext(request, site, next)] : []),
    ...[present ?? original].flatMap((page) =>
      page ? privateContext(request, request.site, page) : [],
    ),
  ];
  const inherited = original ?? (published ? undefined : present);
  return {
    before: withLists({ ...published, path: present && path }, present ?? original),
    after: withLists(
      { ...body, path: body || next ? nextPath : undefined },
      next ?? present ?? original,
    ),
    locked,
    vocabulary: pageVocabulary(factsOf(request, contexts, inherited), language),
    language,
  };
}
