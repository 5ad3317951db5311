import type { AttributionColumns } from "~/server/platform/database/attribution-columns";
import type { Queries } from "~/server/platform/database/tables";

/** A signup or a checkout click. */
export type Visit = AttributionColumns & { session_id: string; created_at: number; day: string };

type Touched = Record<"last_source" | "last_utm_campaign" | "last_utm_content", string | null>;

/** Far more than a visitor does between an ad and its checkout. */
const maxEvents = 500;

export function isSameTouch(one: Touched, other: Touched): boolean {
  return (
    one.last_source === other.last_source &&
    one.last_utm_campaign === other.last_utm_campaign &&
    one.last_utm_content === other.last_utm_content
  );
}

/**
 * The day on which a visit's touch brought the buyer. A touch has no date of its own, so this goes
 * back through what they did until another touch shows.
 */
export async function arrivalDayOf(db: Queries, credited: Visit, visits: Visit[]): Promise<string> {
  const events = await db
    .selectFrom("events")
    .select(["created_at", "day", "source as last_source"])
    .select(["utm_campaign as last_utm_campaign", "utm_content as last_utm_content"])
    .where("session_id", "=", credited.session_id)
    .orderBy("sequence", "desc")
    .limit(maxEvents)
    .execute();
  const before = [...visits, ...events]
    .filter(({ created_at }) => created_at <= credited.created_at)
    .sort((one, other) => other.created_at - one.created_at);
  let { day } = credited;
  for (const step of before) {
    if (isSameTouch(step, credited)) day = step.day;
    else if (step.last_utm_campaign || (step.last_source ?? "direct") !== "direct") break;
  }
  return day;
}
