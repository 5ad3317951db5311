import type { WrittenTree } from "~/domain/content/documents";
import { isTree, treeAt, valueAt } from "~/domain/content/trees";

/** The pause or the end of a test in the file means nothing once the file has dropped that test. */
export function withoutStrayStatuses(published: WrittenTree, file: WrittenTree): WrittenTree {
  const tests = Object.entries(treeAt(published, ["experiments"]));
  const kept = tests.filter(
    ([name, test]) =>
      Object.keys(test ?? {}).join() !== "status" || valueAt(file, ["experiments", name]),
  );
  if (kept.length === tests.length) return published;
  return { ...published, experiments: Object.fromEntries(kept) };
}

/** A test that lacks part of a variant would measure something else, so it waits to be mended. */
export function withTestsPaused(published: WrittenTree, names: ReadonlySet<string>): WrittenTree {
  if (names.size === 0) return published;
  const tests = Object.entries(treeAt(published, ["experiments"])).map(([name, test]) => [
    name,
    names.has(name) && isTree(test) && test.status !== "ended"
      ? { ...test, status: "paused" }
      : test,
  ]);
  return { ...published, experiments: Object.fromEntries(tests) };
}
