import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import type { TicketCopy } from "~/site/features/holiday/copy";
import { Deadline } from "~/site/features/pricing/deadline";
import type { PricingView } from "~/site/features/pricing/load-pricing";
import { OfferPrice } from "~/site/features/pricing/price";
import { CheckList } from "~/ui/check-list";
import type { CountdownView } from "~/ui/countdown.island";
import { SectionHeading } from "~/ui/section-heading";
import type { VoucherCopy } from "./copy";

interface VoucherProps {
  box: VoucherCopy;
  copy: TicketCopy;
  pricing: PricingView["copy"];
  plan: PlanView;
  countdown?: CountdownView;
}

/** A voucher whose stub holds the price. */
export function Voucher({ box, copy, pricing, plan, countdown }: VoucherProps): ReactNode {
  return (
    <section id="offer" className="on-dark py-16 md:py-24">
      <div className="wrap max-w-5xl">
        <div className="card grid grid-cols-1 border-0 md:grid-cols-[1.2fr_1fr]">
          <div className="p-5 py-7 md:p-10">
            <SectionHeading copy={box} />
            <CheckList items={pricing.includes} className="mt-6" />
            <Deadline
              countdown={countdown}
              labels={copy.deadlines}
              className="mt-7 border-t pt-5"
            />
          </div>
          <div className="relative flex flex-col justify-center gap-3 border-dashed bg-light p-5 py-7 max-md:rounded-b-2xl max-md:border-t-2 md:rounded-r-2xl md:border-l-2 md:p-10">
            <span className="absolute -top-3 -left-3 size-6 rounded-full bg-dark" />
            <span className="absolute size-6 rounded-full bg-dark max-md:-top-3 max-md:-right-3 md:-bottom-3 md:-left-3" />
            <h3 className="font-semibold">{box.name}</h3>
            <OfferPrice
              plan={plan}
              formerLabel={pricing.former}
              period={copy.ticket.period}
              className="text-7xl"
            />
            {box.saving && (
              <p className="w-fit rounded-full bg-gain-wash px-3 py-1 text-sm font-semibold text-gain">
                {box.saving}
              </p>
            )}
            <a href={plan.href} rel="nofollow" className="button button-primary mt-2">
              {box.button}
            </a>
            {plan.paypalHref && (
              <a href={plan.paypalHref} rel="nofollow" className="button button-outline">
                {pricing.paypal}
              </a>
            )}
            <p className="text-center text-[0.8125rem] text-balance text-muted">{box.perDay}</p>
          </div>
        </div>
      </div>
    </section>
  );
}
