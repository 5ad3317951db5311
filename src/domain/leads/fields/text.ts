import * as v from "valibot";
import { type FieldType, oneLine } from "./field-type";

export const textLimit = 200;

export const text = (): FieldType => ({
  input: {},
  schema: v.pipe(
    v.string("field_invalid"),
    v.trim(),
    v.maxLength(textLimit, "field_too_long"),
    v.regex(oneLine, "field_invalid"),
  ),
  missing: "field_required",
  example: "Test",
});
