import type { FieldType } from "./fields/field-type";
import * as listed from "./fields/field-types";

export const fieldTypes: Record<keyof typeof listed, FieldType> = listed;

/** A field of a form, as a page declares it. */
export interface FormField {
  /** Its key in the request, in `errors` and in the webhook's `meta.fields`. */
  name: string;
  type: keyof typeof fieldTypes;
  label: string;
  required?: boolean;
}

export const maxFormFields = 20;

/** The keys that every lead request uses already. */
const reservedName =
  /^(id|page|sessionId|attribution|name|firstName|email|optIn|website|referredBy|enableFriends|friend[12](Name|Email))$/;

/** Says why a form cannot have these fields, if it cannot. */
export function problemWithFields(fields: readonly FormField[]): string | undefined {
  if (fields.length > maxFormFields)
    return `A form has at most ${maxFormFields} fields of its own.`;
  const names = fields.map(({ name }) => name);
  for (const [index, name] of names.entries()) {
    if (!/^[a-z]\w{0,39}$/.test(name)) {
      return `The field name "${name}" must start with a small letter, and hold at most 40 letters, digits and underscores.`;
    }
    if (reservedName.test(name) || name in Object.prototype || names.indexOf(name) < index) {
      return `The field name "${name}" is taken. Choose another.`;
    }
  }
  return undefined;
}
