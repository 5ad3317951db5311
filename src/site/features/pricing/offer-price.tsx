import type { ReactNode } from "react";
import type { PlanView } from "~/domain/catalogue/offers";
import { FormerPrice } from "./former-price";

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
