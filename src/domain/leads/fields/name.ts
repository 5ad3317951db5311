import * as v from "valibot";
import {
  type FieldErrorCode,
  type FieldType,
  oneLine,
  trimmed,
  withoutInvisibles,
} from "./field-type";

const nameLimit = 100;
const namePart = /^[\p{L}\p{M}\p{Join_Control}'’‘`´.‐-]+$/u;

function hasTwoParts(name: string): boolean {
  const parts = name.split(/\s+/);
  return (
    parts.every((part) => namePart.test(part)) &&
    parts.filter((part) => /\p{L}/u.test(part)).length >= 2
  );
}

function nameType(
  autoComplete: string,
  isAccepted: (name: string) => boolean,
  code: FieldErrorCode,
): FieldType {
  return {
    input: { autoComplete },
    schema: v.pipe(
      trimmed,
      v.transform(withoutInvisibles),
      v.trim(),
      v.nonEmpty("name_required"),
      v.maxLength(nameLimit, "name_too_long"),
      v.regex(oneLine, "name_invalid"),
      v.check(isAccepted, code),
    ),
    missing: "name_required",
    example: "Test Lead",
  };
}

export const firstName = nameType("given-name", () => true, "name_required");
export const anyName = nameType("name", () => true, "name_required");
export const twoLetterName = nameType("name", (name) => [...name].length >= 2, "name_too_short");
export const fullName = nameType("name", hasTwoParts, "name_incomplete");
