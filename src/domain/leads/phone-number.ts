// The numbering plans are far too heavy for a page, so only the server imports this file.
import { type CountryCode, parsePhoneNumberFromString } from "libphonenumber-js/max";
import * as v from "valibot";
import { marketOf, type Page } from "~/domain/site/page";
import type { Language } from "~/domain/text/language";
import { phone } from "./fields/phone";
import { type FieldTypes, fieldTypes } from "./form-field";

/** English is read in every country, and a guess would store a stranger's number. */
const countries: Partial<Record<Language, CountryCode>> = { nl: "NL", fr: "FR", de: "DE" };

/** The number in E.164, if it exists. Without a country, it must start with its own code. */
function toE164(typed: string, country?: CountryCode): string | undefined {
  const international = typed.replace(/^\(?(\+ ?(00)?|00)/, "+");
  const number = parsePhoneNumberFromString(international, {
    defaultCountry: country,
    extract: false,
  });
  return number?.isValid() ? number.number : undefined;
}

/** The field types as the server checks them for a page, whose country reads its phone numbers. */
export function fieldTypesOn(page: Pick<Page, "language" | "market">): FieldTypes {
  const country = countries[page.language] ?? countries[marketOf(page)];
  return {
    ...fieldTypes,
    phone: () => ({
      ...phone(),
      schema: v.pipe(
        phone().schema,
        v.transform((typed) => toE164(typed, country) ?? ""),
        v.nonEmpty("phone_invalid"),
      ),
    }),
  };
}
