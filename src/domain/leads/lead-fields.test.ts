import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { emailKey, mailboxOf } from "./fields/email";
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
    ["first-name", "\u200b", "name_required"],
    ["first-name", "\u3164 \u200d\u2800", "name_required"],
    ["popup", "Z\u200b", "name_too_short"],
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
    "eva..proef@example.com",
    ".a@example.com",
    "a.@example.com",
    "jan@1.22",
    "jan@example-.com",
    "email:jan@example.com",
  ])("refuses %s", (address) =>
    expect(check(address)).toEqual({ ok: false, errors: { email: "email_invalid" } }),
  );

  it("names the length of an address that is too long", () => {
    expect(check(`${"a".repeat(250)}@example.com`)).toMatchObject({
      errors: { email: "email_too_long" },
    });
  });

  it.each([" ", "mailto:", "mailto: "])("does not get stuck on a link with endless %j", (part) => {
    expect(check(`mailto:${part.repeat(300_000)}x`)).toMatchObject({
      errors: { email: "email_too_long" },
    });
  });

  it.each([
    "Zoe\u200b@example.com",
    "\u202aZoe@example.com\u202c",
    "Zoe@exam\u00adple.com",
    "MAILTO:Zoe@example.com?subject=Hoi",
    "<mailto:Zoe@example.com>",
  ])("cleans %j", (address) =>
    expect(check(address)).toMatchObject({ fields: { email: "Zoe@example.com" } }),
  );

  it.each(["challenge", "challenge-fb"])("holds a friend's address to the same on %s", (rules) => {
    const friend = { enableFriends: true, friend1Name: "Tom", friend1Email: "tom@gmail" };
    expect(checkLeadFields({ rules }, { name: "Zoë Proef", email, ...friend })).toEqual({
      ok: false,
      errors: { friend1Email: "email_invalid" },
    });
  });

  it("gives every spelling of a domain one key, and a key itself", () => {
    const spellings = [
      "test@BÜCHER.example",
      "test@bu\u0308cher.example",
      "test@XN--bcher-kva.example",
    ];
    expect(spellings.map(emailKey)).toEqual(Array(3).fill("test@xn--bcher-kva.example"));
    const part = fc.string({ unit: fc.constantFrom(..."aÜß.-+1\u200bｅ") });
    fc.assert(
      fc.property(fc.constantFrom("", "mailto:"), part, part, (link, name, domain) => {
        const key = emailKey(`${link}${name}@${domain}`);
        expect(emailKey(key)).toBe(key);
      }),
    );
  });

  it.each([
    ["Joe+7@example.com", "joe@example.com"],
    ["j.o.e+a+b@googlemail.com", "joe@gmail.com"],
    ["j.oe@example.com", "j.oe@example.com"],
    ["+31600000000@example.com", "+31600000000@example.com"],
  ])("%s is a person of its own, with the mailbox %s", (address, mailbox) => {
    expect([emailKey(address), mailboxOf(address)]).toEqual([address.toLowerCase(), mailbox]);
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
