import fc from "fast-check";
import { expect, test } from "vitest";
import { problemWithFields } from "~/domain/leads/form-field";
import { fieldNameFor } from "./field-name";

test.each([
  ["text", "Wat is je café?", "wat_is_je_cafe"],
  ["checkbox", "18 jaar of ouder", "jaar_of_ouder"],
  ["phone", "Mobiel nummer", "phone"],
  ["choice", "？", "choice"],
  ["text", "Email", "email_2"],
])("a %s field labelled %s is named %s", (type, label, name) => {
  expect(fieldNameFor({ type, label }, [])).toBe(name);
});

test("any labels give names that a form accepts", () => {
  const label = fc.oneof(
    fc.string({ unit: "grapheme", maxLength: 80 }),
    fc.constantFrom("Constructor", "x".repeat(60)),
  );
  fc.assert(
    fc.property(fc.array(label, { maxLength: 20 }), (labels) => {
      const fields = [];
      for (const label of labels)
        fields.push({ name: fieldNameFor({ type: "text", label }, fields) });
      expect(problemWithFields(fields)).toBeUndefined();
    }),
    { seed: 1 },
  );
});
