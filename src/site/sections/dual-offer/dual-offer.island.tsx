import { type ReactNode, useEffect } from "react";
import { hashTarget } from "~/browser/follow-hash";
import { track } from "~/browser/tracking/analytics";
import { watched } from "~/browser/tracking/video-events";
import { offerAnchor, useOfferLock } from "~/site/features/offer-lock/offer-lock";
import { Guarantee } from "~/site/features/pricing/guarantee";
import type { PricingView } from "~/site/features/pricing/load-pricing";
import { PlanCard } from "~/site/features/pricing/plan-card";
import { island } from "~/ui/island";
import { SectionHeading, type SectionIntro } from "~/ui/section-heading";

interface DualOfferProps {
  copy: SectionIntro;
  pricing: PricingView;
}

export const DualOffer = island(function DualOffer({ copy, pricing }: DualOfferProps): ReactNode {
  const { unlocked } = useOfferLock();
  useEffect(() => {
    if (!unlocked) return;
    track("vsl_dual_offer_shown", watched());
    // After a reload the browser looked for the offer before it was there.
    const target = hashTarget();
    if (target?.id === offerAnchor) target.scrollIntoView({ behavior: "instant" });
  }, [unlocked]);
  if (!unlocked) return null;

  const [first, ...others] = pricing.plans.map((plan, position) => (
    <PlanCard
      key={plan.id}
      plan={plan}
      copy={pricing.copy}
      featured={position === 0}
      buttonId={`vsl-${plan.id}`}
    />
  ));
  return (
    <section id={offerAnchor} className="bg-light-shade py-12 md:py-20">
      <div className="wrap max-w-4xl animate-rise">
        <SectionHeading copy={copy} className="text-center" />
        <div className="mt-8 grid grid-cols-1 items-start gap-6 md:mt-10 md:grid-cols-2 md:grid-rows-[auto_1fr] md:gap-x-8">
          <div className={others.length > 1 ? "" : "md:row-span-2"}>{first}</div>
          <div className={`grid gap-4 ${others.length > 1 ? "md:row-span-2" : ""}`}>{others}</div>
          <div className="mt-4">
            <Guarantee copy={pricing.copy.guarantee} />
          </div>
        </div>
      </div>
    </section>
  );
});
