import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import { Footnote } from "~/ui/footnote";

interface FormerPriceProps {
  plan: PlanView;
  /** What a screen reader says in place of the stroke. */
  label: string;
  className?: string;
}

export function FormerPrice({ plan, label, className = "" }: FormerPriceProps): ReactNode {
  if (!plan.former) return null;
  return (
    <span className={`text-muted ${className}`}>
      <span className="sr-only">{label}</span> <s>{plan.former}</s>
      <Footnote number={plan.formerFootnote} />
    </span>
  );
}

interface OfferPriceProps {
  plan: PlanView;
  formerLabel: string;
  period: string;
  className: string;
}

export function OfferPrice({ plan, formerLabel, period, className }: OfferPriceProps): ReactNode {
  return (
    <div>
      <p>
        <span className={`serif mr-1.5 leading-none ${className}`}>{plan.price}</span>{" "}
        <FormerPrice plan={plan} label={formerLabel} className="text-lg whitespace-nowrap" />
      </p>
      <p className="text-sm text-muted">{period}</p>
    </div>
  );
}

/** The discount on a former price, or else what the plan saves on the monthly one. */
export function Discount({ plan }: { plan: PlanView & { badge?: string } }): ReactNode {
  const text = plan.discount ? `-${plan.discount}` : plan.badge;
  if (!text) return null;
  return (
    <span className="shrink-0 rounded-full bg-gain-wash px-2.5 py-1 text-xs font-semibold text-gain">
      {text}
    </span>
  );
}
