import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sha256 } from "./sha256";

it("agrees with Node's, at every length around a block and in any script", () => {
  const agrees = (text) => {
    expect(sha256(text)).toBe(createHash("sha256").update(text).digest("hex"));
  };
  for (let length = 0; length < 130; length++) agrees("a".repeat(length));
  fc.assert(fc.property(fc.string({ unit: "binary", maxLength: 200, size: "max" }), agrees));
});
