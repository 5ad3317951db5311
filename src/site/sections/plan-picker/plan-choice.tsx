import { Fragment, type ReactNode } from "react";
import type { PricedPlan, PricingView } from "~/site/features/pricing/load-pricing";
import { Discount, FormerPrice } from "~/site/features/pricing/price";
import type { PlanPickerCopy } from "./copy";

/** Each radio button shows its own checkout link through CSS alone, and without `:has`. */
const slots = [
  { radio: "peer/first row-1", label: "row-1", checkout: "peer-checked/first:grid" },
  { radio: "peer/second row-2", label: "row-2", checkout: "peer-checked/second:grid" },
];

interface PlanChoiceProps {
  copy: PlanPickerCopy["picker"];
  pricing: PricingView;
}

function PlanLabel({ plan, former }: { plan: PricedPlan; former: string }): ReactNode {
  return (
    <>
      <span className="flex items-center justify-between gap-2">
        <b>{plan.copy.name}</b>
        <Discount plan={plan} />
      </span>
      <span className="mt-1.5 flex flex-wrap items-baseline gap-x-2">
        <span className="serif text-4xl leading-none">{plan.price}</span>
        <FormerPrice plan={plan} label={former} className="text-sm" />
      </span>
      <span className="block text-[0.8125rem] text-muted">{plan.copy.period}</span>
      {plan.endsAt !== undefined && (
        <b className="block text-[0.8125rem] text-emphasis">{plan.copy.deadlines[0]}</b>
      )}
    </>
  );
}

export function PlanChoice({ copy, pricing }: PlanChoiceProps): ReactNode {
  const choices = slots.flatMap((slot, position) => {
    const plan = pricing.plans[position];
    return plan ? { slot, plan } : [];
  });
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2.5">
      <legend className="eyebrow mb-3">{copy.legend}</legend>
      {choices.map(({ slot, plan }, position) => (
        <Fragment key={plan.id}>
          <input
            id={`plan-${plan.id}`}
            type="radio"
            name="plan"
            value={plan.id}
            defaultChecked={position === 0}
            className={`${slot.radio} z-10 col-1 mt-4 ml-4 size-6 cursor-pointer appearance-none rounded-full border-2 border-field bg-surface checked:border-7 checked:border-dark`}
          />
          <label
            htmlFor={`plan-${plan.id}`}
            className={`${slot.label} card col-1 cursor-pointer border-2 py-3.5 pr-4 pl-13 transition-colors hover:border-field [:checked+&]:border-dark`}
          >
            <PlanLabel plan={plan} former={pricing.copy.former} />
          </label>
        </Fragment>
      ))}
      {choices.map(({ slot, plan }) => (
        <div key={plan.id} className={`${slot.checkout} mt-2 hidden gap-2 text-center`}>
          <a
            id={`offer-${plan.id}`}
            href={plan.href}
            rel="nofollow"
            className="button button-primary"
          >
            {plan.id === "monthly" ? copy.monthlyButton : copy.lifetimeButton}
          </a>
          {plan.paypalHref && (
            <a
              id={`offer-${plan.id}-paypal`}
              href={plan.paypalHref}
              rel="nofollow"
              className="link py-2 text-sm font-semibold"
            >
              {pricing.copy.paypal}
            </a>
          )}
          {plan.copy.note && (
            <p className="mt-1 text-[0.8125rem] text-balance text-muted">{plan.copy.note}</p>
          )}
        </div>
      ))}
    </fieldset>
  );
}
