import {
  type AliasedSelectQueryBuilder,
  type RawBuilder,
  type SelectQueryBuilder,
  sql,
} from "kysely";
import type { AdDirectory } from "~/domain/ads/identity";
import { allTime, dimensions, type Filter } from "~/domain/reports/filter";
import type { Queries, Tables } from "~/server/platform/database/tables";
import { isFirstSignup, isWithin } from "./first-signup";
import { hasOptIn } from "./opt-in";
import { mentions, wordsOf } from "./search-words";
import { awaitsReview, isTrusted } from "./trusted";

export const leadStatuses = ["held", "optIn", "trial", "customer", "waiting"] as const;
export type LeadStatus = (typeof leadStatuses)[number];

/** The filter is about a person's first signup, and the text and status about any of theirs. */
export interface LeadSearch extends Filter {
  text?: string;
  status?: LeadStatus;
}

const theirPayments = sql`select 1 from payments
  where payments.person_id = submissions.person_id and scope = 'funnel'`;

export const hasStatus: Record<LeadStatus, RawBuilder<boolean>> = {
  held: awaitsReview,
  optIn: hasOptIn,
  trial: sql`exists (${theirPayments} and kind = 'trial')`,
  customer: sql`exists (${theirPayments} and kind in ('first_payment', 'renewal'))`,
  waiting: sql`(waiting_list = 1 or flow = 'waiting_list')`,
};

/** The submissions that match, without test leads. */
export function matchingSubmissions(
  db: Queries,
  directory: AdDirectory,
  search?: LeadSearch,
): SelectQueryBuilder<Tables, "submissions", object> {
  const real = db.selectFrom("submissions").where("is_test", "=", 0);
  if (!search) return real;
  let found = real;
  for (const word of wordsOf(search.text)) found = found.where(mentions(word));
  if (search.status) found = found.where(hasStatus[search.status]);

  const isAllTime = search.from === allTime.from && search.to === allTime.to;
  const isNarrowed = dimensions.some((key) => search[key]);
  if (isAllTime && !isNarrowed) return found;
  // What waits for review is a submission, whenever its person first came.
  if (search.status === "held") return found.where(isWithin(directory, search));
  let firsts = real.where(isWithin(directory, search)).where(isFirstSignup);
  // A campaign, source or page has brought nobody who is still held back.
  if (isNarrowed) firsts = firsts.where(isTrusted);
  return found === real ? firsts : firsts.where("person_id", "in", found.select("person_id"));
}

/** For SQL's `from`. An index gives them in order, which `count(distinct …)` would sort again. */
export function peopleIn(
  submissions: SelectQueryBuilder<Tables, "submissions", object>,
): AliasedSelectQueryBuilder<{ person_id: number }, "found"> {
  return submissions.select("person_id").distinct().as("found");
}
