import { Plane } from "lucide-react";
import type { ReactNode } from "react";
import type { TicketCopy } from "~/site/features/holiday/copy";
import { Deadline } from "~/site/features/pricing/deadline";
import { Capitol } from "~/ui/capitol";
import { Sunset } from "~/ui/sunset";
import { PassPrice, type PassView } from "./pass-price";

interface BoardingPassProps {
  pass: PassView;
  copy: TicketCopy;
  stamp: string;
}

/** The offer as a ticket to Washington, with the sun going down behind the Capitol. */
export function BoardingPass({ pass, copy, stamp }: BoardingPassProps): ReactNode {
  const { kind, from, to, period } = copy.ticket;
  return (
    <>
      <div className="relative -mx-4 overflow-hidden lg:-mx-8">
        <Sunset className="w-full" />
        <Capitol className="absolute top-[42%] left-1/2 w-[38%] -translate-x-1/2 text-dark" />
      </div>
      <div className="card relative border-0 shadow-lift">
        <div className="p-5 md:px-7">
          <p className="eyebrow">{kind}</p>
          <div className="mt-4 flex gap-3 text-xs text-muted">
            <p>
              <span className="serif block text-4xl leading-none text-strong">{from.code}</span>
              {from.name}
            </p>
            <span className="mt-3 flex-1 border-t border-dashed border-muted" />
            <Plane className="rotate-45 text-emphasis" strokeWidth={1.5} />
            <span className="mt-3 flex-1 border-t border-dashed border-muted" />
            <p className="text-right">
              <span className="serif block text-4xl leading-none text-strong">{to.code}</span>
              {to.name}
            </p>
          </div>
        </div>
        <div className="relative border-t-2 border-dashed p-5 md:px-7">
          <span className="absolute -top-3 -left-3 size-6 rounded-full bg-dark" />
          <span className="absolute -top-3 -right-3 size-6 rounded-full bg-dark" />
          <PassPrice pass={pass} period={period} stamp={stamp} />
        </div>
        <Deadline
          countdown={pass.countdown}
          labels={copy.deadlines}
          className="rounded-b-2xl border-t bg-light px-5 py-3.5 md:px-7"
        />
      </div>
    </>
  );
}
