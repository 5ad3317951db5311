import de from "~/content/de/spots";
import en from "~/content/en/spots";
import fr from "~/content/fr/spots";
import nl from "~/content/nl/spots";
import type { SpotsView } from "~/site/features/spots/spots-view";
import type { PageSource } from "./page-source.server";

/** Example figures in a preview. A live funnel needs a capacity, and payments to count against it. */
export function loadSpots(page: PageSource): SpotsView | undefined {
  if (page.context.exported) return undefined;
  const copy = page.copy("spots", { nl, en, fr, de });
  if (!page.live) return { capacity: 100, left: 25, simulated: true, copy };

  const { capacity } = page.settings.spots;
  const { purchases } = page.context.counts;
  if (capacity === undefined || purchases === undefined) return undefined;
  const left = Math.max(0, capacity - purchases);
  if (left <= 1) copy.left = left === 1 ? copy.last : copy.full;
  return { capacity, left, simulated: false, copy, waitingListHref: page.linkTo(["waiting-list"]) };
}
