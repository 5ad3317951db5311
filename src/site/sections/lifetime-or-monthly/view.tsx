import type { ReactNode } from "react";
import { PlanCard } from "~/site/features/pricing/plan-card";
import type { PricedPlan, PricingView } from "~/site/features/pricing/pricing-view";
import type { SectionIntro } from "~/ui/section-heading";
import { SectionHeading } from "~/ui/section-heading";

interface LifetimeOrMonthlyProps {
  copy: SectionIntro;
  pricing: PricingView["copy"];
  lifetime: PricedPlan;
  monthly?: PricedPlan;
}

export function LifetimeOrMonthly({
  copy,
  pricing,
  lifetime,
  monthly,
}: LifetimeOrMonthlyProps): ReactNode {
  return (
    <section id="offer" className="on-dark glow py-16 md:py-24">
      <div className="wrap grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-2 lg:max-w-5xl">
        <SectionHeading copy={copy} />
        <div className="self-end md:row-span-2">
          <PlanCard plan={lifetime} copy={pricing} featured />
        </div>
        {monthly && (
          <div className="self-end">
            <PlanCard plan={monthly} copy={pricing} />
          </div>
        )}
      </div>
    </section>
  );
}
