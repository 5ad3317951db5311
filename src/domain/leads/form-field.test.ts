import { expect, test } from "vitest";
import { problemWithFields } from "./form-field";

const named = (...names) =>
  problemWithFields(names.map((name) => ({ name, type: "text", label: name })));

test.each(["email", "page", "website", "friend2Name", "constructor", "", "__proto__", "my city"])(
  "the field name %j is refused by name",
  (name) => expect(named("city", name)).toContain(`"${name}"`),
);

test("a form has up to twenty fields, each with a name of its own", () => {
  const names = Array.from({ length: 20 }, (_, index) => `field_${index}`);
  expect(named(...names)).toBeUndefined();
  expect(named(...names, "city")).toMatch(/at most 20/);
  expect(named("city", "city")).toMatch(/"city" is taken/);
});
