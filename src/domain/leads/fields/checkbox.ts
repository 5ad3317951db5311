import * as v from "valibot";
import type { FieldType } from "./field-type";

export const checkbox: FieldType = {
  input: { type: "checkbox" },
  schema: v.pipe(
    v.picklist(["on", "true"], "field_invalid"),
    v.transform(() => "true"),
  ),
  missing: "field_required",
  example: "on",
};
