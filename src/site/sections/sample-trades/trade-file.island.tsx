import { type ReactNode, useEffect, useRef, useState } from "react";
import { fill } from "~/domain/text/copy";
import { Folder } from "~/ui/folder";
import { island } from "~/ui/island";
import type { TradeCardCopy } from "./copy";
import { TradeCard } from "./trade-card";
import type { TradeView } from "./trade-view";

interface TradeFileProps {
  trades: TradeView[];
  copy: TradeCardCopy;
  /** Stands beside the button. */
  children: ReactNode;
}

const more = "button button-primary shrink-0";

/** One trade at a time, and after the last the prices. Without scripts all of them show. */
export const TradeFile = island(function TradeFile({
  trades,
  copy,
  children,
}: TradeFileProps): ReactNode {
  const [shown, setShown] = useState(1);
  const current = useRef<HTMLElement>(null);
  const hasNext = shown < trades.length;

  useEffect(() => {
    if (shown === 1) return;
    current.current?.focus({ preventScroll: true });
    current.current?.scrollIntoView();
  }, [shown]);

  return (
    <div className="grid grid-cols-1 gap-8">
      {trades.map((trade) => {
        const tab = fill(copy.tab, { n: trade.number, total: trades.length });
        const isCurrent = trade.number === shown;
        return (
          <article
            key={trade.number}
            ref={isCurrent ? current : undefined}
            tabIndex={-1}
            aria-label={tab}
            className={isCurrent ? "animate-rise" : "hidden noscript:block"}
          >
            <Folder tab={tab}>
              <TradeCard trade={trade} copy={copy} />
            </Folder>
          </article>
        );
      })}
      <div className="flex flex-col-reverse justify-between gap-8 md:flex-row md:items-center">
        {children}
        {hasNext && (
          <button
            type="button"
            onClick={() => setShown(shown + 1)}
            className={`${more} needs-scripts`}
          >
            {copy.more}
          </button>
        )}
        <a href="#pricing" className={`${more} ${hasNext ? "hidden noscript:inline-flex" : ""}`}>
          {copy.more}
        </a>
      </div>
    </div>
  );
});
