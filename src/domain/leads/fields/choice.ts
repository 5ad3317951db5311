import * as v from "valibot";
import type { FieldType } from "./field-type";

export const choice = ({ options = [] }: { options?: readonly string[] }): FieldType => ({
  input: {},
  schema: v.pipe(
    v.string("choice_invalid"),
    v.trim(),
    v.check((picked) => options.includes(picked), "choice_invalid"),
  ),
  missing: "choice_required",
  example: options[0] ?? "",
});
