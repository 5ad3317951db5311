import { type RawBuilder, sql } from "kysely";
import { searchText } from "~/domain/text/search-text";

const maxWords = 6;

/** Enough of a phone number to search by. */
const leastDigits = 6;

export function wordsOf(text: string | undefined): string[] {
  const words = (text ?? "")
    .slice(0, 300)
    .replace(/mailto:|tel:|[<>]/gi, " ")
    // A phone number is one word, however it is spaced.
    .replace(/(?<![^\s\p{Cf}])[+(\d][\d\s()./\p{Pd}]{5,}(?![^\s\p{Cf}])/gu, (number) =>
      number.replace(/\s/g, ""),
    );
  return words.split(/\s+/).filter(searchText).slice(0, maxWords);
}

function contains(text: RawBuilder<string>, word: string): RawBuilder<boolean> {
  return sql`${text} like ${`%${word.replace(/[!%_]/g, "!$&")}%`} escape '!'`;
}

/** True for a payment whose address holds the word. */
export function isPaidUnder(word: string): RawBuilder<boolean> {
  const forms = new Set([searchText(word), word.normalize().toLowerCase()]);
  const tests = [...forms].map((form) => contains(sql`lower(payments.email)`, form));
  return sql`(${sql.join(tests, sql` or `)})`;
}

/** True for a submission with the phone number that the word is, or is a part of. */
function hasPhone(word: string): RawBuilder<boolean> {
  // The stored form has neither the 00 before a country code nor the 0 before a national number.
  const digits = word.replace(/\(0\)|^(\+\d\d)0/, "$1").replace(/\D/g, "");
  if (digits.length < leastDigits || /[\p{L}@]/u.test(word)) return sql`false`;
  return sql`submissions.id in (select submission_id from submission_fields
    where type = 'phone' and ${contains(sql`value`, digits.replace(/^00?/, ""))})`;
}

/** True for a submission whose name, address or phone number holds the word, or an address that its person pays under. */
export function mentions(word: string): RawBuilder<boolean> {
  const own = sql<string>`coalesce(search_text, lower(name || ' ' || email))`;
  return sql`(${contains(own, searchText(word))} or ${hasPhone(word)}
    or person_id in (select person_id from payments where ${isPaidUnder(word)}))`;
}
