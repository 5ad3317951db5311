import { Fragment, type ReactNode } from "react";
import type { PricedPlan, PricingView } from "~/site/features/pricing/load-pricing";
import { Discount, FormerPrice } from "~/site/features/pricing/price";
import type { PlanPickerCopy } from "./copy";

interface PlanChoiceProps {
  copy: PlanPickerCopy["picker"];
  pricing: PricingView;
}

interface PlanLabelProps {
  plan: PricedPlan;
  former: string;
}

function Deadline({ plan }: { plan: PricedPlan }): ReactNode {
  if (plan.endsAt === undefined) return null;
  return <b className="block text-[0.8125rem] text-emphasis">{plan.copy.deadlines[0]}</b>;
}

function PlanLabel({ plan, former }: PlanLabelProps): ReactNode {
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
      <Deadline plan={plan} />
    </>
  );
}

/** Half as tall, so that the button stays near a longer list. */
function CompactLabel({ plan, former }: PlanLabelProps): ReactNode {
  return (
    <>
      <span className="flex items-baseline justify-between gap-3">
        <b className="min-w-0 wrap-anywhere">{plan.copy.name}</b>
        <span className="shrink-0">
          <FormerPrice plan={plan} label={former} className="mr-1.5 text-sm" />
          <span className="serif text-2xl leading-none">{plan.price}</span>
        </span>
      </span>
      <span className="flex items-center justify-between gap-2">
        <span className="text-[0.8125rem] text-muted">{plan.copy.period}</span>
        <Discount plan={plan} />
      </span>
      <Deadline plan={plan} />
    </>
  );
}

function Checkout({ plan, copy, pricing }: PlanChoiceProps & { plan: PricedPlan }): ReactNode {
  const { id, href, paypalHref, comparison } = plan;
  const note = [comparison, plan.copy.note].filter(Boolean).join(" ");
  const label =
    (id === "monthly" && copy.monthlyButton) || (id === "lifetime" && copy.lifetimeButton);
  return (
    <div className="order-last mt-2 hidden gap-2 text-center [:checked+label+&]:grid">
      <a id={`offer-${id}`} href={href} rel="nofollow" className="button button-primary">
        {label || plan.copy.button}
      </a>
      {paypalHref && (
        <a
          id={`offer-${id}-paypal`}
          href={paypalHref}
          rel="nofollow"
          className="link py-2 text-sm font-semibold"
        >
          {pricing.copy.paypal}
        </a>
      )}
      {note && <p className="mt-1 text-[0.8125rem] text-balance text-muted">{note}</p>}
    </div>
  );
}

/** Each radio button shows its own checkout link through CSS alone, and without `:has`. */
export function PlanChoice({ copy, pricing }: PlanChoiceProps): ReactNode {
  const Label = pricing.plans.length > 2 ? CompactLabel : PlanLabel;
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2.5">
      <legend className="eyebrow mb-3">{copy.legend}</legend>
      {pricing.plans.map((plan, position) => (
        <Fragment key={plan.id}>
          <input
            id={`plan-${plan.id}`}
            type="radio"
            name="plan"
            value={plan.id}
            defaultChecked={position === 0}
            style={{ gridRow: position + 1 }}
            className="z-10 col-1 mt-4 ml-4 size-6 cursor-pointer appearance-none rounded-full border-2 border-field bg-surface checked:border-7 checked:border-dark"
          />
          <label
            htmlFor={`plan-${plan.id}`}
            style={{ gridRow: position + 1 }}
            className="card col-1 cursor-pointer border-2 py-3.5 pr-4 pl-13 transition-colors hover:border-field [:checked+&]:border-dark"
          >
            <Label plan={plan} former={pricing.copy.former} />
          </label>
          <Checkout plan={plan} copy={copy} pricing={pricing} />
        </Fragment>
      ))}
    </fieldset>
  );
}
