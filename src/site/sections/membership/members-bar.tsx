import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import type { SpotsView } from "~/site/features/spots/spots-view";

export function MembersBar({ spots }: { spots: SpotsView }): ReactNode {
  const { capacity, left, copy } = spots;
  const taken = capacity - left;
  return (
    <div>
      <div className="flex flex-wrap justify-between gap-x-4 text-[0.8125rem] md:text-sm">
        <p className="font-semibold">{fill(copy.taken, { n: taken, total: capacity })}</p>
        <p className="text-muted">{fill(copy.left, { n: left })}</p>
      </div>
      <div className="mt-2.5 h-4 bg-drawing/70 mask-[linear-gradient(90deg,#000_55%,transparent_0)] mask-size-[2.5%_100%]">
        <div className="h-full bg-strong" style={{ width: `${(taken / capacity) * 100}%` }} />
      </div>
    </div>
  );
}
