import * as v from "valibot";
import { textLimit } from "~/domain/leads/fields/text";
import {
  type FieldTypeName,
  type FormField,
  fieldTypes,
  isFieldName,
  isReservedName,
  maxFormFields,
  maxLabelLength,
  maxOptions,
} from "~/domain/leads/form-field";
import { oneOf, text, toggle } from "./values";

/** Folded onto one line, as a browser shows it and posts it back. */
function line(most: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    text,
    v.transform((written) => written.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()),
    v.nonEmpty("some text"),
    v.maxLength(most, `at most ${most} characters`),
  );
}

const fieldSchema = v.pipe(
  v.strictObject({
    name: v.pipe(
      text,
      v.check(
        isFieldName,
        "a name of at most 40 letters, digits and underscores that starts with a small letter, such as phone",
      ),
      v.check((name) => !isReservedName(name), "a name that the form does not use already"),
    ),
    type: v.optional(oneOf(Object.keys(fieldTypes) as FieldTypeName[]), "text"),
    label: line(maxLabelLength),
    required: v.optional(toggle, false),
    options: v.optional(
      v.pipe(
        v.array(line(textLimit), "a list of options"),
        v.maxLength(maxOptions, `at most ${maxOptions} options`),
        v.checkItems(
          (option, index, all) => all.indexOf(option) === index,
          "an option that is not in the list yet",
        ),
      ),
    ),
  }),
  v.forward(
    v.check(
      ({ type, options = [] }) => type !== "choice" || options.length >= 2,
      "at least two options",
    ),
    ["options"],
  ),
  // The editor keeps the options of a field that was a choice, in case it becomes one again.
  v.transform(
    ({ options, ...field }): FormField => (field.type === "choice" ? { ...field, options } : field),
  ),
);

/** The `fields` of a page. */
export const formFieldsSchema: v.GenericSchema<unknown, FormField[]> = v.pipe(
  v.array(fieldSchema, "a list of fields"),
  v.maxLength(maxFormFields, `at most ${maxFormFields} fields`),
  v.checkItems(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
    "a field whose name no other field has",
  ),
);
