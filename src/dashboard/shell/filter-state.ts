import { followingRenames, readSelection, type Selection } from "~/domain/reports/filter";
import type { FilterChoices } from "~/domain/reports/reports";
import { readFilterChoices, updateRollup } from "~/server/modules/reports";
import type { DashboardRequest } from "./request";

export interface FilterState {
  selection: Selection;
  choices: FilterChoices;
  /** The counts do not hold the newest visits yet. */
  isCounting: boolean;
}

/** Reads what the address selects, after bringing the counts up to this moment. */
export async function readFilterState(
  { db, site, services, url, today }: DashboardRequest,
  fallback: "30d" | "all" = "30d",
): Promise<FilterState> {
  const isCurrent = await updateRollup(services.database, site, { withinMs: 100 });
  const asked = readSelection(url.searchParams, today, fallback);
  const selection = { ...asked, filter: followingRenames(asked.filter, site) };
  const choices = await readFilterChoices(db, site, selection.filter);
  return { selection, choices, isCounting: !isCurrent };
}
