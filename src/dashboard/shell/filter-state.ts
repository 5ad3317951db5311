import {
  type Filter,
  followingRenames,
  readSelection,
  type Selection,
} from "~/domain/reports/filter";
import type { FilterChoices } from "~/domain/reports/reports";
import { readFilterChoices, updateRollup } from "~/server/modules/reports";
import type { DashboardRequest } from "./request";

export interface FilterState {
  selection: Selection;
  choices: FilterChoices;
  /** The counts do not hold the newest visits yet. */
  isCounting: boolean;
}

/** Reads the report that the address selects, after bringing the counts up to this moment. */
export async function readFiltered<Report>(
  { db, site, services, url, today }: DashboardRequest,
  readReport: (filter: Filter) => Promise<Report>,
  fallback: "30d" | "all" = "30d",
): Promise<FilterState & Report> {
  const isCurrent = await updateRollup(services.database, site, { withinMs: 100 });
  const asked = readSelection(url.searchParams, today, fallback);
  const filter = followingRenames(asked.filter, site);
  const [report, choices] = await Promise.all([
    readReport(filter),
    readFilterChoices(db, site, filter),
  ]);
  return { selection: { ...asked, filter }, choices, isCounting: !isCurrent, ...report };
}
