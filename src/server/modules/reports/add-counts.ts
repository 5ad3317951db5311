import { firstSeenMask } from "~/domain/reports/first-seen";
import { noteTraffic } from "~/server/modules/ads";
import { inChunks } from "~/server/platform/database/in-chunks";
import type { Queries } from "~/server/platform/database/tables";
import type { DailyCountsTable } from "~/server/platform/database/tables/counts";
import type { Observation } from "./observations";

export interface MaskedObservation extends Observation {
  firsts: number;
  /** One, unless it takes back what was counted. */
  count?: -1;
}

/** A script that cycles through campaigns must not make counting quadratic. */
const maxRowsPerBrowserDay = 100;

/** Gives each fresh observation its mask, and drops those that repeat an earlier one of that day. */
export function withFirstSeenMasks(
  earlier: Observation[],
  fresh: Observation[],
): MaskedObservation[] {
  const seen = new Map<string, Observation[]>();
  const note = (observation: Observation): MaskedObservation[] => {
    const key = `${observation.session} ${observation.day} ${observation.metric}`;
    const known = seen.get(key) ?? [];
    const firsts = known.length < maxRowsPerBrowserDay ? firstSeenMask(observation, known) : 0;
    if (firsts === 0) return [];
    seen.set(key, [...known, observation]);
    return [{ ...observation, firsts }];
  };
  for (const observation of earlier) note(observation);
  return fresh.flatMap(note);
}

export async function addCounts(transaction: Queries, counted: MaskedObservation[]): Promise<void> {
  const rows = new Map<string, DailyCountsTable>();
  for (const { session: _, campaignId, adId, count = 1, ...observed } of counted) {
    const row = { ...observed, campaign_id: campaignId, ad_id: adId };
    const key = JSON.stringify(row);
    rows.set(key, { ...row, count: (rows.get(key)?.count ?? 0) + count });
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
            "campaign_id",
            "ad_id",
            "firsts",
          ])
          .doUpdateSet((row) => ({
            count: row("daily_counts.count", "+", row.ref("excluded.count")),
          })),
      )
      .execute();
  }
  await noteTraffic(
    transaction,
    counted.map(({ count = 1, ...row }) => ({
      ...row,
      visitors: ["visit", "lead"].includes(row.metric) ? count : 0,
    })),
  );
}
