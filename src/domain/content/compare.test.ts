import { expect, test } from "vitest";
import { compareValues } from "./compare";

const anna = { name: "Anna", quote: "Helder", language: "nl" };
const bo = { name: "Bo", quote: "Snel", language: "nl" };
const cas = { name: "Cas", quote: "Handig", language: "nl" };

const told = (from, to) =>
  compareValues(from, to).map(({ kind, key }) => `${kind} ${key.join(".")}`.trim());

test.each([
  ["one put in front", [anna, bo], [cas, anna, bo], ["added 0"]],
  ["one taken from the middle", [anna, bo, cas], [anna, cas], ["removed 1"]],
  ["one in the place of another", [anna], [bo], ["added 0", "removed 0"]],
  ["two swapped", [anna, bo], [bo, anna], ["order"]],
  [
    "one moved and reworded",
    [anna, bo],
    [{ ...bo, quote: "Vlot" }, anna],
    ["value 0.quote", "order"],
  ],
  [
    "a second of the same type",
    [{ type: "text" }],
    [{ type: "text", tone: "dark" }, { type: "text" }],
    ["added 0"],
  ],
  [
    "another type with the same option",
    [{ type: "a", tone: "dark" }],
    [{ type: "b", tone: "dark" }],
    ["added 0", "removed 0"],
  ],
  ["plain values", ["/a"], ["/b", "/a"], ["value"]],
])("in a list, %s", (_, from, to, expected) => expect(told(from, to)).toEqual(expected));
