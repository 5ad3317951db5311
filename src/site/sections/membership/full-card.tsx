import type { ReactNode } from "react";
import type { SpotsView } from "~/site/features/spots/spots-view";

/** Takes the place of the prices once this month's spots have gone. */
export function FullCard({ spots: { copy, waitingListHref } }: { spots: SpotsView }): ReactNode {
  return (
    <div className="card p-7">
      <h3 className="heading-3">{copy.full}</h3>
      <p className="mt-2 text-muted">{copy.fullText}</p>
      {waitingListHref && (
        <a href={waitingListHref} className="button button-primary mt-6 w-full">
          {copy.waitingList}
        </a>
      )}
    </div>
  );
}
