import type { ReactNode } from "react";
import type { ClaimView } from "~/domain/catalogue/claims";
import { barShare, Profit } from "~/ui/profit";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading } from "~/ui/section-heading";
import type { PerformersCopy } from "./copy";

export interface Performer {
  id: string;
  role: string;
  description: string;
  profit: ClaimView;
  highlight: string;
}

interface PerformersProps {
  copy: PerformersCopy;
  performers: Performer[];
}

export function Performers({ copy, performers }: PerformersProps): ReactNode {
  const profits = performers.map(({ profit }) => profit);
  return (
    <section className="wrap grid grid-cols-1 gap-x-16 gap-y-8 py-16 md:py-24 lg:grid-cols-[1fr_2fr] lg:items-center">
      <SectionHeading copy={copy} />
      <div>
        <ul className="space-y-3">
          {performers.map(({ id, role, description, profit, highlight }) => (
            <li key={id} className="card p-5 md:px-7">
              <div className="flex items-end justify-between gap-4">
                <div className="min-w-0">
                  <h3 className="font-semibold">{profit.name ?? role}</h3>
                  {profit.name && <p className="text-sm text-muted">{role}</p>}
                </div>
                <Profit claim={profit} className="-mb-1.5 text-4xl md:text-5xl" />
              </div>
              <div className="my-3 h-1.5 rounded-full bg-light-shade">
                <div
                  className="h-full rounded-full bg-gain"
                  style={{ width: `${barShare(profit, profits) * 100}%` }}
                />
              </div>
              <div className="flex justify-between gap-x-8 gap-y-1 text-sm max-md:flex-col">
                <p className="shrink-0 font-semibold md:order-last">{highlight}</p>
                {description && <p className="text-muted">{description}</p>}
              </div>
            </li>
          ))}
        </ul>
        <RiskNote className="mt-4" />
      </div>
    </section>
  );
}
