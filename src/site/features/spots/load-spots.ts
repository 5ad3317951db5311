import { spotsLeft } from "~/domain/catalogue/offers";
import type { PageSource } from "~/site/page-source";
import { type SpotsCopy, spotsCopy } from "./copy";

export interface SpotsView {
  capacity: number;
  left: number;
  /** The counter runs down by itself. Only a preview may do that. */
  simulated: boolean;
  copy: SpotsCopy;
}

/** Example figures in a preview. A live funnel needs a capacity, and payments to count against it. */
export function loadSpots(page: PageSource): SpotsView | undefined {
  if (page.context.exported) return undefined;
  const copy = page.copy(spotsCopy);
  if (!page.live) return { capacity: 100, left: 25, simulated: true, copy };

  const { capacity } = page.settings.spots;
  const left = spotsLeft(page.shop);
  if (capacity === undefined || left === undefined) return undefined;
  if (left <= 1) copy.left = left === 1 ? copy.last : copy.full;
  return { capacity, left, simulated: false, copy };
}
