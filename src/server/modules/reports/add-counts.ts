import { firstsOf } from "~/domain/reports/firsts";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { DailyCountsTable, Queries } from "~/server/platform/database/tables";
import type { Sighting } from "./sightings";

export type Counted = Sighting & { firsts: number };

/** A script that cycles through campaigns must not make counting quadratic. */
const mostPlacesPerDay = 100;

/** The fresh sightings that add something to what was seen of their browser that day. */
export function withFirsts(earlier: Sighting[], fresh: Sighting[]): Counted[] {
  const seen = new Map<string, Sighting[]>();
  const note = (sighting: Sighting): Counted[] => {
    const key = `${sighting.session} ${sighting.day} ${sighting.metric}`;
    const places = seen.get(key) ?? [];
    const firsts = places.length < mostPlacesPerDay ? firstsOf(sighting, places) : 0;
    if (firsts === 0) return [];
    seen.set(key, [...places, sighting]);
    return [{ ...sighting, firsts }];
  };
  for (const sighting of earlier) note(sighting);
  return fresh.flatMap(note);
}

export async function addCounts(transaction: Queries, counted: Counted[]): Promise<void> {
  const rows = new Map<string, DailyCountsTable>();
  for (const { session: _, ...row } of counted) {
    const key = JSON.stringify(row);
    rows.set(key, { ...row, count: (rows.get(key)?.count ?? 0) + 1 });
  }
  for (const chunk of inChunks([...rows.values()], 16)) {
    await transaction
      .insertInto("daily_counts")
      .values(chunk)
      .onConflict((conflict) =>
        conflict
          .columns([
            "metric",
            "day",
            "source",
            "campaign",
            "ad",
            "page",
            "language",
            "answer",
            "firsts",
          ])
          .doUpdateSet((row) => ({
            count: row("daily_counts.count", "+", row.ref("excluded.count")),
          })),
      )
      .execute();
  }
}
