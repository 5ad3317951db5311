import fc from "fast-check";
import { expect, test } from "vitest";
import { checkLeadFields } from "./lead-fields";
import { fieldTypesOn } from "./phone-number";

const form = { rules: "first-name", fields: [{ name: "phone", type: "phone", label: "Mobiel" }] };

function read(phone, page = { language: "nl" }) {
  const input = { firstName: "Anna", email: "anna@example.com", phone };
  const check = checkLeadFields(form, input, fieldTypesOn(page));
  return check.ok ? check.fields.extra.phone : check.errors.phone;
}

test.each([
  "0612345678",
  "06-12345678",
  "06 – 12 34 56 78",
  "06.12.34.56.78",
  "(06) 1234 5678",
  "612345678",
  "31612345678",
  "+31 6 12345678",
  "+ 31 6 12345678",
  "+31 (0)6 1234 5678",
  "+31 06 12345678",
  "(+31) 6 12345678",
  "0031 6 12345678",
  "0031(0)612345678",
  "+0031612345678",
  "\u202a+31\u00a06\u00a012345678\u202c",
  "\u200e06\u201112345678\n",
  "＋３１６１２３４５６７８",
  "tel:+31612345678",
  "'+31612345678",
])("%j on a Dutch page is +31612345678", (typed) => expect(read(typed)).toBe("+31612345678"));

test.each([
  [{ language: "nl" }, "020 123 4567", "+31201234567"],
  [{ language: "nl" }, "+32 470 12 34 56", "+32470123456"],
  [{ language: "nl" }, "0032 470/12.34.56", "+32470123456"],
  [{ language: "fr" }, "06 12 34 56 78", "+33612345678"],
  [{ language: "de" }, "0151 / 23456789", "+4915123456789"],
  [{ language: "en" }, "+44 (0)7400 123456", "+447400123456"],
  [{ language: "en" }, "0031 6 12345678", "+31612345678"],
  [{ language: "en" }, "06 12345678", "phone_invalid"],
  [{ language: "en", market: "nl" }, "06 12345678", "+31612345678"],
])("on %j, %j is %s", (page, typed, stored) => expect(read(typed, page)).toBe(stored));

test.each([
  "06 1234567",
  "06 123456789",
  "0000000000",
  "0470 12 34 56",
  "+999 12345678",
  "bel me op 0612345678",
  "0612345678 / 0687654321",
  "=0612345678",
  612345678,
  ["0612345678"],
])("%j is refused", (typed) => expect(read(typed)).toBe("phone_invalid"));

test("whatever is typed ends as nothing, an error, or E.164 that reads back the same anywhere", () => {
  const typed = fc.string({
    unit: fc.constantFrom(..."00123456789+ ()-\u200e"),
    size: "medium",
    maxLength: 14,
  });
  fc.assert(
    fc.property(fc.constantFrom("", "06", "+31", "+49"), typed, (start, rest) => {
      const stored = read(start + rest);
      if (stored === null || stored === "phone_invalid") return;
      expect(stored).toMatch(/^\+[1-9]\d+$/);
      expect(read(stored, { language: "en" })).toBe(stored);
    }),
    { numRuns: 2000 },
  );
});
