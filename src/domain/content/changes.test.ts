import fc from "fast-check";
import { expect, test } from "vitest";
import { applyChanges, diffTrees, mergeChanges } from "./changes";
import { isLocked, mergeLayers } from "./layers";
import { pageDocumentId, siteTree } from "./page-documents";
import { isSameValue, leavesOf, valueAt } from "./trees";

const name = fc.constantFrom("a", "b", "a.b", "0", "__proto__", "constructor");
const leaf = fc.oneof(
  fc.string({ maxLength: 2 }),
  fc.boolean(),
  fc.array(fc.nat(2), { maxLength: 2 }),
);
const groupOf = (value) =>
  fc.array(fc.tuple(name, value), { maxLength: 3 }).map(Object.fromEntries);
const tree = groupOf(fc.oneof(leaf, groupOf(fc.oneof(leaf, groupOf(leaf)))));

test("the changes between two trees lead from one to the other, also when they are sent twice", () => {
  fc.assert(
    fc.property(tree, tree, (from, to) => {
      const changes = diffTrees(from, to);
      expect(isSameValue(applyChanges(from, changes), to)).toBe(true);
      const once = mergeChanges(from, changes);
      expect(mergeChanges(once.tree, changes)).toEqual({ tree: once.tree, conflicts: [] });
    }),
  );
});

test("every value of the file is locked, and is in the merged tree", () => {
  fc.assert(
    fc.property(tree, tree, (published, file) => {
      const merged = mergeLayers(published, file);
      for (const [key, value] of leavesOf(file)) {
        expect([isLocked(file, key), valueAt(merged, key)]).toEqual([true, value]);
      }
    }),
  );
});

test("an empty list or group in the file locks nothing", () => {
  const file = { pagesOff: [], brand: {} };
  const published = { pagesOff: ["/join"], brand: { name: "De Vos" } };
  expect(mergeLayers(published, file)).toEqual(published);
  expect([isLocked(file, ["pagesOff"]), isLocked(file, ["brand", "name"])]).toEqual([false, false]);
});

test("a change to a page that someone else has removed is a conflict", () => {
  const change = { key: ["headline"], from: "Oud", to: "Nieuw" };
  expect(mergeChanges(undefined, [change])).toEqual({ tree: undefined, conflicts: [change] });
});

test("a page keeps its document when it moves, and its first address gets another", () => {
  const moving = { id: "page:/zomer", published: { path: "/herfst" }, draft: { path: "/winter" } };
  const ids = ["/herfst", "/winter", "/zomer", "/lente"].map((path) =>
    pageDocumentId(path, [moving]),
  );
  expect(ids).toEqual(["page:/zomer", "page:/zomer", "page:/zomer~2", "page:/lente"]);
  expect(siteTree(new Map([["page:/zomer~2", { headline: "Hoi" }]]))).toEqual({
    pages: { "/zomer": { headline: "Hoi" } },
  });
});
