import * as v from "valibot";
import { type FieldType, trimmed } from "./field-type";

const emailLimit = 254;
const emailPattern =
  /^[^\s@\p{C}<>,;]+@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+[\p{L}\p{N}][\p{L}\p{M}\p{N}-]+$/u;

/** A stray full stop or sign before the @, a label that ends in a hyphen, or a number for an ending. */
const undeliverable = /^\.|\.[.@]|["():[\\\]]|@.*(-\.|-$|\.\d+$)/;

/** Lenient, because settings and stored addresses are read with it. Forms ask `isDeliverable`. */
export function isEmail(text: string): boolean {
  return text.length <= emailLimit && emailPattern.test(text);
}

export function isDeliverable(text: string): boolean {
  return isEmail(text) && !undeliverable.test(text);
}

/** Takes off what copying brings along: invisible characters, angle brackets and a link's parts. */
export function cleanEmail(typed: string): string {
  const visible = typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .trim()
    .replace(/^<(.*)>$/, "$1");
  // Without the look ahead, a long text with no @ would be searched again from every space.
  return visible.replace(/^(?=[^@]*@)(?:mailto:\s*)+([^@]*@[^?]*).*/i, "$1").trim();
}

/** Chromium sends `bücher.example` as `xn--bcher-kva.example`, and other senders do not. */
function asciiDomain(domain: string): string {
  if (/^[ -~]*$/.test(domain)) return domain;
  try {
    return new URL(`http://${domain}`).hostname;
  } catch {
    return domain;
  }
}

/** The form in which addresses are compared: one person per key. Changing it takes a migration. */
export function emailKey(email: string): string {
  return cleanEmail(email)
    .normalize("NFC")
    .toLowerCase()
    .replace(/(?<=@)[^@]+$/, asciiDomain);
}

/** Where mail to an address ends up. Only the challenge goes by this, so that one mailbox enters once. */
export function mailboxOf(email: string): string {
  const untagged = emailKey(email).replace(/(?<=.)\+[^@]*@/, "@");
  const [, gmailName] = /^(.*)@(?:gmail|googlemail)\.com$/.exec(untagged) ?? [];
  return gmailName ? `${gmailName.replaceAll(".", "")}@gmail.com` : untagged;
}

export const email: FieldType = {
  input: { type: "email", autoComplete: "email" },
  schema: v.pipe(
    trimmed,
    v.transform(cleanEmail),
    v.nonEmpty("email_required"),
    v.maxLength(emailLimit, "email_too_long"),
    v.check(isDeliverable, "email_invalid"),
  ),
  missing: "email_required",
  example: "test@example.com",
};
