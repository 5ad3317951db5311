import * as v from "valibot";
import type { FieldType } from "./field-type";

const longestTyped = 50;

/** Takes off what copying brings along: direction marks, a link's `tel:` and Excel's apostrophe. */
function cleanPhone(typed: string): string {
  return typed
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}|^\s*(tel[.:]*|')/giu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

function looksLikePhone(text: string): boolean {
  const digits = text.match(/\p{Nd}/gu)?.length ?? 0;
  return digits >= 6 && digits <= 20 && /^\(?\+?[\p{Nd} ()./-]+$/u.test(text);
}

/** Checks only the shape. The numbering plans are too heavy for a browser: see `phone-number.ts`. */
export const phone = (): FieldType => ({
  input: { type: "tel", autoComplete: "tel" },
  schema: v.pipe(
    v.string("phone_invalid"),
    v.maxLength(longestTyped, "phone_invalid"),
    v.transform(cleanPhone),
    v.check(looksLikePhone, "phone_invalid"),
  ),
  missing: "phone_required",
  // From the range that North America keeps for fiction, so that a test calls nobody.
  example: "+1 202 555 0123",
});
