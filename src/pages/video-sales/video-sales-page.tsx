import type { ReactNode } from "react";
import type { VideoSalesCopy } from "~/content/types/video-sales";
import type { PricingView } from "~/site/features/pricing/pricing-view";
import { Video } from "~/site/features/video/video";
import type { VideoView } from "~/site/features/video/video-view";
import type { AlertView } from "~/ui/alert-card";
import { SiteFooter } from "~/ui/site-footer";
import { Testimonials, type TestimonialsView } from "~/ui/testimonials";
import { Wordmark } from "~/ui/wordmark";
import { DualOffer } from "./dual-offer";
import { JoinButton } from "./join-button";
import { LockBar } from "./lock-bar";
import { MemberBenefits } from "./member-benefits";
import { type InvestorReturn, Returns } from "./returns";
import { useOfferLock } from "./use-offer-lock";

export interface VideoSalesPageProps {
  copy: VideoSalesCopy;
  video: VideoView;
  pricing: PricingView;
  /** Where joining leads while the offer is locked. Absent when no plan is on sale. */
  joinHref?: string;
  alert: AlertView;
  returns?: InvestorReturn[];
  testimonials?: TestimonialsView;
}

const offerId = "dual-offer";

export function VideoSalesPage({ copy, pricing, ...view }: VideoSalesPageProps): ReactNode {
  const { progress, unlocked, onProgress } = useOfferLock();
  const joinHref = view.joinHref && (unlocked ? `#${offerId}` : view.joinHref);
  return (
    <>
      <main>
        <section id="training" className="on-ink pt-4 pb-12 md:pt-5 md:pb-16">
          <div className="wrap text-center">
            <Wordmark />
            <p className="eyebrow mt-6 mb-3 md:mt-8">{copy.hero.eyebrow}</p>
            <h1 className="heading-1 lg:text-6xl">
              {copy.hero.heading}{" "}
              <span className="text-accent max-lg:block">{copy.hero.accent}</span>
            </h1>
            <p className="mt-3 text-balance text-muted md:text-lg">{copy.hero.intro}</p>
          </div>
          <div className="wrap mt-6 max-w-4xl md:mt-8">
            <div className="rounded-2xl ring-1 ring-steel">
              <Video video={view.video} onProgress={onProgress} />
            </div>
            {joinHref ? (
              <div className="mt-6 flex flex-col justify-center gap-x-14 gap-y-5 md:flex-row">
                <LockBar copy={copy.lock} progress={progress} unlocked={unlocked} />
                <JoinButton id="vsl-join" href={joinHref} copy={copy.join} />
              </div>
            ) : (
              <p className="heading-3 mt-8 text-center">{pricing.copy.closed}</p>
            )}
          </div>
        </section>
        {joinHref && unlocked && <DualOffer id={offerId} copy={copy.offer} pricing={pricing} />}
        <MemberBenefits copy={copy.benefits} alert={view.alert} />
        {view.returns && <Returns copy={copy.returns} returns={view.returns} />}
        <Testimonials view={view.testimonials} />
        {joinHref && (
          <section id="closing" className="bg-paper-deep py-14 md:py-20">
            <div className="wrap flex flex-col justify-between gap-x-16 gap-y-6 md:flex-row md:items-center">
              <h2 className="heading-2 max-w-xl">{copy.closing.heading}</h2>
              <div className="shrink-0 space-y-5">
                <ul className="divide-y border-y">
                  {copy.closing.prices.map((price) => (
                    <li key={price} className="py-2.5">
                      {price}
                    </li>
                  ))}
                </ul>
                <JoinButton id="vsl-join-closing" href={joinHref} copy={copy.join} />
              </div>
            </div>
          </section>
        )}
      </main>
      <SiteFooter />
    </>
  );
}
