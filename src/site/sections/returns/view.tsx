import type { ReactNode } from "react";
import type { ClaimView } from "~/domain/catalogue/claims";
import { Footnote } from "~/ui/footnote";
import { RiskNote } from "~/ui/risk-note";
import { SectionHeading } from "~/ui/section-heading";
import type { ReturnsCopy } from "./copy";

export interface InvestorReturn {
  name: string;
  detail: string;
  claim: ClaimView;
  outcome: string;
}

interface ReturnsProps {
  copy: ReturnsCopy;
  returns: InvestorReturn[];
}

/** Each bar is the same stake plus its gain, on one scale. */
export function Returns({ copy, returns }: ReturnsProps): ReactNode {
  const longest = 100 + Math.max(...returns.map(({ claim }) => claim.value));
  const width = (percent: number): string => `${(percent * 100) / longest}%`;
  return (
    <section id="returns" className="on-dark glow py-14 md:py-24">
      <div className="wrap grid grid-cols-1 items-center gap-x-20 gap-y-10 lg:grid-cols-[1fr_1.4fr]">
        <SectionHeading copy={copy} />
        <figure>
          <figcaption className="flex flex-wrap items-center gap-x-4 gap-y-1 pb-3 text-xs text-muted">
            <span className="eyebrow mr-auto text-muted">{copy.caption}</span>
            <span className="border-l-12 border-drawing pl-1.5 leading-3">{copy.legend.stake}</span>
            <span className="border-l-12 border-gain pl-1.5 leading-3">{copy.legend.gain}</span>
          </figcaption>
          {returns.map(({ name, detail, claim, outcome }) => (
            <div key={detail} className="border-t py-6">
              <div className="flex items-end justify-between gap-3">
                <div className="min-w-0">
                  <p className="font-semibold">{name}</p>
                  <p className="text-sm text-muted">{detail}</p>
                </div>
                <p className="serif shrink-0 text-4xl leading-none text-gain md:text-6xl">
                  {claim.text}
                  <Footnote number={claim.footnote} />
                </p>
              </div>
              <div className="mt-3 flex h-9 gap-0.5 md:h-11">
                <div className="rounded-l-lg bg-drawing" style={{ width: width(100) }} />
                <div className="rounded-r-lg bg-gain" style={{ width: width(claim.value) }} />
              </div>
              <p className="mt-3 text-sm text-muted">{outcome}</p>
            </div>
          ))}
          <RiskNote className="border-t pt-3" />
        </figure>
      </div>
    </section>
  );
}
