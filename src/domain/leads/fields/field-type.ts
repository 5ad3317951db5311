import * as v from "valibot";

/** The `field_` codes serve every type, so a new type needs no wording of its own. */
export type CommonErrorCode =
  | "name_required"
  | "name_too_short"
  | "name_incomplete"
  | "name_invalid"
  | "name_too_long"
  | "email_required"
  | "email_invalid"
  | "email_too_long"
  | "friend_incomplete"
  | "field_required"
  | "field_invalid"
  | "field_too_long";

/** Only a form with fields of its own carries the wording of these. */
export type OwnFieldErrorCode =
  "phone_required" | "phone_invalid" | "choice_required" | "choice_invalid" | "checkbox_required";

export type FieldErrorCode = CommonErrorCode | OwnFieldErrorCode;

/** What one of a page's own fields comes to, as the webhook gets it. */
export type FieldValue = string | boolean | null;

/** A kind of field: how it is shown, and what it accepts in the browser and on the server. */
export interface FieldType<Value extends FieldValue = string> {
  /** The attributes of its `<input>`. */
  input: { type?: string; autoComplete?: string; inputMode?: "numeric" | "tel" };
  /** Turns what was filled in into the value to store. Its messages are error codes. */
  schema: v.GenericSchema<unknown, Value>;
  /** Its value when it is left empty, where that is not null. */
  empty?: Value;
  /** The error for a required field that was left empty. */
  missing: FieldErrorCode;
  /** What a test lead from the dashboard fills in. */
  example: string;
}

/** The text without the spaces around it. Anything that is no text reads as empty. */
export const trimmed = v.pipe(v.fallback(v.string(), ""), v.trim());

/** Joiners and variation selectors shape the letters around them, so they stay. */
export function withoutInvisibles(text: string): string {
  return text.replace(
    /(?![\p{Join_Control}\p{Variation_Selector}])\p{Default_Ignorable_Code_Point}/gu,
    "",
  );
}

/** Nothing of it would show. U+2800 is the empty braille cell. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u.test(text);
}

/** No line breaks or other control characters, and no halves of a surrogate pair. */
export const oneLine = /^[^\p{Cc}\p{Cs}]*$/u;
