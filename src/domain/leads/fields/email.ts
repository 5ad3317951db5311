import * as v from "valibot";
import { type FieldType, trimmed } from "./field-type";

const emailLimit = 254;
const emailPattern =
  /^[^\s@\p{C}<>,;]+@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+[\p{L}\p{N}][\p{L}\p{M}\p{N}-]+$/u;

export function isEmail(text: string): boolean {
  return text.length <= emailLimit && emailPattern.test(text);
}

/** The form in which addresses are compared: one person per key. */
export function emailKey(email: string): string {
  return email.trim().normalize("NFC").toLowerCase();
}

function emailType(isAccepted: (email: string) => boolean): FieldType {
  return {
    input: { type: "email", autoComplete: "email" },
    schema: v.pipe(
      trimmed,
      v.nonEmpty("email_required"),
      v.maxLength(emailLimit, "email_too_long"),
      v.check(isAccepted, "email_invalid"),
    ),
    missing: "email_required",
    example: "test@example.com",
  };
}

export const email = emailType(isEmail);

/** Takes anything readable, for where a mistake in the address must not cost the signup. */
export const uncheckedEmail = emailType((text) => !/\p{C}/u.test(text));
