import type { ReactNode } from "react";
import { RiskNote } from "~/ui/risk-note";
import { StickyBar } from "./sticky-bar.island";

export interface BarProps {
  title?: string;
  detail?: string;
  button: string;
  pricesAt: string;
  checkout?: string;
  quotesReturn?: boolean;
}

export function Bar({
  title,
  detail,
  button,
  pricesAt,
  checkout,
  quotesReturn,
}: BarProps): ReactNode {
  if (!checkout) {
    return (
      <StickyBar afterPx={300} leadsTo={pricesAt} className="md:hidden">
        <div>
          <p className="font-semibold">{title}</p>
          <p className="text-xs text-muted">{detail}</p>
          {quotesReturn && <RiskNote />}
        </div>
        <a href={`#${pricesAt}`} className="button button-primary min-h-11 shrink-0">
          {button}
        </a>
      </StickyBar>
    );
  }
  // It rests on the last section's padding, so that it leaves no empty strip while hidden.
  return (
    <StickyBar afterPx={500} leadsTo={pricesAt} className="-mt-16.25">
      <div className="items-baseline gap-4 md:flex">
        <p className="text-[0.8125rem] font-semibold md:text-base">{title}</p>
        <p className="text-xs text-muted md:text-sm">{detail}</p>
        {quotesReturn && <RiskNote />}
      </div>
      <a
        href={checkout}
        rel="nofollow"
        className="button button-primary min-h-11 shrink-0 max-md:px-3.5"
      >
        {button}
      </a>
    </StickyBar>
  );
}
