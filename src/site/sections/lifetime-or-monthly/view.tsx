import type { ReactNode } from "react";
import type { PricedPlan, PricingView } from "~/site/features/pricing/load-pricing";
import { PlanCard } from "~/site/features/pricing/plan-card";
import { SectionHeading, type SectionIntro } from "~/ui/section-heading";

interface LifetimeOrMonthlyProps {
  copy: SectionIntro;
  pricing: PricingView["copy"];
  lifetime: PricedPlan;
  monthly?: PricedPlan;
}

export function LifetimeOrMonthly(props: LifetimeOrMonthlyProps): ReactNode {
  const { copy, pricing, lifetime, monthly } = props;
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
