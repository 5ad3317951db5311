import type { ReactNode } from "react";
import { RiskNote } from "~/ui/risk-note";
import { SourceLink, TradeAction, TradeChange, TradeDates, type TradeProps } from "./trade-parts";

/** One real trade as a member's alert, with its source. */
export function TradeAlert({ trade, copy }: TradeProps): ReactNode {
  return (
    <div className="card relative p-5 shadow-lift md:p-6">
      <div className="flex items-center justify-between gap-3">
        <p className="eyebrow">{trade.isNew ? copy.new : copy.filing}</p>
        <TradeAction trade={trade} />
      </div>
      <p className="heading-3 mt-3">{trade.politician}</p>
      <p className="text-[0.8125rem] text-muted">{trade.role}</p>
      <div className="my-4 border-y py-3">
        <p className="flex flex-wrap items-baseline justify-between gap-x-4">
          <span className="serif min-w-0 text-4xl">{trade.ticker}</span>{" "}
          <b className="text-sm">{trade.amount}</b>
        </p>
        <p className="text-[0.8125rem] text-muted">{trade.security}</p>
      </div>
      <TradeDates trade={trade} copy={copy} />
      <TradeChange trade={trade} copy={copy} className="mt-3 border-t pt-3" />
      {trade.performance && <RiskNote className="mt-2" />}
      <p className="mt-3 text-xs text-muted wrap-anywhere">
        <b className="mr-1 text-strong">{copy.source}</b>{" "}
        {trade.link ? <SourceLink {...trade.link} /> : trade.source}
      </p>
    </div>
  );
}
