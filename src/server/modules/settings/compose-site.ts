import type { Key, WrittenTree } from "~/domain/content/documents";
import { isLocked, mergeLayers } from "~/domain/content/layers";
import { valueAt } from "~/domain/content/trees";
import type { SettingsMistake } from "~/domain/settings/mistakes";
import type { Site } from "~/domain/site/site";
import type { Variables } from "~/server/platform/environment";
import { withoutStrayStatuses, withTestsPaused } from "./published-tests";
import { checkPublishedValues } from "./published-values";
import { type FoundMistake, readSite } from "./read-site";
import { lineOf, listMistakes, type SettingsFile, WritingError } from "./settings-file";
import type { SiteSource } from "./site-source";
import { ThinnedTree } from "./thinned-tree";

export interface Layers {
  file: SettingsFile;
  /** What the dashboard has published, shaped like the file. */
  published: WrittenTree;
}

export interface ComposedSite {
  site: Site;
  /** What it was made from, shaped like the file. */
  values: WrittenTree;
  /** The published values that do not fit, and that the site was made without. */
  leftOut: SettingsMistake[];
}

function fileError(file: SettingsFile, found: FoundMistake[]): WritingError {
  const reported = new Set(file.mistakes.map(({ key }) => key));
  const wrongValues = found
    .map(({ key, inFile }) => ({ line: lineOf(file, key), key: key.join("."), problem: inFile }))
    .filter(({ key }) => !reported.has(key));
  return new WritingError(
    listMistakes(file.path, [...file.mistakes, ...wrongValues]),
    found.map(({ key, problem }) => ({ key, problem })),
  );
}

/** The published value behind a mistake: that key, or the group which lacks it. */
function publishedCause(key: Key, file: WrittenTree, published: WrittenTree): Key | undefined {
  if (isLocked(file, key)) return undefined;
  const written = key
    .map((_, at) => key.slice(0, at + 1))
    .findLast((start) => (valueAt(published, start) ?? valueAt(file, start)) !== undefined);
  return written && valueAt(published, written) !== undefined ? written : undefined;
}

/** Without its own secret or flows, a destination would get what is not meant for it. */
function partToDrop(key: Key): Key {
  return key[0] === "destinations" ? key.slice(0, 2) : key;
}

function testAt([group, name]: Key): string | undefined {
  return group === "experiments" ? name : undefined;
}

/**
 * The site from its defaults, what is published and the file, each over the one before. A mistake
 * in the file throws a `WritingError`. A published one is left out instead: the dashboard, where it
 * can be mended, has to keep running.
 */
export function composeSite(
  { file, published }: Layers,
  source: SiteSource,
  variables: Variables,
): ComposedSite {
  const { texts } = source;
  const leftOut = checkPublishedValues(published, { file: file.values, texts, variables });
  const thinned = new ThinnedTree(withoutStrayStatuses(published, file.values));
  for (const { key } of leftOut) thinned.drop(partToDrop(key));

  for (;;) {
    const paused = new Set(leftOut.flatMap(({ key }) => testAt(key) ?? []));
    const rest = withTestsPaused(thinned.rest(), paused);
    const read = readSite(mergeLayers(rest, file.located.values), file, source);
    if (!Array.isArray(read)) {
      return { site: read, values: mergeLayers(rest, file.values), leftOut };
    }

    const ours = read.flatMap(({ key, problem }) => {
      const cause = publishedCause(key, file.values, rest);
      if (!cause) return [];
      return [{ key: thinned.keyInWhole(key), problem, cause: thinned.keyInWhole(cause) }];
    });
    if (ours.length === 0) throw fileError(file, read);
    // A key that is missing because it was just left out is the same mistake again.
    const known = new Set(leftOut.map(({ key }) => key.join()));
    leftOut.push(
      ...ours
        .filter(({ key }) => !thinned.lacks(key) && !(testAt(key) && known.has(key.join())))
        .map(({ key, problem }) => ({ key, problem })),
    );
    for (const { key, cause } of ours) {
      // A pause may be all that a test needs, as when another runs on its page.
      const test = testAt(key);
      if (test === undefined || paused.has(test) || thinned.lacks(key))
        thinned.drop(partToDrop(cause));
    }
  }
}
