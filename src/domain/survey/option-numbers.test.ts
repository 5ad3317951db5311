import fc from "fast-check";
import { expect, test } from "vitest";
import { presentWording, withOptions } from "./option-numbers";

function reading(answer, ...lists) {
  return presentWording(answer, lists.reduce(withOptions, new Map()), lists.at(-1));
}

test("an answer follows its option through every rewording", () => {
  expect(reading("a", ["a", "b"], ["A", "b"], ["AA", "B"])).toBe("AA");
  expect(reading("A", ["a", "b"], ["A", "b"], ["a", "b"])).toBe("a");
});

test("options that change places keep their answers, also when one is reworded on the way", () => {
  expect(reading("a", ["a", "b"], ["b", "a"])).toBe("a");
  expect(reading("a", ["a", "b"], ["A", "b"], ["b", "A"])).toBe("A");
  expect(reading("a", ["a", "b"], ["b", "A"])).toBe("A");
});

test("free text and an unknown wording stay as they are", () => {
  expect(reading("", ["a", "b"])).toBe("");
  expect(reading("z", ["a", "b"])).toBe("z");
});

test("after any edits, one at a time, each first answer reads as its own option", () => {
  const edit = fc.record({ at: fc.nat(3), swapWith: fc.option(fc.nat(3)) });
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
      const first = ["a", "b", "c", "d"];
      const lists = [first];
      for (const [index, { at, swapWith }] of edits.entries()) {
        const list = [...lists.at(-1)];
        if (swapWith === null) list[at] += index;
        else [list[at], list[swapWith]] = [list[swapWith], list[at]];
        lists.push(list);
      }
      for (const answer of first) {
        expect(reading(answer, ...lists)).toBe(lists.at(-1).find((one) => one.startsWith(answer)));
      }
    }),
  );
});
