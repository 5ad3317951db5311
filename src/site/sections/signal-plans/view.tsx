import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import type { ClosedView } from "~/site/features/pricing/closed-notice";
import { ClosedNotice } from "~/site/features/pricing/closed-notice";
import { FormerPrice } from "~/site/features/pricing/price";
import { CheckList } from "~/ui/check-list";
import { SectionHeading } from "~/ui/section-heading";
import type { SignalPlanCopy, SignalPlansCopy } from "./copy";

type SignalPlan = PlanView & { copy: SignalPlanCopy };

function PlanColumn({ plan, copy }: { plan: SignalPlan; copy: SignalPlansCopy }): ReactNode {
  const { name, period, points, button, note, badge, saving } = plan.copy;
  const isFeatured = plan.id === "monthly";
  return (
    <article
      aria-label={name}
      className={`relative flex min-w-0 flex-1 flex-col rounded-2xl p-6 lg:p-8 ${isFeatured ? "on-dark shadow-lift lg:-my-5 lg:py-13" : "card"}`}
    >
      {badge && (
        <p className="absolute -top-3.5 rounded-full border border-emphasis bg-dark px-3.5 py-1 text-[0.8125rem] font-semibold text-emphasis">
          {badge}
        </p>
      )}
      <div className="flex min-h-7 items-center justify-between gap-3">
        <h3 className="font-semibold">{name}</h3>
        {saving && (
          <p className="shrink-0 rounded-full bg-gain/15 px-2.5 py-1 text-xs font-semibold text-gain">
            {saving}
          </p>
        )}
      </div>
      <p className="mt-3 flex flex-wrap items-baseline gap-x-3">
        <span className="serif text-6xl leading-none">{plan.price}</span>
        <FormerPrice plan={plan} label={copy.former} />
      </p>
      <p className="text-sm text-muted">{period}</p>
      <CheckList items={points} className="my-5 grow border-t pt-5 text-[0.9375rem]" />
      <a
        href={plan.href}
        rel="nofollow"
        className={`button ${isFeatured ? "button-primary" : "button-outline"}`}
      >
        {button}
      </a>
      {plan.paypalHref && (
        <a href={plan.paypalHref} rel="nofollow" className="button button-outline mt-2">
          {copy.paypal}
        </a>
      )}
      <p className="mt-3 text-center text-[0.8125rem] text-balance text-muted">{note}</p>
    </article>
  );
}

interface SignalPlansProps {
  closed: ClosedView;
  plans: SignalPlan[];
  copy: SignalPlansCopy;
}

export function SignalPlans({ plans, copy, closed }: SignalPlansProps): ReactNode {
  // Up to four fit side by side. More go three to a line.
  const columns =
    plans.length > 4
      ? "lg:flex-wrap lg:justify-center lg:gap-y-12 lg:*:flex-[0_0_calc((100%-2.5rem)/3)]"
      : "";
  return (
    <section id="pricing" className="wrap py-16 md:py-24">
      <SectionHeading copy={copy} />
      <div className={`mt-8 flex flex-col gap-7 lg:mt-16 lg:flex-row lg:gap-x-5 ${columns}`}>
        {plans.map((plan) => (
          <PlanColumn key={plan.id} plan={plan} copy={copy} />
        ))}
        {plans.length === 0 && <ClosedNotice closed={closed} className="card max-w-md p-7" />}
      </div>
    </section>
  );
}
