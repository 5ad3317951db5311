import type { ReactNode } from "react";
import { Footnote } from "~/ui/footnote";
import { RiskNote } from "~/ui/risk-note";
import type { TradeCardCopy } from "./copy";
import type { PriceChange, TradeView } from "./trade-view";

const indexBefore = 100;

interface ChangeProps {
  label: string;
  change: PriceChange;
  children: ReactNode;
}

function Change({ label, change, children }: ChangeProps): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-[0.8125rem] text-muted">{label}</dt>
      <dd className={`serif mt-1 text-4xl lg:text-6xl ${change.percent > 0 ? "text-gain" : ""}`}>
        <span>{change.text}</span>
        {children}
      </dd>
    </div>
  );
}

interface IndexBarProps {
  label: string;
  value: string;
  /** The part up to the price before the trade, and the gain beyond it, as shares of the width. */
  base: number;
  gain?: number;
}

function IndexBar({ label, value, base, gain = 0 }: IndexBarProps): ReactNode {
  return (
    <div>
      <p className="mb-1.5 flex justify-between gap-3 text-sm">
        <span>{label}</span>
        <b>{value}</b>
      </p>
      <div className="flex h-7 lg:h-12">
        <div className="bg-drawing" style={{ width: `${base * 100}%` }} />
        <div className="bg-gain" style={{ width: `${gain * 100}%` }} />
      </div>
    </div>
  );
}

interface TradePerformanceProps {
  trade: TradeView;
  copy: TradeCardCopy;
}

export function TradePerformance({ trade, copy }: TradePerformanceProps): ReactNode {
  if (!trade.performance) return null;
  const { change, marketChange, indexAfter } = trade.performance;
  const after = indexBefore + change.percent;
  const widest = Math.max(indexBefore, after);
  const footnote = <Footnote number={trade.footnote} />;
  return (
    <div className="flex flex-col border-dashed bg-light/50 p-5 max-md:border-t md:border-l md:p-8">
      <p className="eyebrow">{copy.since}</p>
      <dl className="mt-4 flex flex-wrap gap-x-8 gap-y-3">
        <Change label={trade.stock.ticker} change={change}>
          {footnote}
        </Change>
        {marketChange && (
          <Change label={copy.market} change={marketChange}>
            {footnote}
          </Change>
        )}
      </dl>
      <div className="my-6 grid grow content-center gap-4">
        <IndexBar label={copy.before} value={String(indexBefore)} base={indexBefore / widest} />
        <IndexBar
          label={copy.after}
          value={indexAfter}
          base={Math.min(indexBefore, after) / widest}
          gain={Math.max(0, change.percent) / widest}
        />
        <p className="text-xs text-muted">{copy.scale}</p>
      </div>
      <RiskNote className="border-t pt-4" />
    </div>
  );
}
