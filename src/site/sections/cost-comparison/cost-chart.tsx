import type { ReactNode } from "react";
import { fill } from "~/domain/text/copy";
import type { CostsCopy } from "./copy";

export interface CostsView {
  months: number;
  /** The lifetime price in months of the subscription, not rounded. */
  breakEven: number;
  lifetime: string;
  totals: { years: number; monthly: string; saving?: string }[];
}

export interface CostsProps {
  copy: CostsCopy;
  costs: CostsView;
}

/** One bar a month, in units of the monthly price, leaving out what lies under `floor`. */
function bars(months: number, floor: number): string {
  return Array.from({ length: months }, (_, index) => index + 1)
    .filter((month) => month > floor)
    .map((month) => `M${month - 0.5} ${months - month}V${(months - floor).toFixed(2)}`)
    .join("");
}

export function CostChart({ copy, costs: { months, breakEven, totals } }: CostsProps): ReactNode {
  const share = `${((breakEven / months) * 100).toFixed(1)}%`;
  const legend = [
    [copy.monthlyLine, "h-3 w-1.5 bg-drawing"],
    [copy.lifetimeLine, "h-0.75 w-4 bg-dark"],
    [copy.kept, "h-3 w-1.5 bg-gain"],
  ];
  return (
    <figure className="card p-5 md:p-8">
      <figcaption className="eyebrow">{copy.chart}</figcaption>
      <div className="relative mt-4 h-56 border-b border-strong md:h-72">
        <svg
          viewBox={`0 0 ${months} ${months}`}
          preserveAspectRatio="none"
          aria-hidden="true"
          strokeWidth="0.62"
          className="size-full"
        >
          <path d={bars(months, 0)} className="stroke-drawing" />
          <path d={bars(months, breakEven)} className="stroke-gain" />
        </svg>
        <span
          className="absolute inset-x-0 h-0.5 translate-y-1/2 bg-dark"
          style={{ bottom: share }}
        />
        <p
          className="absolute top-2 w-28 border-l border-dashed border-strong pl-2.5 text-sm leading-snug font-semibold md:top-10 md:w-36 md:text-base"
          style={{ left: share, bottom: share }}
        >
          <span className="bg-surface">{copy.payback}</span>
        </p>
        <span
          className="absolute size-4 -translate-x-1/2 translate-y-1/2 rounded-full border-2 border-dark bg-accent"
          style={{ left: share, bottom: share }}
        />
      </div>
      <div aria-hidden="true" className="grid grid-cols-3 text-right text-xs text-muted">
        {totals.map(({ years }) => (
          <span key={years} className="border-r pt-1.5 pr-1.5">
            {fill(copy.years, { n: years })}
          </span>
        ))}
      </div>
      <ul className="mt-4 flex flex-wrap gap-x-5 gap-y-1 text-[0.8125rem] text-muted">
        {legend.map(([label, swatch]) => (
          <li key={swatch} className="flex items-center gap-2">
            <span className={swatch} />
            {label}
          </li>
        ))}
      </ul>
    </figure>
  );
}
