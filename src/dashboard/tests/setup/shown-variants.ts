import type { ChangeGroup } from "~/dashboard/shell/changes/change-groups";
import type { DashboardRequest } from "~/dashboard/shell/request";
import { publishedEntry, type WrittenTest } from "~/dashboard/shell/written-test";
import { differences, type Version } from "~/dashboard/tests/differences";
import { isSameValue, startsWith, treeAt, valueAt } from "~/domain/content/trees";
import { layOver } from "~/domain/experiments/variant-entry";
import { readNumber } from "~/domain/settings/spellings";
import type { Page } from "~/domain/site/page";
import type { DraftSite } from "~/server/modules/content";

export interface ShownVariant {
  name: string;
  weight: number;
  share: number;
  /** How it differs from the control, or the control from the page. */
  groups: ChangeGroup[];
  /** An earlier variant that shows just the same. */
  sameAs?: string;
  problems: string[];
}

function weightOf({ entry }: WrittenTest, variant: string): number {
  return readNumber(String(valueAt(entry, ["variants", variant, "weight"]) ?? 1)) || 1;
}

/** The page as it is, and then each variant. None where the page is gone. */
async function readVersions(
  request: DashboardRequest,
  test: WrittenTest,
  { site }: DraftSite,
): Promise<Version[]> {
  const page = site.findAny(test.path);
  if (!page) return [];
  const entry = publishedEntry(await request.services.content.readPage(test.path));
  const resolved = site.experiments.find(({ name }) => name === test.name)?.variants;
  const pageOf = (variant: string): Page =>
    resolved?.find(({ name }) => name === variant)?.page ?? page;
  const variants = test.variants.map((name) => ({
    entry: layOver(entry, treeAt(test.entry, ["variants", name])),
    page: pageOf(name),
  }));
  return [{ entry, page }, ...variants];
}

export async function showVariants(
  request: DashboardRequest,
  test: WrittenTest,
  draft: DraftSite,
): Promise<ShownVariant[]> {
  const [plain, ...versions] = await readVersions(request, test, draft);
  const total = test.variants.reduce((sum, name) => sum + weightOf(test, name), 0);
  return test.variants.map((name, at) => {
    const [base, own] = [at === 0 ? plain : versions[0], versions[at]];
    const groups = base && own ? differences(request, draft.site, [base, own]) : [];
    const twin = versions.findIndex(({ entry }) => isSameValue(entry, own?.entry));
    const first = groups.length === 0 ? 0 : twin;
    const problems = draft.mistakes
      .filter(({ key }) => startsWith(key, ["experiments", test.name, "variants", name]))
      .map(({ problem }) => problem[request.language]);
    return {
      ...{ name, groups },
      weight: weightOf(test, name),
      share: weightOf(test, name) / total,
      sameAs: own && first < at ? test.variants[first] : undefined,
      problems: [...new Set(problems)],
    };
  });
}
