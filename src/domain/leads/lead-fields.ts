import * as v from "valibot";
import { isTicked } from "./fields/checkbox";
import { email } from "./fields/email";
import {
  type FieldErrorCode,
  type FieldType,
  type FieldValue,
  isBlank,
  trimmed,
} from "./fields/field-type";
import { anyName, firstName, fullName, twoLetterName } from "./fields/name";
import { type FieldTypes, type FormField, fieldTypes } from "./form-field";

/** People never see this field; a value in it flags the submission as a suspected bot. */
export const trapField = "website";

/** Hidden: names the form as it was shown. No field of a page's own can start with an underscore. */
export const shownField = "_form";

export type LeadRules =
  "first-name" | "full-name" | "popup" | "challenge" | "challenge-fb" | "welcome";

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
  /** The page's own fields by name. Absent when the form has none. */
  extra?: Record<string, FieldValue>;
}

export type LeadCheck = { ok: true; fields: LeadFields } | { ok: false; errors: FieldErrors };

interface DeclaredForm {
  rules: LeadRules;
  fields?: readonly FormField[];
}

/** A declared field with its type looked up. */
export interface DeclaredField<Value extends FieldValue = string> {
  name: string;
  type: FieldType<Value>;
  required?: boolean;
}

export type OwnField = DeclaredField<FieldValue> & Pick<FormField, "label" | "options">;

/** Each preset's name field, and whether it is a challenge form, which asks for friends. */
const presets: Record<LeadRules, DeclaredField & { isChallenge?: true }> = {
  "first-name": { name: "firstName", type: firstName },
  "full-name": { name: "firstName", type: fullName },
  popup: { name: "firstName", type: twoLetterName },
  challenge: { name: "name", type: anyName, isChallenge: true },
  "challenge-fb": { name: "name", type: fullName, isChallenge: true },
  welcome: { name: "name", type: fullName },
};

/** What a form asks, in order: a name, an address, and the page's own fields. */
export function fieldsOf(
  { rules, fields = [] }: DeclaredForm,
  types: FieldTypes = fieldTypes,
): [DeclaredField, DeclaredField, ...OwnField[]] {
  const { name, type } = presets[rules];
  return [
    { name, type, required: true },
    { name: "email", type: email, required: true },
    ...fields.map((field) => ({ ...field, type: types[field.type](field) })),
  ];
}

/** The one check of a lead form, run in the browser and again on the server with stricter `types`. */
export function checkLeadFields(
  form: DeclaredForm,
  input: Record<string, unknown>,
  types?: FieldTypes,
): LeadCheck {
  const errors: FieldErrors = {};
  const textOf = (name: string): string => v.parse(trimmed, input[name]);

  function read<Value extends FieldValue>({
    name,
    type,
    required,
  }: DeclaredField<Value>): Value | "" {
    const value = input[name] ?? "";
    if (value === type.empty || (typeof value === "string" && isBlank(value))) {
      if (required) errors[name] = type.missing;
      return "";
    }
    const result = v.safeParse(type.schema, value, { abortPipeEarly: true });
    if (result.success) return result.output;
    errors[name] = result.issues[0].message as FieldErrorCode;
    return "";
  }

  function readFriend(n: number): Friend | null {
    const pair = [`friend${n}Name`, `friend${n}Email`] as const;
    const empty = pair.filter((name) => isBlank(textOf(name)));
    if (!isTicked(input.enableFriends) || empty.length === pair.length) return null;
    const friend = {
      name: read({ name: pair[0], type: anyName }),
      email: read({ name: pair[1], type: email }),
    };
    for (const name of empty) errors[name] = "friend_incomplete";
    return friend;
  }

  const [name, address, ...extra] = fieldsOf(form, types);
  const fields: LeadFields = { name: read(name), email: read(address) };
  if (extra.length > 0) {
    fields.extra = Object.fromEntries(
      extra.map((field) => [field.name, read(field) || (field.type.empty ?? null)]),
    );
  }
  if (presets[form.rules].isChallenge) {
    fields.challenge = {
      // A mangled link must not cost the signup, so what is no code is left out.
      referredBy: /^[\w-]{1,100}/.exec(textOf("referredBy"))?.[0] ?? null,
      enableFriends: isTicked(input.enableFriends),
      friends: [readFriend(1), readFriend(2)],
    };
  }
  return Object.keys(errors).length > 0 ? { ok: false, errors } : { ok: true, fields };
}
