import type { DocumentId } from "~/domain/content/documents";
import { pathIn, pathOf } from "~/domain/content/page-documents";
import type { Page, PageRole } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import type { ContentDocument } from "~/server/modules/content";
import { kindOf, type PageKind } from "./page-kind";

/** `new` has never been published, and `changed` has a draft beside what visitors see. */
export type PageState = "published" | "changed" | "new" | "removing" | "off";

export interface ListedPage {
  path: string;
  group: "own" | "campaign" | "service";
  state: PageState;
  headline?: string;
  kind?: PageKind;
  /** Absent until it is published. */
  page?: Page;
  /** The test that runs on it. */
  test?: string;
}

const serviceRoles: readonly (PageRole | undefined)[] = [
  "challenge-completion",
  "thank-you",
  "waiting-list",
  "prize-terms",
  "privacy",
  "terms",
  "company",
  "support",
];

function stateOf(site: Site, page: Page, document?: ContentDocument): PageState {
  if (document?.changes.length) return document.draft || !page.from ? "changed" : "removing";
  return site.find(page.path) ? "published" : "off";
}

function groupOf({ from, role }: Page): ListedPage["group"] {
  if (from) return "own";
  return serviceRoles.includes(role) ? "service" : "campaign";
}

/** The site's pages, and those that so far exist only as a draft. */
export function listPages(site: Site, documents: readonly ContentDocument[]): ListedPage[] {
  const byPath = new Map(
    documents
      .filter(({ draft, published }) => draft || published)
      .map((each) => [pathIn(each.id, each.published ?? each.draft), each]),
  );
  const drafts = [...byPath]
    .filter(([path]) => !site.findAny(path))
    .map(([path, { draft }]): ListedPage => {
      const headline = typeof draft?.headline === "string" ? draft.headline : undefined;
      const original = site.findAny(String(draft?.from));
      return { path, group: "own", state: "new", headline, kind: original && kindOf(original) };
    });
  const pages = site.allPages.map((page): ListedPage => {
    const { path, headline } = page;
    const state = stateOf(site, page, byPath.get(path));
    const test = site.experimentOn(path)?.name;
    return { path, group: groupOf(page), state, headline, kind: kindOf(page), page, test };
  });
  return [...drafts, ...pages];
}

/** The own pages that were removed, which their history can bring back. */
export function removedPages(
  site: Site,
  documents: readonly ContentDocument[],
): { path: string; document: DocumentId }[] {
  return documents
    .filter(({ revision, published, draft }) => revision > 0 && !published && !draft)
    .map((document) => ({ path: pathOf(document), document: document.id }))
    .filter(({ path }) => !site.findAny(path));
}
