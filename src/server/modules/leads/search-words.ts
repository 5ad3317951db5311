import { type RawBuilder, sql } from "kysely";
import { searchText } from "~/domain/text/search-text";

const maxWords = 6;

export function wordsOf(text: string | undefined): string[] {
  const words = (text ?? "").slice(0, 300).replace(/mailto:|[<>]/gi, " ");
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

/** True for a submission when its name or address holds the word, or one that its person pays under. */
export function mentions(word: string): RawBuilder<boolean> {
  const own = sql<string>`coalesce(search_text, lower(name || ' ' || email))`;
  return sql`(${contains(own, searchText(word))}
    or person_id in (select person_id from payments where ${isPaidUnder(word)}))`;
}
