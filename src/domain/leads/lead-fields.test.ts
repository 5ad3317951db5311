import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emailKey } from "./fields/email";
import { checkLeadFields } from "./lead-fields";

const email = "zoe@example.com";

describe("names", () => {
  it.each([
    "Zoë van 't Proef",
    "J.P. de Test-Proef",
    "Тест Проба",
    "山田 太郎",
    "Nguyễn Thử",
    "Seán O’Test",
  ])("accepts %s as a full name, as typed", (firstName) => {
    expect(
      checkLeadFields({ rules: "full-name" }, { firstName: ` ${firstName} `, email }),
    ).toMatchObject({
      fields: { name: firstName },
    });
  });

  it.each([
    ["first-name", "  ", "name_required"],
    ["first-name", 5, "name_required"],
    ["first-name", "a".repeat(101), "name_too_long"],
    ["first-name", "Zoë\r\nBcc: x", "name_invalid"],
    ["full-name", "Zoë ", "name_incomplete"],
    ["full-name", "Zoë -", "name_incomplete"],
    ["popup", "Z", "name_too_short"],
  ])("%s refuses %j with %s", (rules, firstName, code) => {
    expect(checkLeadFields({ rules }, { firstName, email })).toEqual({
      ok: false,
      errors: { firstName: code },
    });
  });
});

describe("addresses", () => {
  const check = (address) =>
    checkLeadFields({ rules: "first-name" }, { firstName: "Zoë", email: address });

  it("accepts every ordinary address, trimmed", () => {
    fc.assert(
      fc.property(fc.emailAddress(), (address) => {
        fc.pre(address.length <= 254);
        expect(check(`${address} `)).toMatchObject({ fields: { email: address } });
      }),
    );
  });

  it.each([
    "zoe",
    "zoe@example",
    "z oe@example.com",
    "a@b@example.com",
    "@example.com",
    "zoe@example..com",
    "zoe@example,com",
  ])("refuses %s", (address) =>
    expect(check(address)).toEqual({ ok: false, errors: { email: "email_invalid" } }),
  );

  it("names the length of an address that is too long", () => {
    expect(check(`${"a".repeat(250)}@example.com`)).toMatchObject({
      errors: { email: "email_too_long" },
    });
  });

  it("treats letter case as the same person", () => {
    expect(emailKey(" Test@Example.com")).toBe(emailKey("test@example.com"));
  });
});

it("answers anything with fields or errors", () => {
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (firstName, address) => {
      const result = checkLeadFields({ rules: "full-name" }, { firstName, email: address });
      expect(Object.keys(result.ok ? result.fields : result.errors)).not.toEqual([]);
    }),
  );
});
