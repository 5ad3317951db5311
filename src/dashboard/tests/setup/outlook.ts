import type { DashboardRequest } from "~/dashboard/shell/request";
import { plansOf } from "~/domain/catalogue/market-plans";
import { isTrial } from "~/domain/catalogue/plans";
import { detectableLift } from "~/domain/experiments/detectable-lift";
import type { Goal } from "~/domain/experiments/experiment";
import { followingRenames, type Period } from "~/domain/reports/filter";
import { sumFigures } from "~/domain/reports/reports";
import type { Settings } from "~/domain/settings/schema";
import { marketOf, type Page } from "~/domain/site/page";
import { addDays, countDays } from "~/domain/time/calendar";
import { readFigures, updateRollup } from "~/server/modules/reports";

const weeksInDays = 28;
const figureOf = { lead: "leads", trial: "trials", sale: "sales", revenue: "sales" } as const;

/** What four weeks of a page's present traffic could show. */
export interface Outlook {
  goal: Goal;
  /** The days that it is estimated from. */
  period: Period;
  visitors: number;
  rate: number;
  /** Absent where the traffic is too little for any. */
  lift?: number;
}

/** A page without prices leads on to any plan of its market. */
function pricesOn(page: Page, settings: Settings): number[] {
  const paid = plansOf(settings, marketOf(page)).filter(
    ({ id, enabled }) => enabled && !isTrial(id),
  );
  const own = paid.filter(({ id }) => page.sells.includes(id));
  return (own.length > 0 ? own : paid).map(({ price }) => price);
}

export async function readOutlook(
  { db, site, today, services }: DashboardRequest,
  page: Page,
  { goal, shares }: { goal: Goal; shares: number[] },
): Promise<Outlook> {
  await updateRollup(services.database, site, { withinMs: 100 });
  const filter = { from: addDays(today, 1 - weeksInDays), to: today, page: page.path };
  const days = await readFigures(db, site, followingRenames(filter, site), ["day"]);
  const figures = sumFigures(days);
  // A page whose ads began last week has more traffic than its four weeks add up to.
  const [from = today] = days.flatMap(({ day, visitors }) => (visitors > 0 ? day : [])).sort();
  const visitors = Math.round((figures.visitors * weeksInDays) / countDays(from, today));
  // A lead is counted even where their visit was not.
  const rate = visitors > 0 ? Math.min(figures[figureOf[goal]] / figures.visitors, 1) : 0;
  const amounts = goal === "revenue" ? pricesOn(page, site.settings) : undefined;
  const lift = rate > 0 ? detectableLift({ visitors, rate, shares, amounts }) : undefined;
  return { goal, period: { from, to: today }, visitors, rate, lift };
}
