import type { ReactNode } from "react";
import type { ClaimView } from "~/domain/catalogue/claims";
import { Footnote } from "./footnote";

/** A return, set large with its footnote. Only a gain is green. */
export function Profit({ claim, className }: { claim: ClaimView; className: string }): ReactNode {
  return (
    <span
      className={`serif block leading-none whitespace-nowrap ${claim.value > 0 ? "text-gain" : ""} ${className}`}
    >
      {claim.text}
      <Footnote number={claim.footnote} />
    </span>
  );
}

/** The length of a return's bar, as a share of the largest among `all`. A loss has no bar. */
export function barShare(claim: ClaimView, all: ClaimView[]): number {
  return claim.value > 0 ? claim.value / Math.max(...all.map(({ value }) => value)) : 0;
}
