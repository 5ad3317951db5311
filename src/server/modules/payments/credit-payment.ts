import type { PaymentFact } from "~/domain/payments/payments";
import { cluesTo, originOf } from "~/domain/payments/ties";
import {
  type AttributionColumns,
  touchColumnNames,
} from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";
import { isSameTouch } from "./arrival-day";
import { anonymous } from "./erased-buyers";
import { type Credit, type FoundBuyer, findBuyer } from "./find-buyer";
import type { PaymentRow } from "./ledger";

export interface Credited {
  credit: Credit & Pick<PaymentRow, "cohort_day" | "buyer_id">;
  lead?: FoundBuyer["lead"];
}

/** An erased buyer's later payments stay with the ad that won them, and stay nameless. */
function creditOfErased(erased: PaymentRow): Credited {
  const touches = Object.fromEntries(
    touchColumnNames.map((name) => [name, erased[name]]),
  ) as Record<keyof AttributionColumns, string | null>;
  const { plan, market, cohort_day, buyer_id } = erased;
  return { credit: { ...touches, plan, market, cohort_day, buyer_id, ...anonymous } };
}

function cohortDayOf(origin: PaymentRow, { credit, arrivalDay }: FoundBuyer): string {
  if (arrivalDay === undefined) return origin.day;
  // The events that showed an earlier day may have been removed since.
  const isSettled = origin.session_id === credit.session_id && isSameTouch(origin, credit);
  const known = (isSettled && origin.cohort_day) || arrivalDay;
  return known < arrivalDay ? known : arrivalDay;
}

/** Says whom each of these rows is credited to. The rows of one sale share one search. */
export function creditor(
  db: Queries,
  rows: PaymentRow[],
  facts: PaymentFact[],
): (row: PaymentRow, fact: PaymentFact) => Promise<Credited> {
  const searches = new Map<string, FoundBuyer>();
  return async (row, fact) => {
    const opening = originOf(fact, facts);
    const origin = rows.find(({ key }) => key === opening.key) ?? row;
    const erased = [origin, row].find((one) => one.erased);
    if (erased) return creditOfErased(erased);

    const clues = {
      references: cluesTo(opening, facts, "reference"),
      emails: [...new Set([opening, fact].flatMap((one) => cluesTo(one, facts, "email")))],
      // Our own clock counts too: the provider's has whole seconds, and may run behind.
      boughtAt: Math.max(opening.at, origin.received_at),
    };
    const buyer = searches.get(JSON.stringify(clues)) ?? (await findBuyer(db, clues));
    searches.set(JSON.stringify(clues), buyer);
    const { credit, lead } = buyer;
    return {
      credit: { ...credit, buyer_id: credit.person_id, cohort_day: cohortDayOf(origin, buyer) },
      lead,
    };
  };
}
