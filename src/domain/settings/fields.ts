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
import { expecting } from "./mistakes";
import { oneOf, text, toggle } from "./values";

/** Folded onto one line, as a browser shows it and posts it back. */
function line(most: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    text,
    v.transform((written) => written.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()),
    v.nonEmpty(expecting({ expected: "some text", nl: "Vul een tekst in." })),
    v.maxLength(
      most,
      expecting({
        expected: `at most ${most} characters`,
        nl: `Gebruik hooguit ${most} tekens.`,
        en: `Use at most ${most} characters.`,
      }),
    ),
  );
}

const fieldSchema = v.pipe(
  v.strictObject({
    name: v.pipe(
      text,
      v.check(
        isFieldName,
        expecting({
          expected:
            "a name of at most 40 letters, digits and underscores that starts with a small letter, such as phone",
          nl: "Begin met een kleine letter en gebruik hooguit 40 letters, cijfers en lage streepjes, zoals phone.",
        }),
      ),
      v.check(
        (name) => !isReservedName(name),
        expecting({
          expected: "a name that the form does not use already",
          nl: "Deze naam gebruikt het formulier zelf al. Kies een andere.",
          en: "The form uses this name itself. Choose another.",
        }),
      ),
    ),
    type: v.optional(oneOf(Object.keys(fieldTypes) as FieldTypeName[]), "text"),
    label: line(maxLabelLength),
    required: v.optional(toggle, false),
    options: v.optional(
      v.pipe(
        v.array(line(textLimit), "a list of options"),
        v.maxLength(
          maxOptions,
          expecting({
            expected: `at most ${maxOptions} options`,
            nl: `Een keuzeveld heeft hooguit ${maxOptions} opties.`,
            en: `A choice has at most ${maxOptions} options.`,
          }),
        ),
        v.checkItems(
          (option, index, all) => all.indexOf(option) === index,
          expecting({
            expected: "an option that is not in the list yet",
            nl: "Deze optie staat al in de lijst.",
            en: "This option is in the list already.",
          }),
        ),
      ),
    ),
  }),
  v.forward(
    v.check(
      ({ type, options = [] }) => type !== "choice" || options.length >= 2,
      expecting({ expected: "at least two options", nl: "Geef minstens twee opties." }),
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
  v.maxLength(
    maxFormFields,
    expecting({
      expected: `at most ${maxFormFields} fields`,
      nl: `Een formulier heeft hooguit ${maxFormFields} eigen velden.`,
      en: `A form has at most ${maxFormFields} fields of its own.`,
    }),
  ),
  v.checkItems(
    ({ name }, index, all) => all.findIndex((other) => other.name === name) === index,
    expecting({
      expected: "a field whose name no other field has",
      nl: "Een ander veld heeft deze naam al.",
      en: "Another field has this name already.",
    }),
  ),
);
