import * as v from "valibot";

const nameLimit = 100;
const emailLimit = 254;

/** People never see this field; a value in it flags the submission as a suspected bot. */
export const trapField = "website";

export type LeadRules =
  "first-name" | "full-name" | "popup" | "challenge" | "challenge-fb" | "welcome";

export type FieldErrorCode =
  | "name_required"
  | "name_too_short"
  | "name_incomplete"
  | "name_invalid"
  | "name_too_long"
  | "email_required"
  | "email_invalid"
  | "email_too_long"
  | "friend_incomplete";

/** Keyed by the field's name in the form. */
export type FieldErrors = Partial<Record<string, FieldErrorCode>>;

export interface Friend {
  name: string;
  email: string;
}

export interface ChallengeFields {
  referredBy: string | null;
  enableFriends: boolean;
  friends: [Friend | null, Friend | null];
}

export interface LeadFields {
  /** As typed: a first name or a full name, depending on the form. */
  name: string;
  email: string;
  challenge?: ChallengeFields;
}

export type LeadCheck = { ok: true; fields: LeadFields } | { ok: false; errors: FieldErrors };

type TextSchema = v.GenericSchema<unknown, string>;

const emailPattern =
  /^[^\s@\p{C}<>,;]+@(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}-]*\.)+[\p{L}\p{N}][\p{L}\p{M}\p{N}-]+$/u;
const namePart = /^[\p{L}\p{M}\p{Join_Control}'’‘`´.‐-]+$/u;

export function isEmail(text: string): boolean {
  return text.length <= emailLimit && emailPattern.test(text);
}

/** The form in which addresses are compared: one person per key. */
export function emailKey(email: string): string {
  return email.trim().normalize("NFC").toLowerCase();
}

function hasTwoParts(name: string): boolean {
  const parts = name.split(/\s+/);
  return (
    parts.every((part) => namePart.test(part)) &&
    parts.filter((part) => /\p{L}/u.test(part)).length >= 2
  );
}

const trimmed = v.pipe(v.fallback(v.string(), ""), v.trim());

function nameSchema(holds: (name: string) => boolean, code: FieldErrorCode): TextSchema {
  return v.pipe(
    trimmed,
    v.nonEmpty("name_required"),
    v.maxLength(nameLimit, "name_too_long"),
    v.regex(/^[^\p{Cc}\p{Cs}]*$/u, "name_invalid"),
    v.check(holds, code),
  );
}

const anyName = nameSchema(() => true, "name_required");
const fullName = nameSchema(hasTwoParts, "name_incomplete");

function emailSchema(holds: (email: string) => boolean): TextSchema {
  return v.pipe(
    trimmed,
    v.nonEmpty("email_required"),
    v.maxLength(emailLimit, "email_too_long"),
    v.check(holds, "email_invalid"),
  );
}

const validEmail = emailSchema(isEmail);

interface Rules {
  nameField: "firstName" | "name";
  name: TextSchema;
  /** Only a challenge form has friends. */
  friendEmail?: TextSchema;
}

export const leadRules: Record<LeadRules, Rules> = {
  "first-name": { nameField: "firstName", name: anyName },
  "full-name": { nameField: "firstName", name: fullName },
  popup: {
    nameField: "firstName",
    name: nameSchema((name) => [...name].length >= 2, "name_too_short"),
  },
  challenge: {
    nameField: "name",
    name: anyName,
    friendEmail: emailSchema((email) => !/\p{C}/u.test(email)),
  },
  "challenge-fb": { nameField: "name", name: fullName, friendEmail: validEmail },
  welcome: { nameField: "name", name: fullName },
};

/** A checkbox is `true` in JSON and "on" in a form. */
export function isTicked(value: unknown): boolean {
  return value === true || value === "on";
}

/** The one check of a lead form, run in the browser and again on the server. */
export function checkLeadFields(rules: LeadRules, input: Record<string, unknown>): LeadCheck {
  const { nameField, name, friendEmail } = leadRules[rules];
  const errors: FieldErrors = {};

  function read(field: string, schema: TextSchema): string {
    const result = v.safeParse(schema, input[field], { abortPipeEarly: true });
    if (result.success) return result.output;
    errors[field] = result.issues[0].message as FieldErrorCode;
    return "";
  }

  function readFriend(n: number, schema: TextSchema): Friend | null {
    const pair = [`friend${n}Name`, `friend${n}Email`] as const;
    const empty = pair.filter((field) => read(field, trimmed) === "");
    if (!isTicked(input.enableFriends) || empty.length === pair.length) return null;
    const friend = { name: read(pair[0], anyName), email: read(pair[1], schema) };
    for (const field of empty) errors[field] = "friend_incomplete";
    return friend;
  }

  const fields: LeadFields = { name: read(nameField, name), email: read("email", validEmail) };
  if (friendEmail) {
    fields.challenge = {
      // A mangled link must not cost the signup, so what is no code is left out.
      referredBy: /^[\w-]{1,100}/.exec(read("referredBy", trimmed))?.[0] ?? null,
      enableFriends: isTicked(input.enableFriends),
      friends: [readFriend(1, friendEmail), readFriend(2, friendEmail)],
    };
  }
  return Object.keys(errors).length > 0 ? { ok: false, errors } : { ok: true, fields };
}
