import { type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import type { Filter } from "~/domain/reports/filter";
import { dimensions } from "~/domain/reports/filter";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { hasOptIn } from "./opt-in";
import { mentions, wordsOf } from "./search-words";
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
  trial: sql`person_id in (select person_id from payments where scope = 'funnel' and kind = 'trial')`,
  customer: sql`person_id in (select person_id from payments where scope = 'funnel' and kind in ('first_payment', 'renewal'))`,
  waiting: sql`(waiting_list = 1 or flow = 'waiting_list')`,
};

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
  for (const word of wordsOf(search.text)) query = query.where(mentions(word));
  return search.status ? query.where(hasStatus[search.status]) : query;
}
