import type { DashboardRequest } from "~/dashboard/shell/request";
import { isEditable, publishedEntry, readTest } from "~/dashboard/shell/written-test";
import { applyChanges, mergeChanges } from "~/domain/content/changes";
import type { Change, WrittenTree } from "~/domain/content/documents";
import { startsWith, treeAt } from "~/domain/content/trees";
import { layOver, variantOf } from "~/domain/experiments/variant-entry";
import type { ContentDocument } from "~/server/modules/content";
import type { StoredDraft } from "./draft/draft-session";
import type { Edited, ResolvedDraft } from "./edited";

/**
 * The editor gets the whole entry that a variant shows, and only its difference from the published
 * page is stored. Undefined for a variant that does not exist, or can no longer be changed.
 */
export async function editedVariant(
  request: DashboardRequest,
  testName: string,
  name: string,
): Promise<Edited | undefined> {
  const { content } = request.services;
  const test = await readTest(request, testName);
  if (!test?.document.draft || !isEditable(test) || !test.variants.includes(name)) return undefined;
  const { id } = test.document;
  const page = publishedEntry(await content.readPage(test.path));
  const key = ["variants", name];
  const place = ["experiments", testName, ...key];
  const written = treeAt(test.entry, key);
  const shown = layOver(page, written);

  const changeTo = (entry: WrittenTree = {}): Change => ({
    key,
    from: written,
    to: applyChanges(variantOf(page, entry), [{ key: ["weight"], to: written.weight }]),
  });
  const storedIn = ({ draft, published, changes }: ContentDocument): StoredDraft => ({
    page: layOver(page, treeAt(draft ?? published, key)),
    isUnpublished: changes.length > 0,
  });

  return {
    id,
    variant: {
      test: testName,
      name,
      all: test.variants,
      isStarted: test.state !== "draft",
      original: page,
    },
    publishedPath: test.path,
    stored: storedIn(test.document),
    locked: {},
    async resolve(draft): Promise<ResolvedDraft> {
      const unsaved = applyChanges(test.entry, [changeTo(draft)]);
      const { site, mistakes } = await content.draftSite(id, unsaved);
      const variants = site.experiments.find((each) => each.name === testName)?.variants;
      return {
        ...{ site, place },
        mistakes: mistakes.filter((mistake) => startsWith(mistake.key, place)),
        page: variants?.find((each) => each.name === name)?.page,
      };
    },
    async save(changes): Promise<StoredDraft | undefined> {
      if (changes.length === 0) return storedIn(test.document);
      const saved = await content.save(id, [changeTo(mergeChanges(shown, changes).tree)]);
      if (saved.conflicts.length === 0) return storedIn(saved.document);
      // Someone else has saved this variant since it was read, perhaps another part of it.
      return (await editedVariant(request, testName, name))?.save(changes);
    },
  };
}
