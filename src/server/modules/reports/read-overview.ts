import { type Filter, periodBefore } from "~/domain/reports/filter";
import { noFigures, type Overview } from "~/domain/reports/reports";
import { eachDay } from "~/domain/time/calendar";
import type { Queries } from "~/server/platform/database/tables";
import { readTotal } from "./read-counts";
import { readFigures, readMoneyByPlace } from "./read-figures";
import { readForeignRevenue } from "./read-money";

const listed = 8;

async function readDays(db: Queries, filter: Filter): Promise<Overview["days"]> {
  const found = new Map((await readFigures(db, filter, ["day"])).map((row) => [row.day, row]));
  return eachDay(filter.from, filter.to).map((day) => found.get(day) ?? { day, ...noFigures });
}

export async function readOverview(
  db: Queries,
  filter: Filter,
): Promise<Omit<Overview, "troubles" | "blockers" | "warnings" | "isLive">> {
  const money = await readMoneyByPlace(db, filter);
  const [days, daysBefore, sources, pages, ads, foreign, bots] = await Promise.all([
    readDays(db, filter),
    readDays(db, periodBefore(filter)),
    readFigures(db, filter, ["source"], money),
    readFigures(db, filter, ["page"], money),
    readFigures(db, filter, ["campaign", "ad"], money),
    readForeignRevenue(db, filter),
    readTotal(db, "bot", filter),
  ]);
  return {
    days,
    daysBefore,
    sources,
    pages: pages
      .filter(({ page }) => page !== "")
      .sort((one, other) => other.visitors - one.visitors)
      .slice(0, listed),
    ads: ads.filter(({ campaign, ad }) => campaign || ad).slice(0, listed),
    foreign,
    bots,
  };
}
