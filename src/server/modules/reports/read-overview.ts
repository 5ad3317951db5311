import { type Filter, periodBefore } from "~/domain/reports/filter";
import { noFigures, type Overview } from "~/domain/reports/reports";
import type { Site } from "~/domain/site/site";
import { eachDay } from "~/domain/time/calendar";
import { pinAdDirectory } from "~/server/modules/ads";
import type { Queries } from "~/server/platform/database/tables";
import { readTotal } from "./read-counts";
import { readFigures } from "./read-figures";
import { readForeignRevenue, readMoneyByTouch, readSetApart } from "./read-money";

const listed = 8;

async function readDays(db: Queries, site: Site, filter: Filter): Promise<Overview["days"]> {
  const found = new Map(
    (await readFigures(db, site, filter, ["day"])).map((row) => [row.day, row]),
  );
  return eachDay(filter.from, filter.to).map((day) => found.get(day) ?? { day, ...noFigures });
}

async function readBreakdowns(
  db: Queries,
  site: Site,
  filter: Filter,
): Promise<Pick<Overview, "sources" | "pages" | "ads" | "revenueWithoutVat">> {
  const money = await readMoneyByTouch(db, site, filter);
  const [sources, pages, ads] = await Promise.all([
    readFigures(db, site, filter, ["source"], money),
    readFigures(db, site, filter, ["page"], money),
    readFigures(db, site, filter, ["campaign", "ad"], money),
  ]);
  return {
    sources,
    pages: pages
      .filter(({ page }) => page !== "")
      .sort((one, other) => other.visitors - one.visitors)
      .slice(0, listed),
    ads: ads.filter(({ campaign, ad }) => campaign || ad).slice(0, listed),
    revenueWithoutVat: money.reduce((total, row) => total + row.revenueWithoutVat, 0),
  };
}

export async function readOverview(source: Queries, site: Site, filter: Filter): Promise<Overview> {
  const db = await pinAdDirectory(source);
  const [breakdowns, days, daysBefore, foreign, setApart, bots] = await Promise.all([
    readBreakdowns(db, site, filter),
    readDays(db, site, filter),
    readDays(db, site, periodBefore(filter)),
    readForeignRevenue(db, site, filter),
    readSetApart(db, site, filter),
    readTotal(db, "bot", filter),
  ]);
  return { ...breakdowns, days, daysBefore, foreign, setApart, bots };
}
