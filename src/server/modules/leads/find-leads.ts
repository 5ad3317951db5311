import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Filter } from "~/domain/reports/filter";
import { dimensions } from "~/domain/reports/filter";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { hasOptIn } from "./opt-in";
import { awaitsReview } from "./trusted";

export const leadStatuses = ["held", "optIn", "trial", "customer", "waiting"] as const;
export type LeadStatus = (typeof leadStatuses)[number];

/** A person matches when one of their submissions does. */
export interface LeadSearch extends Filter {
  text?: string;
  status?: LeadStatus;
}

const columns = {
  source: "last_source",
  campaign: "last_utm_campaign",
  ad: "last_utm_content",
  page: "page",
  language: "language",
} as const;

export const hasStatus: Record<LeadStatus, RawBuilder<boolean>> = {
  held: awaitsReview,
  optIn: hasOptIn,
  trial: sql`person_id in (select person_id from payments where kind = 'trial')`,
  customer: sql`person_id in (select person_id from payments where kind in ('first_payment', 'renewal'))`,
  waiting: sql`(waiting_list = 1 or flow = 'waiting_list')`,
};

/** SQLite knows the letter case of A to Z only, so other letters are tried in their usual forms. */
function contains(word: string): RawBuilder<boolean> {
  const lower = word.normalize().toLowerCase();
  const forms = [word, lower, lower.toUpperCase(), lower.charAt(0).toUpperCase() + lower.slice(1)];
  const folded = new Set(
    forms.map((form) => form.replace(/[A-Z]/g, (letter) => letter.toLowerCase())),
  );
  const tests = [...folded].map((form) => {
    const pattern = `%${form.replace(/[!%_]/g, "!$&")}%`;
    return sql`lower(name || ' ' || email) like ${pattern} escape '!'`;
  });
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}

/** The submissions that match, without test leads. */
export function matchingSubmissions(
  db: Queries,
  search?: LeadSearch,
): SelectQueryBuilder<Tables, "submissions", object> {
  let query = db.selectFrom("submissions").where("is_test", "=", 0);
  if (!search) return query;
  query = query.where("day", ">=", search.from).where("day", "<=", search.to);
  for (const key of dimensions) {
    const value = search[key];
    if (value !== undefined) query = query.where(sql.ref(columns[key]), "=", value);
  }
  const words = (search.text ?? "").slice(0, 300).split(/\s+/).filter(Boolean).slice(0, 6);
  for (const word of words) query = query.where(contains(word));
  return search.status ? query.where(hasStatus[search.status]) : query;
}
