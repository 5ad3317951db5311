import type { PageSource } from "~/site/page-source";
import { type SpotsCopy, spotsCopy } from "./copy";

export interface SpotsView {
  capacity: number;
  left: number;
  /** The counter runs down by itself. Only a preview may do that. */
  simulated: boolean;
  copy: SpotsCopy;
  waitingListHref?: string;
}

/** Example figures in a preview. A live funnel needs a capacity, and payments to count against it. */
export function loadSpots(page: PageSource): SpotsView | undefined {
  if (page.context.exported) return undefined;
  const copy = page.copy(spotsCopy);
  if (!page.live) return { capacity: 100, left: 25, simulated: true, copy };

  const { capacity } = page.settings.spots;
  const { purchases } = page.context.counts;
  if (capacity === undefined || purchases === undefined) return undefined;
  const left = Math.max(0, capacity - purchases);
  if (left <= 1) copy.left = left === 1 ? copy.last : copy.full;
  return { capacity, left, simulated: false, copy, waitingListHref: page.linkTo("waiting-list") };
}
