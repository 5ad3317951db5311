import { type Filter, periodBefore } from "~/domain/reports/filter";
import { noFigures, type Overview } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { eachDay } from "~/domain/time/calendar";
import type { Queries } from "~/server/platform/database/tables";
import { readTotal } from "./read-counts";
import { readFigures } from "./read-figures";
import {
  readForeignRevenue,
  readMoneyByTouch,
  readRevenueWithoutVat,
  readSetApart,
} from "./read-money";

const listed = 8;

async function readDays(db: Queries, site: Site, filter: Filter): Promise<Overview["days"]> {
  const found = new Map(
    (await readFigures(db, site, filter, ["day"])).map((row) => [row.day, row]),
  );
  return eachDay(filter.from, filter.to).map((day) => found.get(day) ?? { day, ...noFigures });
}

export async function readOverview(db: Queries, site: Site, filter: Filter): Promise<Overview> {
  const money = await readMoneyByTouch(db, site, filter);
  const [days, daysBefore, sources, pages, ads, revenueWithoutVat, foreign, setApart, bots] =
    await Promise.all([
      readDays(db, site, filter),
      readDays(db, site, periodBefore(filter)),
      readFigures(db, site, filter, ["source"], money),
      readFigures(db, site, filter, ["page"], money),
      readFigures(db, site, filter, ["campaign", "ad"], money),
      readRevenueWithoutVat(db, site, filter),
      readForeignRevenue(db, site, filter),
      readSetApart(db, site, filter),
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
    revenueWithoutVat,
    foreign,
    setApart,
    bots,
  };
}
