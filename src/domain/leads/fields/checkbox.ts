import * as v from "valibot";
import type { FieldType } from "./field-type";

/** A checkbox is `true` in JSON and "on" in a form. */
export function isTicked(value: unknown): boolean {
  return value === true || value === "on";
}

export const checkbox = (): FieldType<boolean> => ({
  input: { type: "checkbox" },
  schema: v.pipe(
    v.unknown(),
    v.check(isTicked, "field_invalid"),
    v.transform(() => true),
  ),
  empty: false,
  missing: "checkbox_required",
  example: "on",
});
