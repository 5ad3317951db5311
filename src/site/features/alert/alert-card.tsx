import type { ReactNode } from "react";
import { Footnote } from "~/ui/footnote";
import { PriceLine } from "~/ui/price-line";
import { RiskNote } from "~/ui/risk-note";
import type { AlertCopy } from "./copy";

export interface PricePoint {
  cents: number;
  price: string;
  date: string;
}

export interface AlertView {
  copy: AlertCopy;
  /** Absent on a live funnel that has no source for them. */
  prices?: [PricePoint, PricePoint];
  footnote?: number;
}

interface AlertCardProps {
  alert: AlertView;
  className?: string;
}

export function AlertCard({ alert, className = "" }: AlertCardProps): ReactNode {
  const { copy, prices } = alert;
  return (
    <div className={`card p-5 shadow-lift md:p-6 ${className}`}>
      <div className="flex items-center justify-between gap-3">
        <p className="eyebrow">{copy.label}</p>
        <p className="rounded-full bg-gain-wash px-2.5 py-1 text-xs font-semibold text-gain">
          {copy.action}
        </p>
      </div>
      <p className="heading-3 mt-3">{copy.headline}</p>
      <p className="mt-1 mb-4 text-[0.8125rem] text-muted">{copy.detail}</p>
      {prices ? (
        <>
          <PriceLine from={prices[0].cents} to={prices[1].cents} />
          <div className="mt-3 flex justify-between text-[0.8125rem] text-muted">
            <p>
              <b className="text-strong">{prices[0].price}</b> {prices[0].date}
            </p>
            <p>
              {prices[1].date} <b className="text-strong">{prices[1].price}</b>
              <Footnote number={alert.footnote} />
            </p>
          </div>
          <RiskNote className="mt-3 border-t pt-3" />
        </>
      ) : (
        <dl className="text-sm">
          {copy.facts.map(({ label, value }) => (
            <div key={label} className="flex justify-between gap-4 border-t py-2.5 last:pb-0">
              <dt className="text-muted">{label}</dt>
              <dd className="text-right font-semibold">{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
