import type { ReactNode } from "react";
import { Footnote } from "~/ui/footnote";
import { RiskNote } from "~/ui/risk-note";
import type { StatId } from "./copy";

export interface Stat {
  id: StatId;
  figure: string;
  label: string;
  footnote?: number;
}

export function Stats({ heading, stats }: { heading: string; stats: Stat[] }): ReactNode {
  return (
    <section id="stats" className="on-dark py-12 md:py-16">
      <div className="wrap">
        <h2 className="eyebrow">{heading}</h2>
        <ul className="mt-6 grid grid-cols-2 gap-x-3 gap-y-7 lg:flex lg:gap-x-8">
          {stats.map(({ id, figure, label, footnote }) => (
            <li key={id} className="grow border-t border-drawing pt-4">
              <p className="serif text-[1.75rem] leading-none sm:text-5xl">
                {figure}
                <Footnote number={footnote} />
              </p>
              <p className="mt-2 text-sm text-muted">{label}</p>
            </li>
          ))}
        </ul>
        {stats.some(({ id }) => id === "return2024") && <RiskNote className="mt-7" />}
      </div>
    </section>
  );
}
