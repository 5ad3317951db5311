import type { Settings } from "~/domain/settings/schema";
import { marketOf, type PageRow, pageRows } from "./routes";

export function isSwitchedOn(row: PageRow, settings: Settings): boolean {
  const isOff = settings.pagesOff.some((path) => path === row.path || path === row.partOf);
  return settings.markets[marketOf(row)].enabled && !isOff;
}

export function activeRows(settings: Settings): PageRow[] {
  return pageRows.filter((row) => isSwitchedOn(row, settings));
}
