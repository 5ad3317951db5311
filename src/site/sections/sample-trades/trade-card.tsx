import type { ReactNode } from "react";
import { TradeDates } from "~/site/features/trades/trade-parts";
import { Footnote } from "~/ui/footnote";
import type { TradeCardCopy } from "./copy";
import { TradePerformance } from "./trade-performance";
import type { TradeView } from "./trade-view";

interface TradeCardProps {
  trade: TradeView;
  copy: TradeCardCopy;
}

const factOrder = ["politician", "position", "owner", "type", "amount"] as const;

export function TradeCard({ trade, copy }: TradeCardProps): ReactNode {
  const { stock } = trade;
  return (
    <div className={`grid grid-cols-1 ${trade.performance ? "md:grid-cols-[1.25fr_1fr]" : ""}`}>
      <div className="min-w-0 p-5 md:p-8">
        <div className="flex flex-wrap items-start justify-between gap-x-4 gap-y-3">
          <div className="min-w-0">
            <p className="eyebrow">{stock.type}</p>
            <h3 className="mt-2">
              <span className="serif block text-5xl md:text-6xl">{stock.ticker}</span>{" "}
              <span className="block text-muted">
                {stock.name}
                {!trade.performance && <Footnote number={trade.footnote} />}
              </span>
            </h3>
          </div>
          {trade.isExample && (
            <p className="eyebrow -rotate-3 rounded-md border-4 border-double border-emphasis px-2.5 py-1.5">
              {copy.example}
            </p>
          )}
        </div>
        <dl className="mt-5 border-t-2 border-dark text-sm">
          {factOrder
            .filter((fact) => trade.facts[fact])
            .map((fact) => (
              <div key={fact} className="flex justify-between gap-4 border-b py-2.5">
                <dt className="shrink-0 text-muted">{copy.fields[fact]}</dt>
                <dd className="min-w-0 text-right font-semibold">{trade.facts[fact]}</dd>
              </div>
            ))}
        </dl>
        <div className="mt-5">
          <TradeDates trade={trade} copy={copy.fields} />
        </div>
        {trade.description && (
          <p className="serif mt-5 border-l-2 border-accent pl-4 text-lg leading-snug tracking-normal text-wrap">
            {trade.description}
          </p>
        )}
      </div>
      <TradePerformance trade={trade} copy={copy} />
    </div>
  );
}
