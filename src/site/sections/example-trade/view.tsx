import type { ReactNode } from "react";
import type { PricePoint } from "~/site/features/alert/alert-card";
import { Footnote } from "~/ui/footnote";
import { PriceLine } from "~/ui/price-line";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading } from "~/ui/section-heading";
import type { ExampleCopy } from "./copy";

export interface ExampleTrade {
  bought: PricePoint;
  ended: PricePoint;
  change: string;
  footnote?: number;
}

function Quote({ label, point }: { label: string; point: PricePoint }): ReactNode {
  return (
    <div className="last:text-right">
      <dt className="text-[0.8125rem] text-muted">{`${label} · ${point.date}`}</dt>
      <dd className="heading-3">{point.price}</dd>
    </div>
  );
}

export function Example({ copy, trade }: { copy: ExampleCopy; trade: ExampleTrade }): ReactNode {
  const { bought, ended } = trade;
  return (
    <section
      id="example"
      className="wrap grid grid-cols-1 gap-x-16 gap-y-8 py-16 md:py-24 lg:grid-cols-[1.15fr_1fr]"
    >
      <SectionHeading copy={copy} className="self-end lg:col-start-2" />
      <div className="self-center lg:row-span-2 lg:row-start-1">
        <p className="eyebrow on-dark w-fit rounded-t-xl px-5 py-2.5">{copy.tab}</p>
        <div className="card rounded-tl-none p-5 md:p-8">
          <h3 className="heading-3">{copy.title}</h3>
          <p className="mt-4 text-sm text-muted">
            <span
              className={`serif mr-1 text-6xl md:text-7xl ${ended.cents > bought.cents ? "text-gain" : ""}`}
            >
              {trade.change}
            </span>{" "}
            {copy.change}
            <Footnote number={trade.footnote} />
          </p>
          <PriceLine from={bought.cents} to={ended.cents} />
          <dl className="mt-3 flex justify-between">
            <Quote label={copy.bought} point={bought} />
            <Quote label={copy.ended} point={ended} />
          </dl>
          <RiskNote className="mt-4 border-t pt-4" />
        </div>
      </div>
      <div className="space-y-5">
        {copy.notes.map(({ title, text }) => (
          <div key={title} className="border-t pt-4">
            <h3 className="font-semibold">{title}</h3>
            <p className="mt-1 leading-relaxed text-muted">{text}</p>
          </div>
        ))}
      </div>
    </section>
  );
}
