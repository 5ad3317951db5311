import type { ReactNode } from "react";
import { RiskNote } from "~/ui/risk-note";
import type { GrowthCopy } from "./copy";

export interface GrowthPoint {
  year: number;
  cents: number;
  text: string;
}

interface GrowthBarsProps {
  copy: GrowthCopy;
  points: GrowthPoint[];
}

export function GrowthBars({ copy, points }: GrowthBarsProps): ReactNode {
  const stake = points[0]?.cents ?? 0;
  const most = Math.max(...points.map(({ cents }) => cents));
  return (
    <figure className="card p-5 md:p-8">
      <figcaption className="eyebrow">{copy.caption}</figcaption>
      <ol className="mt-5 space-y-4">
        {points.map(({ year, cents, text }) => (
          <li
            key={year}
            className="grid grid-cols-[3rem_1fr_5rem] items-center gap-2 md:grid-cols-[3.5rem_1fr_7rem]"
          >
            <span className="text-sm text-muted">{copy.moments[year]}</span>
            <span
              className="flex h-7 gap-px md:h-9"
              style={{ width: `${Math.round((cents / most) * 100)}%` }}
            >
              <span className="rounded-l-sm bg-drawing" style={{ flexGrow: stake }} />
              <span
                className="rounded-r-sm bg-gain"
                style={{ flexGrow: Math.max(0, cents - stake) }}
              />
            </span>
            <span
              className={`serif pt-1 text-right text-xl md:text-3xl ${cents > stake ? "text-gain" : ""}`}
            >
              {text}
            </span>
          </li>
        ))}
      </ol>
      <RiskNote className="mt-6 border-t pt-4" />
    </figure>
  );
}
