import type { ReactNode } from "react";
import type { MainLandingCopy } from "~/content/types/landing";
import { ExitPopup } from "~/site/features/exit-popup/exit-popup";
import { Timeline } from "~/site/features/timeline/timeline";
import { Video } from "~/site/features/video/video";
import type { VideoView } from "~/site/features/video/video-view";
import { FaqSection } from "~/ui/faq-section";
import { SectionHeading } from "~/ui/section-heading";
import { SiteFooter } from "~/ui/site-footer";
import { StickyBar } from "~/ui/sticky-bar";
import { Benefits } from "./benefits";
import { Cases, type ShownCase } from "./cases";
import { Hero } from "./hero";
import { HowItWorks } from "./how-it-works";
import { Information } from "./information";
import { LandingHeader } from "./landing-header";
import type { LandingView } from "./landing-view";
import { Membership } from "./membership";
import { Performers } from "./performers";

export interface MainLandingPageProps extends LandingView {
  copy: MainLandingCopy;
  video: VideoView;
  cases: ShownCase[];
}

const pricingId = "pricing";

export function MainLandingPage({ copy, ...view }: MainLandingPageProps): ReactNode {
  const toPricing = `#${pricingId}`;
  return (
    <>
      {copy.exitPopup.prices.length > 0 && <ExitPopup copy={copy.exitPopup} href={toPricing} />}
      <LandingHeader copy={copy.navigation} pricingId={pricingId} />
      <main>
        <Hero copy={copy.hero} href={toPricing} alert={view.alert} spots={view.spots} />
        <Timeline copy={copy.timeline} />
        <section className="wrap pb-16 md:pb-24">
          <SectionHeading copy={copy.video} className="mb-8" />
          <Video video={view.video} />
        </section>
        <Benefits copy={copy.benefits} comparison={view.comparison} />
        <Performers copy={copy.performers} performers={view.performers} />
        <Information copy={copy.information} />
        <HowItWorks copy={copy.howItWorks} />
        <Cases copy={copy.cases} cases={view.cases} />
        <Membership
          id={pricingId}
          copy={copy.membership}
          pricing={view.pricing}
          spots={view.spots}
        />
        <FaqSection copy={copy.faq} />
        {view.pricing.plans.length > 0 && (
          <StickyBar afterPx={300} leadsTo={pricingId} className="md:hidden">
            <div>
              <p className="font-semibold">{copy.sticky.price}</p>
              <p className="text-xs text-muted">{copy.sticky.assurance}</p>
            </div>
            <a href={toPricing} className="button button-gold min-h-11 shrink-0">
              {copy.sticky.button}
            </a>
          </StickyBar>
        )}
      </main>
      <SiteFooter />
    </>
  );
}
