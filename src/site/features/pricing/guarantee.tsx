import type { ReactNode } from "react";
import type { PricingCopy } from "./copy";

export function Guarantee({ copy }: { copy: PricingCopy["guarantee"] }): ReactNode {
  return (
    <div className="flex items-start gap-5">
      <span
        aria-hidden="true"
        className="serif m-1 grid size-14 shrink-0 place-items-center rounded-full border border-emphasis pt-1.5 text-3xl text-emphasis outline-1 outline-offset-3 outline-emphasis outline-dashed"
      >
        {copy.days}
      </span>
      <div className="min-w-0">
        <h3 className="font-semibold">{copy.heading}</h3>
        <p className="mt-1 text-[0.9375rem] leading-relaxed text-muted">{copy.text}</p>
      </div>
    </div>
  );
}
