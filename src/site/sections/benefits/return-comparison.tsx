import type { ReactNode } from "react";
import type { ClaimView } from "~/domain/catalogue/claims";
import { barShare, Profit } from "~/ui/profit";
import { RiskNote } from "~/ui/risk-note";
import type { BenefitsCopy } from "./copy";

export interface Comparison {
  politician: ClaimView;
  market: ClaimView;
}

const tallestRem = 10;

interface ReturnComparisonProps {
  copy: BenefitsCopy["comparison"];
  comparison: Comparison;
}

export function ReturnComparison({ copy, comparison }: ReturnComparisonProps): ReactNode {
  const claims = [comparison.market, comparison.politician];
  return (
    <figure className="card p-5 md:p-7">
      <figcaption className="eyebrow">{copy.heading}</figcaption>
      <div className="mt-4 grid grid-cols-2 gap-4 text-center">
        {(["market", "politician"] as const).map((id) => (
          <div key={id} className="row-span-2 grid grid-rows-subgrid gap-y-2">
            <div className="self-end">
              <Profit claim={comparison[id]} className="text-4xl" />
              <div
                className={`mt-1 rounded-t-lg ${id === "market" ? "bg-drawing" : "bg-gain"}`}
                style={{ height: `${barShare(comparison[id], claims) * tallestRem}rem` }}
              />
            </div>
            <p className="text-sm text-muted">{comparison[id].name ?? copy[id]}</p>
          </div>
        ))}
      </div>
      <RiskNote className="mt-4 border-t pt-3" />
    </figure>
  );
}
