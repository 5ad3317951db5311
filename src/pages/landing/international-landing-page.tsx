import type { ReactNode } from "react";
import type { LandingCopy } from "~/content/types/landing";
import { Timeline } from "~/site/features/timeline/timeline";
import { FaqSection } from "~/ui/faq-section";
import { SiteFooter } from "~/ui/site-footer";
import { Benefits } from "./benefits";
import { Hero } from "./hero";
import { HowItWorks } from "./how-it-works";
import { Information } from "./information";
import { LandingHeader } from "./landing-header";
import type { LandingView } from "./landing-view";
import { Membership } from "./membership";
import { Performers } from "./performers";

export interface InternationalLandingPageProps extends LandingView {
  copy: LandingCopy;
}

const pricingId = "checkout";

export function InternationalLandingPage({
  copy,
  ...view
}: InternationalLandingPageProps): ReactNode {
  return (
    <>
      <LandingHeader copy={copy.navigation} pricingId={pricingId} />
      <main>
        <Hero copy={copy.hero} href={`#${pricingId}`} alert={view.alert} spots={view.spots} />
        <Benefits copy={copy.benefits} comparison={view.comparison} />
        <Performers copy={copy.performers} performers={view.performers} />
        <Information copy={copy.information} />
        <HowItWorks copy={copy.howItWorks} />
        <div className="bg-paper-deep">
          <Timeline copy={copy.timeline} />
        </div>
        <Membership
          id={pricingId}
          buttonId="cta-access"
          copy={copy.membership}
          pricing={view.pricing}
          spots={view.spots}
        />
        <FaqSection copy={copy.faq} />
      </main>
      <SiteFooter />
    </>
  );
}
