import * as v from "valibot";
import type { WrittenTree } from "~/domain/content/documents";
import { createMemo } from "~/domain/content/memo";
import { isTree, leavesOf, treeAt, valueAt } from "~/domain/content/trees";
import { mistakeOf, type SettingsMistake, SiteMistakes } from "~/domain/settings/mistakes";
import { pageEntrySchema } from "~/domain/settings/pages";
import type { PageEntry } from "~/domain/site/page-entry";
import type { Site } from "~/domain/site/site";
import type { SettingsFile } from "./settings-file";
import { type SiteSource, schemaOf } from "./site-source";
import { checkPlaceholders } from "./text-placeholders";

export interface FoundMistake extends SettingsMistake {
  /** How it is worded after a line number of the file. */
  inFile: string;
}

/** In a larger file the check stops at the first wrong value: all of them might not fit in memory. */
const maxKeysFullyChecked = 5000;

function fromIssue(issue: v.BaseIssue<unknown>): FoundMistake {
  const found = JSON.stringify(String(issue.input).slice(0, 60));
  const inFile =
    issue.input === undefined
      ? "this key is needed here."
      : `expected ${issue.message}, but found ${found}.`;
  return { ...mistakeOf(issue), inFile };
}

/** What `pagesOff` may call the operator's pages. A copy of the challenge brings its last page along. */
function ownPaths(values: WrittenTree): string[] {
  return Object.entries(treeAt(values, ["pages"])).flatMap(([path, entry]) => {
    const former = leavesOf(valueAt(entry, ["formerly"])).map(([, address]) => String(address));
    return [path, ...former].flatMap((each) => [each, `${each}/completion`]);
  });
}

const entries = createMemo<v.SafeParseResult<typeof pageEntrySchema>>();

/** The pages that read well, and the values without them. The whole schema words what is wrong with the rest. */
function readPages(values: WrittenTree): { pages: Record<string, PageEntry>; rest: WrittenTree } {
  if (!isTree(values.pages)) return { pages: {}, rest: values };
  const read = Object.entries(values.pages).map(([path, written]) => {
    const parse = (): v.SafeParseResult<typeof pageEntrySchema> =>
      v.safeParse(pageEntrySchema, written, { abortEarly: true });
    return { path, written, result: isTree(written) ? entries(written, [], parse) : parse() };
  });
  const right = read.flatMap(({ path, result }) => (result.success ? [[path, result.output]] : []));
  const wrong = read.flatMap(({ path, written, result }) =>
    result.success ? [] : [[path, written]],
  );
  return {
    pages: Object.fromEntries(right),
    rest: { ...values, pages: Object.fromEntries(wrong) },
  };
}

/** The site that these merged values make, or why they make none. */
export function readSite(
  values: WrittenTree,
  file: SettingsFile,
  source: SiteSource,
): Site | FoundMistake[] {
  const schema = schemaOf(source, values.pagesOff ? ownPaths(values) : []);
  const { pages, rest } = readPages(values);
  const result = v.safeParse(schema, rest, { abortEarly: file.lines.size > maxKeysFullyChecked });
  if (!result.success) return result.issues.map(fromIssue);
  const settings = { ...result.output, pages };
  const inTexts = checkPlaceholders(settings, source.texts);
  if (inTexts.length + file.mistakes.length > 0) return inTexts;
  try {
    return source.resolveSite(settings);
  } catch (error) {
    if (!(error instanceof SiteMistakes)) throw error;
    return error.mistakes.map((mistake) => ({ ...mistake, inFile: mistake.problem.en }));
  }
}
