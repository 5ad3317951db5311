import type { ReactNode } from "react";
import type { HolidayOfferCopy } from "~/content/types/offers";
import type { PlanView } from "~/domain/catalogue/offers";
import type { PricingView } from "~/site/features/pricing/pricing-view";
import type { CountdownView } from "~/ui/countdown";
import { SiteFooter } from "~/ui/site-footer";
import { SiteHeader } from "~/ui/site-header";
import { Testimonials, type TestimonialsView } from "~/ui/testimonials";
import { BoardingPass } from "./boarding-pass";
import { FinalCall } from "./final-call";
import { FlowDiagram } from "./flow-diagram";
import type { GrowthPoint } from "./growth-bars";
import { GuaranteeSection } from "./guarantee-section";
import { HolidayBox } from "./holiday-box";
import { OfferBar } from "./offer-bar";
import { OfferFaq } from "./offer-faq";
import { OfferHero } from "./offer-hero";
import { SpendOrInvest } from "./spend-or-invest";
import { Sunset } from "./sunset";
import { WhyNow } from "./why-now";

export interface HolidayPageProps {
  copy: HolidayOfferCopy;
  pricing: PricingView["copy"];
  /** Absent once the offer has closed. */
  plan?: PlanView;
  countdown?: CountdownView;
  growth?: GrowthPoint[];
  testimonials?: TestimonialsView;
}

export function HolidayPage(props: HolidayPageProps): ReactNode {
  const { copy, pricing, plan, countdown, growth, testimonials } = props;
  return (
    <>
      <SiteHeader />
      <main>
        <OfferHero copy={copy} plan={plan}>
          <BoardingPass
            copy={copy}
            formerLabel={pricing.former}
            plan={plan}
            countdown={countdown}
          />
        </OfferHero>
        {plan && (
          <>
            <WhyNow copy={copy.whyNow} />
            <FlowDiagram copy={copy.flow} />
            {growth && <SpendOrInvest copy={copy.growth} points={growth} />}
            <GuaranteeSection copy={copy.guarantee} terms={pricing.guarantee} />
            <HolidayBox copy={copy} pricing={pricing} plan={plan} countdown={countdown} />
          </>
        )}
        <OfferFaq copy={copy.faq} />
        {plan && (
          <FinalCall copy={copy.finalCall} href={plan.href}>
            <Sunset className="w-40 border-b border-gold" />
          </FinalCall>
        )}
        <Testimonials view={testimonials} className="bg-paper-deep" />
        {plan && <OfferBar copy={copy.sticky} href={plan.href} />}
      </main>
      <SiteFooter />
    </>
  );
}
