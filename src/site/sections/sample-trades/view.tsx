import { CalendarSync } from "lucide-react";
import type { ReactNode } from "react";
import { SectionHeading } from "~/ui/section-heading";
import type { SampleTradesCopy } from "./copy";
import { TradeFile } from "./trade-file.island";
import type { TradeView } from "./trade-view";

function WeeklyNote({ copy }: { copy: SampleTradesCopy["weekly"] }): ReactNode {
  return (
    <div className="flex gap-4">
      <CalendarSync className="size-8 shrink-0 text-emphasis" strokeWidth={1.25} />
      <div className="min-w-0">
        <p className="heading-3">{copy.heading}</p>
        <p className="mt-1 text-[0.9375rem] text-muted">{copy.text}</p>
      </div>
    </div>
  );
}

interface SampleTradesProps {
  copy: SampleTradesCopy;
  trades: TradeView[];
}

export function SampleTrades({ copy, trades }: SampleTradesProps): ReactNode {
  const weekly = <WeeklyNote copy={copy.weekly} />;
  return (
    <section id="signals" className="on-dark glow">
      {trades.length > 0 ? (
        <div className="wrap py-16 md:py-24">
          <SectionHeading copy={copy.sample} className="mb-8 md:mb-12" />
          <TradeFile trades={trades} copy={copy.card}>
            {weekly}
          </TradeFile>
        </div>
      ) : (
        <div className="wrap py-12">{weekly}</div>
      )}
    </section>
  );
}
