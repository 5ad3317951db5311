import { InfinityIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Deadline } from "~/site/features/pricing/deadline";
import { Capitol } from "~/ui/capitol";
import type { LifetimeHeroCopy } from "./copy";
import { PassPrice, type PassView } from "./pass-price";

interface MemberPassProps {
  pass: PassView;
  copy: LifetimeHeroCopy;
  monthlyPrice?: string;
}

/** The pass that is paid once, lying on a till receipt that never ends. */
export function MemberPass({ pass, copy, monthlyPrice }: MemberPassProps): ReactNode {
  return (
    <>
      {monthlyPrice && (
        <div
          aria-hidden="true"
          className="on-light mr-4 -mb-20 ml-auto w-3/5 rotate-4 rounded-t-md px-5 pt-5 text-[0.8125rem] leading-7"
        >
          <p className="eyebrow border-b border-dashed border-muted pb-2 text-[0.6875rem]">
            {copy.receipt.heading}
          </p>
          {copy.receipt.months.map((month) => (
            <p key={month} className="flex justify-between text-muted">
              <span>{month}</span> <s>{monthlyPrice}</s>
            </p>
          ))}
        </div>
      )}
      <div className="on-dark relative -rotate-2 overflow-hidden rounded-2xl border border-accent bg-linear-to-br from-dark-raised to-dark p-6 shadow-lift">
        <Capitol className="absolute -right-20 -bottom-3 w-64 text-accent/35" />
        <p className="eyebrow flex items-center gap-2">
          {copy.pass.kind}
          <InfinityIcon className="size-6" strokeWidth={1.25} />
        </p>
        <div className="relative my-5">
          <PassPrice pass={pass} period={copy.pass.period} stamp={copy.closed.stamp} />
        </div>
        <p className="text-xs text-muted">{copy.pass.validLabel}</p>
        <p className="serif text-xl">{copy.pass.valid}</p>
      </div>
      <Deadline countdown={pass.countdown} labels={copy.deadlines} className="mt-7 px-1" />
    </>
  );
}
