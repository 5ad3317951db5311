import type { DimensionValues } from "~/domain/reports/first-seen";
import type { Metric } from "~/domain/reports/funnels";

/** On every row that reports count: epoch milliseconds, and the Amsterdam day they fall on. */
export interface Counted {
  created_at: number;
  day: string;
}

/** Anonymous, so it outlives the events and people that it counts. */
export interface DailyCountsTable extends DimensionValues {
  metric: Metric;
  day: string;
  answer: string;
  campaign_id: string;
  ad_id: string;
  /** A bit mask, explained in `domain/reports/first-seen.ts`. */
  firsts: number;
  count: number;
}

export type CountedTable = "events" | "submissions";

export interface CountTables {
  daily_counts: DailyCountsTable;
  /** The rows that the daily counts do not hold yet. Only triggers add to these two. */
  uncounted_events: { sequence: number };
  uncounted_submissions: { sequence: number };
}
