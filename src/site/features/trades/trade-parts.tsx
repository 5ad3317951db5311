import type { ReactNode } from "react";
import type { TradeCopy } from "./copy";
import type { DisclosedTrade } from "./load-trades";

export interface TradeProps {
  trade: DisclosedTrade;
  copy: TradeCopy;
}

const outcomeColors = { gain: "text-gain", loss: "text-danger" };

/** Filled for a purchase and open for the rest. Green is kept for gains. */
export function TradeAction({ trade }: Pick<TradeProps, "trade">): ReactNode {
  return (
    <p
      className={`w-fit rounded-full border border-dark px-2.5 py-0.5 text-xs font-semibold ${trade.isPurchase ? "bg-dark text-surface" : ""}`}
    >
      {trade.action}
    </p>
  );
}

interface DatesProps {
  trade: Pick<DisclosedTrade, "delay" | "traded" | "disclosed">;
  copy: Pick<TradeCopy, "traded" | "disclosed">;
}

/** The two dates of a filing, and the wait between them. */
export function TradeDates({ trade, copy }: DatesProps): ReactNode {
  return (
    <div className="text-[0.8125rem]">
      <p className="flex items-center text-xs text-muted">
        <span className="size-2.5 rounded-full bg-dark" />
        <span className="grow border-t border-dashed border-field" />
        <span className="px-2.5">{trade.delay}</span>
        <span className="grow border-t border-dashed border-field" />
        <span className="size-2.5 rounded-full border-2 border-dark" />
      </p>
      <dl className="mt-1.5 flex justify-between gap-4">
        {(["traded", "disclosed"] as const).map((moment) => (
          <div key={moment} className="last:text-right">
            <dt className="text-muted">{copy[moment]}</dt>
            <dd className="font-semibold">{trade[moment]}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** A loss is set as large as a gain. Whoever shows this also shows the risk line. */
export function TradeChange({
  trade,
  copy,
  className,
}: TradeProps & { className: string }): ReactNode {
  if (!trade.performance) return null;
  const { change, market, outcome } = trade.performance;
  return (
    <div className={`flex items-center justify-between gap-x-3 ${className}`}>
      <p className="text-xs leading-normal text-muted">
        {copy.since}
        {market && <span className="block">{`${copy.market} ${market}`}</span>}
      </p>
      <p className={`serif shrink-0 text-3xl ${outcome ? outcomeColors[outcome] : ""}`}>{change}</p>
    </div>
  );
}

export function SourceLink({ href, host }: { href: string; host: string }): ReactNode {
  return (
    <a
      href={href}
      target="_blank"
      rel="nofollow noopener noreferrer"
      className="link inline-block py-1"
    >
      {host}
    </a>
  );
}
