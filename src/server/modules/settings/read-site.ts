import * as v from "valibot";
import type { WrittenTree, WrittenValue } from "~/domain/content/documents";
import { createMemo } from "~/domain/content/memo";
import { isTree, leavesOf, treeAt, valueAt } from "~/domain/content/trees";
import { experimentEntrySchema } from "~/domain/settings/experiments";
import { mistakeOf, type SettingsMistake, SiteMistakes } from "~/domain/settings/mistakes";
import { pageEntrySchema } from "~/domain/settings/pages";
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

/** The entries of a group that read well, and the others. The whole schema words what is wrong with those. */
type EntryReader<Entry> = (group: WrittenValue | undefined) => {
  right: Record<string, Entry>;
  wrong: WrittenValue | undefined;
};

function entryReader<Entry>(schema: v.GenericSchema<unknown, Entry>): EntryReader<Entry> {
  const memo = createMemo<v.SafeParseResult<typeof schema>>();
  return (group) => {
    if (!isTree(group)) return { right: {}, wrong: group };
    const read = Object.entries(group).map(([name, written]) => {
      const parse = (): v.SafeParseResult<typeof schema> =>
        v.safeParse(schema, written, { abortEarly: true });
      return { name, written, result: isTree(written) ? memo(written, [], parse) : parse() };
    });
    const right = read.flatMap(({ name, result }) =>
      result.success ? [[name, result.output]] : [],
    );
    const wrong = read.flatMap(({ name, written, result }) =>
      result.success ? [] : [[name, written]],
    );
    return { right: Object.fromEntries(right), wrong: Object.fromEntries(wrong) };
  };
}

const readPages = entryReader(pageEntrySchema);
const readExperiments = entryReader(experimentEntrySchema);

/** The site that these merged values make, or why they make none. */
export function readSite(
  values: WrittenTree,
  file: SettingsFile,
  source: SiteSource,
): Site | FoundMistake[] {
  const schema = schemaOf(source, values.pagesOff ? ownPaths(values) : []);
  const [pages, experiments] = [readPages(values.pages), readExperiments(values.experiments)];
  const rest = { ...values, pages: pages.wrong, experiments: experiments.wrong };
  const result = v.safeParse(schema, rest, { abortEarly: file.lines.size > maxKeysFullyChecked });
  if (!result.success) return result.issues.map(fromIssue);
  const settings = { ...result.output, pages: pages.right, experiments: experiments.right };
  const inTexts = checkPlaceholders(settings, source.texts);
  if (inTexts.length + file.mistakes.length > 0) return inTexts;
  try {
    return source.resolveSite(settings);
  } catch (error) {
    if (!(error instanceof SiteMistakes)) throw error;
    return error.mistakes.map((mistake) => ({ ...mistake, inFile: mistake.problem.en }));
  }
}
