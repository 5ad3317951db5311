import type { FieldType } from "./field-type";
import { text } from "./text";

export const choice: FieldType = { ...text };
