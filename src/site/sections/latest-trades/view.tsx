import type { ReactNode } from "react";
import type { TradeCopy } from "~/site/features/trades/copy";
import type { DisclosedTrade } from "~/site/features/trades/load-trades";
import {
  SourceLink,
  TradeAction,
  TradeChange,
  TradeDates,
} from "~/site/features/trades/trade-parts";
import { Footnote } from "~/ui/footnote";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading } from "~/ui/section-heading";
import type { LatestTradesCopy } from "./copy";

type CitedTrade = DisclosedTrade & { footnote?: number };

export interface LatestTradesProps {
  copy: LatestTradesCopy;
  labels: TradeCopy;
  trades: CitedTrade[];
  shaded: boolean;
}

interface RowProps extends Pick<LatestTradesProps, "copy" | "labels"> {
  trade: CitedTrade;
}

function Row({ trade, copy, labels }: RowProps): ReactNode {
  return (
    <li className="grid grid-cols-1 gap-x-10 gap-y-4 p-5 md:grid-cols-2 md:px-7 md:py-6 lg:auto-cols-fr lg:grid-flow-col lg:grid-cols-none lg:items-center">
      <div>
        <div className="flex items-center gap-3">
          <h3 className="serif min-w-0 text-4xl leading-none">{trade.ticker}</h3>
          <TradeAction trade={trade} />
          {trade.isNew && <p className="eyebrow max-lg:ml-auto">{copy.new}</p>}
        </div>
        <p className="mt-1 text-[0.8125rem] text-muted">{trade.security}</p>
        <p className="mt-1 text-sm font-semibold">
          <span className="sr-only">{labels.amount}</span> {trade.amount}
        </p>
      </div>
      <div>
        <p className="font-semibold">{trade.politician}</p>
        <p className="text-[0.8125rem] text-muted">{trade.role}</p>
        <p className="text-xs leading-6 text-muted">
          {labels.source} {trade.link && <SourceLink {...trade.link} />}
          <Footnote number={trade.footnote} />
        </p>
      </div>
      <div className="md:max-lg:col-span-2">
        <TradeDates trade={trade} copy={labels} />
        <TradeChange trade={trade} copy={labels} className="mt-3 rounded-lg bg-light px-3 py-1.5" />
      </div>
    </li>
  );
}

/** A ledger with a line for each filing. */
export function LatestTrades({ copy, labels, trades, shaded }: LatestTradesProps): ReactNode {
  return (
    <section id="trades" className={`py-14 md:py-20 ${shaded ? "bg-light-shade" : ""}`}>
      <div className="wrap">
        <SectionHeading copy={copy} />
        <ol className="card mt-8 divide-y md:mt-10">
          {trades.map((trade, index) => (
            <Row key={index} trade={trade} copy={copy} labels={labels} />
          ))}
        </ol>
        <div className="mt-4 space-y-1.5">
          {trades.some(({ performance }) => performance) && <RiskNote />}
          <p className="text-xs leading-normal text-muted">{copy.note}</p>
        </div>
      </div>
    </section>
  );
}
