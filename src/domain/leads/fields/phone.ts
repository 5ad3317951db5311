import type { FieldType } from "./field-type";
import { text } from "./text";

export const phone: FieldType = {
  ...text,
  input: { type: "tel", autoComplete: "tel" },
  example: "+31612345678",
};
