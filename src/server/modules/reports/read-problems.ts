import type { Problem } from "~/domain/problems/problems";
import type { Filter } from "~/domain/reports/filter";
import type { QuietTraffic } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { addDays } from "~/domain/time/calendar";
import { pinAdDirectory } from "~/server/modules/ads";
import type { Destination } from "~/server/modules/delivery";
import { measureProblems } from "~/server/modules/problems";
import { readMissingEvents } from "~/server/modules/subscriptions";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";
import { readFigures } from "./read-figures";

/** A page that converts one visitor in ten has a 4% chance of no lead among this many. */
const quietVisitors = 30;
const maxQuiet = 5;

type Quiet = Pick<QuietTraffic, "name" | "visitors">;

const signupMetrics = ["capture:signup", "challenge:signup", "trial:signup"] as const;

async function quietPages(db: Queries, site: Site, period: Filter): Promise<Quiet[]> {
  const visits = await readCounts(db, ["visit"], period, ["page"]);
  const signups = await readCounts(db, signupMetrics, period, ["page"]);
  return visits
    .filter(({ page, count }) => count >= quietVisitors && site.findAny(page)?.form)
    .filter(({ page }) => !signups.some((row) => row.page === page))
    .map(({ page, count }) => ({ name: page, visitors: count }));
}

async function quietCampaigns(db: Queries, site: Site, period: Filter): Promise<Quiet[]> {
  const visits = await readCounts(db, ["visit"], period, ["campaign"]);
  const busy = visits.filter(({ campaignKey, count }) => campaignKey && count >= quietVisitors);
  if (busy.length === 0) return [];
  // Asking by key keeps signups under invented names from crowding these out.
  const campaigns = busy.map(({ campaignKey }) => campaignKey);
  const signups = await readCounts(db, signupMetrics, { ...period, campaigns }, ["campaign"]);
  // A campaign that sells directly needs no leads.
  const figures = await readFigures(db, site, { ...period, campaigns }, ["campaign"]);
  const sold = figures.filter(({ trials, sales }) => trials + sales > 0);
  const working = new Set([...signups, ...sold].map(({ campaignKey }) => campaignKey));
  return busy
    .filter(({ campaignKey }) => !working.has(campaignKey))
    .map(({ campaign, count }) => ({ name: campaign, visitors: count }));
}

/** Today shows what broke this morning. Two days show what has too few visitors to tell in one. */
async function quietTraffic(source: Queries, site: Site, today: string): Promise<QuietTraffic[]> {
  const db = await pinAdDirectory(source);
  const found = new Map<string, QuietTraffic>();
  for (const [kind, quietIn] of [
    ["quietPage", quietPages],
    ["quietCampaign", quietCampaigns],
  ] as const) {
    for (const since of ["today", "yesterday"] as const) {
      const period = { from: since === "today" ? today : addDays(today, -1), to: today };
      for (const quiet of (await quietIn(db, site, period)).slice(0, maxQuiet)) {
        found.set(`${kind} ${quiet.name}`, { kind, since, ...quiet });
      }
    }
  }
  return [...found.values()];
}

/** What needs the operator now, whatever the filter. */
export async function readProblems(
  db: Queries,
  site: Site,
  destinations: Destination[],
  today: string,
): Promise<(Problem | QuietTraffic)[]> {
  return (
    await Promise.all([
      measureProblems(db, destinations),
      readMissingEvents(db, today),
      quietTraffic(db, site, today),
    ])
  ).flat();
}
