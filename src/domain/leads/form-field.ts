import type { FieldType, FieldValue } from "./fields/field-type";
import * as listed from "./fields/field-types";

export type FieldTypeName = keyof typeof listed;

export type FieldTypes = Record<FieldTypeName, (field: FormField) => FieldType<FieldValue>>;

export const fieldTypes: FieldTypes = listed;

/** A field of a form, as a page declares it. */
export interface FormField {
  /** Its key in the request, in `errors` and in the webhook's `meta.fields`. */
  name: string;
  type: FieldTypeName;
  label: string;
  required?: boolean;
  /** What a choice offers. The one that is picked is stored in these words. */
  options?: readonly string[];
}

export const maxFormFields = 20;
export const maxOptions = 50;
/** Room for a sentence of consent beside a checkbox. */
export const maxLabelLength = 500;

/** The keys that every lead request uses already. */
const reservedName =
  /^(id|page|run|sessionId|attribution|name|firstName|email|optIn|website|referredBy|enableFriends|friend[12](Name|Email))$/;

export function isFieldName(name: string): boolean {
  return /^[a-z]\w{0,39}$/.test(name);
}

export function isReservedName(name: string): boolean {
  return reservedName.test(name) || name in Object.prototype;
}

/** Says why a form cannot have these fields, if it cannot. */
export function problemWithFields(fields: readonly FormField[]): string | undefined {
  if (fields.length > maxFormFields)
    return `A form has at most ${maxFormFields} fields of its own.`;
  const names = fields.map(({ name }) => name);
  for (const [index, name] of names.entries()) {
    if (!isFieldName(name)) {
      return `The field name "${name}" must start with a small letter, and hold at most 40 letters, digits and underscores.`;
    }
    if (isReservedName(name) || names.indexOf(name) < index) {
      return `The field name "${name}" is taken. Choose another.`;
    }
  }
  return undefined;
}
