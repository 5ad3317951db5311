import { InfinityIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { LifetimeOfferCopy } from "~/content/types/offers";
import { PlanCard } from "~/site/features/pricing/plan-card";
import type { PricedPlan, PricingView } from "~/site/features/pricing/pricing-view";
import { SectionHeading } from "~/ui/section-heading";
import { SiteFooter } from "~/ui/site-footer";
import { SiteHeader } from "~/ui/site-header";
import { Testimonials, type TestimonialsView } from "~/ui/testimonials";
import type { CostsView } from "./cost-chart";
import { CostComparison } from "./cost-comparison";
import { FinalCall } from "./final-call";
import { GrowthBars, type GrowthPoint } from "./growth-bars";
import { GuaranteeSection } from "./guarantee-section";
import { MemberPass } from "./member-pass";
import { OfferBar } from "./offer-bar";
import { OfferFaq } from "./offer-faq";
import { OfferHero } from "./offer-hero";

export interface LifetimePageProps {
  copy: LifetimeOfferCopy;
  pricing: PricingView["copy"];
  /** Absent once the offer has closed. */
  lifetime?: PricedPlan;
  monthly?: PricedPlan;
  costs?: CostsView;
  growth?: GrowthPoint[];
  testimonials?: TestimonialsView;
}

export function LifetimePage(props: LifetimePageProps): ReactNode {
  const { copy, pricing, lifetime, monthly, costs, growth, testimonials } = props;
  return (
    <>
      <SiteHeader />
      <main>
        <OfferHero copy={copy} plan={lifetime}>
          <MemberPass
            copy={copy}
            formerLabel={pricing.former}
            lifetime={lifetime}
            monthlyPrice={monthly?.price}
          />
        </OfferHero>
        {costs && <CostComparison copy={copy.comparison} costs={costs} />}
        {growth && (
          <section id="growth" className="bg-paper-deep py-16 md:py-24">
            <div className="wrap grid grid-cols-1 items-center gap-x-16 gap-y-8 lg:grid-cols-[1.25fr_1fr]">
              <SectionHeading copy={copy.growth} className="lg:order-last" />
              <GrowthBars copy={copy.growth} points={growth} />
            </div>
          </section>
        )}
        {lifetime && (
          <>
            <section id="offer" className="on-ink glow py-16 md:py-24">
              <div className="wrap grid grid-cols-1 gap-x-16 gap-y-8 md:grid-cols-2 lg:max-w-5xl">
                <SectionHeading copy={copy.plans} />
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
            <GuaranteeSection copy={copy.guarantee} terms={pricing.guarantee} />
          </>
        )}
        <OfferFaq copy={copy.faq} />
        <Testimonials view={testimonials} className="bg-paper-deep" />
        {lifetime && (
          <>
            <FinalCall copy={copy.finalCall} href={lifetime.href}>
              <InfinityIcon className="size-20 text-accent" strokeWidth={0.5} />
            </FinalCall>
            <OfferBar copy={copy.sticky} href={lifetime.href} />
          </>
        )}
      </main>
      <SiteFooter />
    </>
  );
}
