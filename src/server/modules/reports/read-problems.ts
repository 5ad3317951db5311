import type { Problem } from "~/domain/problems/problems";
import type { Filter } from "~/domain/reports/filter";
import type { QuietTraffic } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { addDays } from "~/domain/time/calendar";
import type { Destination } from "~/server/modules/delivery";
import { measureProblems } from "~/server/modules/problems";
import type { Queries } from "~/server/platform/database/tables";
import { readCounts } from "./read-counts";
import { readMoney } from "./read-money";

/** A page that converts one visitor in ten has a 4% chance of no lead among this many. */
const quietVisitors = 30;
const maxQuiet = 5;

async function quietIn(
  db: Queries,
  site: Site,
  period: Filter,
  key: "page" | "campaign",
): Promise<{ name: string; visitors: number }[]> {
  const busy = (await readCounts(db, ["visit"], period, [key]))
    .map((row) => ({ name: row[key], visitors: row.count }))
    .filter(({ name }) => (key === "page" ? site.findAny(name)?.form : name !== ""))
    .filter(({ visitors }) => visitors >= quietVisitors);
  // Asking by name keeps signups under invented names from crowding these out.
  const campaigns = key === "campaign" ? busy.map(({ name }) => name) : undefined;
  const [signups, money] = await Promise.all([
    readCounts(
      db,
      ["capture:signup", "challenge:signup", "trial:signup"],
      { ...period, campaigns },
      [key],
    ),
    // A campaign that sells directly needs no leads.
    key === "campaign" ? readMoney(db, site, period, [key]) : [],
  ]);
  const sold = money.filter(({ trials, sales }) => trials + sales > 0);
  const working = new Set([...signups.map((row) => row[key]), ...sold.map((row) => row.campaign)]);
  return busy.filter(({ name }) => !working.has(name));
}

/** Today shows what broke this morning. Two days show what has too few visitors to tell in one. */
async function quietTraffic(db: Queries, site: Site, today: string): Promise<QuietTraffic[]> {
  const found = new Map<string, QuietTraffic>();
  for (const [key, kind] of [
    ["page", "quietPage"],
    ["campaign", "quietCampaign"],
  ] as const) {
    for (const since of ["today", "yesterday"] as const) {
      const period = { from: since === "today" ? today : addDays(today, -1), to: today };
      for (const quiet of (await quietIn(db, site, period, key)).slice(0, maxQuiet)) {
        found.set(`${key} ${quiet.name}`, { kind, since, ...quiet });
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
    await Promise.all([measureProblems(db, destinations), quietTraffic(db, site, today)])
  ).flat();
}
