import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import { Footnote } from "~/ui/footnote";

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
        {plan.former && (
          <span className="text-lg whitespace-nowrap text-muted">
            <span className="sr-only">{formerLabel}</span> <s>{plan.former}</s>
            <Footnote number={plan.formerFootnote} />
          </span>
        )}
      </p>
      <p className="text-sm text-muted">{period}</p>
    </div>
  );
}
