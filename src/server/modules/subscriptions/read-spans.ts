import { sql } from "kysely";
import type { Settings } from "~/domain/settings/schema";
import { ongoing, type SpanGroup } from "~/domain/subscriptions/figures";
import { buyerKey, inEuros, isCounted } from "~/server/modules/payments";
import type { Queries } from "~/server/platform/database/tables";
import { isTheirPayment, monthlyWithoutVat } from "./amounts";

/** A run is a return when its buyer had one before that has ended, under any subscription. */
export async function readSpanGroups(
  db: Queries,
  settings: Settings,
  today: string,
): Promise<SpanGroup[]> {
  const { rows } = await sql<Omit<SpanGroup, "isLast"> & { is_last: number }>`
    with spans as materialized (
      select from_day, until_day, since_day, is_last, ${buyerKey} as buyer,
        case when ${inEuros} then ${monthlyWithoutVat(settings)} else 0 end as cents
      from subscription_spans cross join payments
      where ${isTheirPayment} and ${isCounted}
    ), leavers as (
      select buyer, min(until_day) as left_on from spans
      where is_last = 1 and since_day < until_day and until_day <= ${today}
      group by buyer
    )
    select
      case when from_day > since_day then 'changed'
        when left_on <= since_day then 'reactivated' else 'new' end as entry,
      substr(from_day, 1, 7) as "first",
      case when until_day > ${today} then ${ongoing} else substr(until_day, 1, 7) end as "last",
      substr(since_day, 1, 7) as since,
      is_last, count(*) as count, sum(cents) as cents
    from spans left join leavers using (buyer)
    where from_day <= ${today}
    group by 1, 2, 3, 4, 5`.execute(db);
  return rows.map(({ is_last, ...group }) => ({ ...group, isLast: is_last === 1 }));
}
