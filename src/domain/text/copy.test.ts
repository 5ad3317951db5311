import { expect, it } from "vitest";
import { fill, withoutWithheld } from "./copy";

it("fills known placeholders as plain text and leaves the others", () => {
  expect(fill("{a} {n} {constructor}", { a: "$& {n}" })).toBe("$& {n} {n} {constructor}");
});

it("drops the nearest list entry around a withheld value, and empties other texts", () => {
  const copy = {
    line: "{gone} leden",
    cards: [{ title: "{gone}" }, { title: "Blijft", points: ["{gone}", "{here}"] }],
  };
  expect(withoutWithheld(copy, { gone: null, here: "1" })).toEqual({
    line: "",
    cards: [{ title: "Blijft", points: ["{here}"] }],
  });
});
