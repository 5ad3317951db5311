import { type ChangeGroup, changeGroups } from "~/dashboard/shell/changes/change-groups";
import { factsOf, privateContext, withLists } from "~/dashboard/shell/changes/compare-document";
import { pageVocabulary } from "~/dashboard/shell/changes/page-vocabulary";
import type { DashboardRequest } from "~/dashboard/shell/request";
import type { WrittenTree } from "~/domain/content/documents";
import { isSameValue } from "~/domain/content/trees";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";

/** An entry, and the page that it makes. */
export interface Version {
  entry: WrittenTree;
  page: Page;
}

/** What differs between two versions of one page, in the operator's words. */
export function differences(
  request: DashboardRequest,
  site: Site,
  [before, after]: [Version, Version],
): ChangeGroup[] {
  if (isSameValue(before.entry, after.entry)) return [];
  const { language } = request;
  const contexts = [after, before].map(({ page }) => privateContext(request, site, page));
  const facts = factsOf(request, contexts, site.findAny(after.page.from ?? after.page.path));
  return changeGroups({
    before: withLists(before.entry, before.page),
    after: withLists(after.entry, after.page),
    locked: {},
    vocabulary: pageVocabulary(facts, language),
    language,
  });
}
