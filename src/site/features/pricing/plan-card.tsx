import type { ReactNode } from "react";
import { CheckList } from "~/ui/check-list";
import { Countdown } from "~/ui/countdown.island";
import type { PricedPlan, PricingView } from "./load-pricing";
import { Discount, FormerPrice } from "./price";

interface PlanCardProps {
  plan: PricedPlan;
  copy: PricingView["copy"];
  featured?: boolean;
  /** On a desk it is one line of a price list: the price, what it means, and the buttons. */
  wide?: boolean;
  buttonId?: string;
}

export function PlanCard({ plan, copy, featured, wide, buttonId }: PlanCardProps): ReactNode {
  const [deadline = copy.limited] = plan.copy.deadlines;
  return (
    <article aria-label={plan.copy.name} className="card overflow-hidden shadow-lift">
      {plan.countdown && (
        <div className="flex flex-wrap items-center justify-between gap-x-2 gap-y-3 border-b bg-light px-5 py-3.5 md:px-7">
          <div>
            <p className="eyebrow">{copy.limited}</p>
            <p className="mt-0.5 text-[0.8125rem] text-muted">{deadline}</p>
          </div>
          <Countdown countdown={plan.countdown} label={deadline} />
        </div>
      )}
      <div
        className={`p-5 md:px-7 md:py-6 ${wide ? "lg:grid lg:grid-cols-[1fr_1.25fr_23.5rem] lg:items-center lg:gap-x-12 lg:py-5" : ""}`}
      >
        <div className="row-span-2">
          <div className="flex items-center justify-between gap-3">
            <h3 className="min-w-0 font-semibold wrap-anywhere">{plan.copy.name}</h3>
            <Discount plan={plan} />
          </div>
          <p className="mt-3 flex flex-wrap items-baseline gap-x-3">
            <span className={`serif leading-none ${featured ? "text-6xl" : "text-4xl"}`}>
              {plan.price}
            </span>
            <FormerPrice plan={plan} label={copy.former} />
          </p>
          <p className="text-sm text-muted">{plan.copy.period}</p>
        </div>
        {plan.comparison && <p className="mt-2 self-end text-sm text-pretty">{plan.comparison}</p>}
        {featured && (
          <CheckList items={copy.includes} className="mt-4 border-t pt-5 pb-1 text-[0.9375rem]" />
        )}
        <div className={`col-3 row-[1/3] mt-4 grid gap-2 ${wide ? "lg:mt-0" : ""}`}>
          <a
            id={buttonId}
            href={plan.href}
            rel="nofollow"
            className={`button ${featured ? "button-primary" : "button-outline"}`}
          >
            {plan.copy.button}
          </a>
          {plan.paypalHref && (
            <a href={plan.paypalHref} rel="nofollow" className="button button-outline">
              {copy.paypal}
            </a>
          )}
        </div>
        {plan.copy.note && (
          <p
            className={`mt-3 text-center text-[0.8125rem] text-balance text-muted ${wide ? "lg:my-1 lg:text-left" : ""} ${plan.comparison ? "self-start" : "row-span-2"}`}
          >
            {plan.copy.note}
          </p>
        )}
      </div>
    </article>
  );
}
