import type { DashboardLanguage } from "~/dashboard/shell/language";
import type { DashboardRequest } from "~/dashboard/shell/request";
import type { WrittenTree } from "~/domain/content/documents";
import { experimentNameIn } from "~/domain/content/experiment-documents";
import { isLocked, mergeLayers } from "~/domain/content/layers";
import { treeAt } from "~/domain/content/trees";
import { writtenVariantNames } from "~/domain/experiments/entry";
import { layOver } from "~/domain/experiments/variant-entry";
import { readNumber } from "~/domain/settings/spellings";
import type { Page } from "~/domain/site/page";
import type { Site } from "~/domain/site/site";
import { fill } from "~/domain/text/copy";
import type { ContentDocument } from "~/server/modules/content";
import { type ChangeGroup, type ChangeRow, changeGroups } from "./change-groups";
import { factsOf, privateContext, withLists } from "./compare-document";
import { changesCopy } from "./copy";
import { pageVocabulary } from "./page-vocabulary";
import { showPlainly } from "./vocabulary";

/** A test's document, and the site that it gives. */
interface Version {
  body: WrittenTree | undefined;
  site: Site;
}

function splitOf(test: WrittenTree, language: DashboardLanguage): string {
  const names = writtenVariantNames(test);
  const weights = names.map(
    (name) => readNumber(String(treeAt(test, ["variants", name]).weight ?? 1)) ?? 1,
  );
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });
  return names
    .map((name, at) => `${name}: ${percent.format((weights[at] ?? 0) / total)}`)
    .join("\n");
}

/** What a test says as a whole, as the operator reads it. */
function outlineOf(test: WrittenTree, language: DashboardLanguage): Record<string, string> {
  if (test.page === undefined) return {};
  const { page, goal = "lead", status = "running" } = test;
  return {
    page: String(page),
    goal: showPlainly(["goal"], goal, language).text,
    status: showPlainly(["status"], status, language).text,
    order: splitOf(test, language),
  };
}

function outlineRows(
  tests: WrittenTree[],
  locked: WrittenTree,
  language: DashboardLanguage,
): ChangeRow[] {
  const [before = {}, after = {}] = tests.map((test) => outlineOf(test, language));
  return Object.entries(changesCopy[language].testNames).flatMap(([key, label]) => {
    if (before[key] === after[key]) return [];
    const [from, to] = [before[key], after[key]].map((text) => (text ? { text } : undefined));
    return { label, before: from, after: to, isLocked: isLocked(locked, [key]) };
  });
}

/** What changes in a test. A new variant is set beside its page, and any other beside its last version. */
export async function experimentChanges(
  request: DashboardRequest,
  { id, published, locked }: ContentDocument,
  { body, site }: Version,
): Promise<ChangeGroup[]> {
  const { language, services } = request;
  const copy = changesCopy[language];
  const [before, after] = [mergeLayers(locked, published ?? {}), mergeLayers(locked, body ?? {})];
  const [earlier, names] = [writtenVariantNames(before), writtenVariantNames(after)];
  const rows = outlineRows([before, after], locked, language);
  const groups: ChangeGroup[] = rows.length > 0 ? [{ heading: copy.test, rows }] : [];
  const page = site.findAny(String(after.page));
  if (!page) return groups;
  const document = await services.content.readPage(page.path);
  const entry = mergeLayers(document.published ?? {}, document.locked);
  const pageOf = (variant: string, { experiments }: Site): Page =>
    experiments
      .find(({ name }) => name === experimentNameIn(id))
      ?.variants.find(({ name }) => name === variant)?.page ?? page;

  for (const name of names) {
    const [present, next] = [pageOf(name, request.site), pageOf(name, site)];
    const contexts = [
      privateContext(request, site, next),
      privateContext(request, request.site, present),
    ];
    const shown = (test: WrittenTree): WrittenTree =>
      layOver(entry, treeAt(test, ["variants", name]));
    const changes = changeGroups({
      before: withLists(shown(before), present),
      after: withLists(shown(after), next),
      locked: treeAt(locked, ["variants", name]),
      vocabulary: pageVocabulary(
        factsOf(request, contexts, site.findAny(page.from ?? page.path)),
        language,
      ),
      language,
    });
    const heading = fill(name === names[0] ? copy.control : copy.variant, { name });
    if (changes.length === 0 && !earlier.includes(name)) {
      groups.push({
        heading,
        rows: [{ label: copy.page, after: { text: copy.asItIs }, isLocked: false }],
      });
    }
    for (const group of changes) {
      groups.push({
        ...group,
        heading: group.heading === copy.page ? heading : `${heading} › ${group.heading}`,
      });
    }
  }
  const removed = earlier.filter((name) => !names.includes(name));
  return [
    ...groups,
    ...removed.map(
      (name): ChangeGroup => ({
        heading: fill(copy.variant, { name }),
        status: "removed",
        rows: [],
      }),
    ),
  ];
}
