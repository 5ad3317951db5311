import type { ReactNode } from "react";
import { quotesReturn } from "~/domain/text/risk-line";
import { Footnote } from "~/ui/footnote";
import { RiskNote } from "~/ui/risk-note";
import type { EvidenceView } from "./load-evidence";

/** The latest filings and a member's word, below the form. */
export function Evidence({ filings, testimonial }: EvidenceView): ReactNode {
  return (
    <section id="proof" className="on-light">
      <div className="wrap flex flex-col gap-4 py-10 md:py-14 lg:flex-row lg:items-center">
        {filings?.trades.map((trade, index) => (
          <div key={index} className="card flex-1 self-stretch p-5 text-sm">
            <p className="eyebrow">
              {trade.isNew ? filings.copy.new : filings.copy.filing}
              <Footnote number={trade.footnote} />
            </p>
            <p className="heading-3 mt-2">{`${trade.action} ${trade.ticker}`}</p>
            <p className="text-muted">{trade.security}</p>
            <p className="font-semibold">{trade.amount}</p>
            <p className="mt-3 border-t pt-3 font-semibold">{trade.politician}</p>
            <p className="text-muted">{trade.role}</p>
            <dl className="mt-3 flex justify-between gap-4">
              {(["traded", "disclosed"] as const).map((moment) => (
                <div key={moment} className="last:text-right">
                  <dt className="text-muted">{filings.copy[moment]}</dt>
                  <dd>{trade[moment]}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
        {testimonial && (
          <figure className="flex-1 py-3 lg:px-8">
            <blockquote className="serif text-2xl">{`“${testimonial.quote}”`}</blockquote>
            <figcaption className="mt-3 text-sm text-muted">
              <b className="text-strong">{testimonial.name}</b> {testimonial.detail}
            </figcaption>
            {[testimonial.quote, testimonial.detail ?? ""].some(quotesReturn) && (
              <RiskNote className="mt-3" />
            )}
          </figure>
        )}
      </div>
    </section>
  );
}
