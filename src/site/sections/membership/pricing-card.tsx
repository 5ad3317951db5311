import type { ReactNode } from "react";
import { PlanCard } from "~/site/features/pricing/plan-card";
import type { PricingView } from "~/site/features/pricing/pricing-view";

interface PricingCardProps {
  pricing: PricingView;
  /** The id of the featured plan's checkout button. */
  buttonId?: string;
}

export function PricingCard({ pricing: { copy, plans }, buttonId }: PricingCardProps): ReactNode {
  const [featured, ...others] = plans;
  if (!featured) return <p className="card heading-3 p-7">{copy.closed}</p>;
  return (
    <div className="space-y-3">
      <PlanCard plan={featured} copy={copy} buttonId={buttonId} featured />
      {others.map((plan) => (
        <PlanCard key={plan.id} plan={plan} copy={copy} />
      ))}
    </div>
  );
}
