import * as v from "valibot";
import { expect, test } from "vitest";
import { formFieldsSchema } from "./fields";

const mistakesIn = (...fields) =>
  v
    .safeParse(formFieldsSchema, fields)
    .issues?.map((issue) => `${v.getDotPath(issue)}: ${issue.message}`);

const goal = { name: "goal", type: "choice", label: "Doel" };

test("fields are read from text, and only a choice keeps its options", () => {
  expect(
    v.parse(formFieldsSchema, [
      { name: "phone", type: "Phone", label: " Mobiel\nnummer ", required: "ja", options: ["a"] },
      { name: "city", label: "Woonplaats" },
      { ...goal, options: ["Pensioen", 2030] },
    ]),
  ).toEqual([
    { name: "phone", type: "phone", label: "Mobiel nummer", required: true },
    { name: "city", type: "text", label: "Woonplaats", required: false },
    { ...goal, required: false, options: ["Pensioen", "2030"] },
  ]);
});

test("a mistake is reported at its key", () => {
  const city = { name: "city", label: "Woonplaats" };
  expect(mistakesIn({ ...city, name: "email" })).toEqual([expect.stringMatching(/^0.name: /)]);
  expect(mistakesIn({ ...city, name: "my city" })).toEqual([expect.stringMatching(/^0.name: /)]);
  expect(mistakesIn(city, city)).toEqual(["1: a field whose name no other field has"]);
  expect(mistakesIn(goal)).toEqual(["0.options: at least two options"]);
  expect(mistakesIn({ ...goal, options: ["a", "a "] })).toEqual([
    expect.stringMatching(/^0.options.1: /),
  ]);
});
